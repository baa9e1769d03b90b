//! Taking a piece of advice gives the figure that it promised.

use armorlab::Id;
use armorlab::anvil::{AnvilUse, anvil_plan, anvil_step};
use armorlab::armor::{Outfit, Verdict, Wardrobe, best_enchantments, best_outfits, survival_thresholds};
use armorlab::cyberpunk::{Build, armor_outlook, tooltip_reduction};
use armorlab::durability::{item_lifetime, percents_needed};
use armorlab::fight::{Ending, FightTrials, Repeated, kill_shortcuts};
use armorlab::minecraft::{Consumable, ItemStack, Slot};
use armorlab::params::Editor;
use armorlab::screens::fight::{FightAdvice, Remedy};
use proptest::prelude::*;

use crate::set_ups::{self as any, all, list, one, word, written};
use crate::*;

fn written_as(id: &str, stack: &ItemStack) -> String {
    let levels = stack.enchantments.present().into_iter().map(|kind| format!("{}:{}", kind.id(), stack.level(kind)));
    [id.into()].into_iter().chain(levels).collect::<Vec<_>>().join(",")
}

fn assert_as_promised(outfit: &Outfit, rest: &str) {
    let piece = |&slot: &Slot| {
        let piece = outfit.pieces.get(slot);
        (slot.id().into(), written_as(piece.item.material().id(), piece))
    };
    let worn = one_hit(&format!("{rest}&{}", link_of(&Slot::ALL.iter().map(piece).collect::<Vec<_>>())));
    let promised = &outfit.against[0];
    assert!((f64::from(worn.worst.damage) - promised.damage).abs() < 1e-4, "{worn:?} {promised:?}");
    assert_eq!(worn.survives, promised.survives);
}

fn is_safe(link: &str) -> bool {
    matches!(one_hit(link).verdict, Verdict::Unhurt | Verdict::Survives)
}

fn chance_on_a_fresh_seed(link: &str) -> f64 {
    let mut trials = FightTrials::new(&Repeated::default().with_outlast(siege(link)).with_seed(90_210)).unwrap();
    trials.advance(u32::MAX);
    trials.odds().shares.iter().find(|share| share.ending == Ending::Time).map_or(0.0, |share| share.chance)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_advised_outfit_takes_the_promised_damage(
        gear in any::gear(),
        rest in all([any::attack(), any::difficulty(), any::some(0.3, &[("resistance", "1"), ("health", "8")])]),
        owned in all(["owned-head", "owned-chest", "owned-feet"].map(|name| {
            list(name, written(word("leather iron diamond"), "protection:3 blast_protection:4 feather_falling:2"), 3)
        })),
    ) {
        let input = armor_input(&format!("{gear}&{rest}&{owned}&threats=current:1"));
        assert_as_promised(&best_enchantments(&input.advice).unwrap()[0], &rest);
        assert_as_promised(&best_outfits(&input.advice, &input.wardrobe).unwrap()[0], &rest);
    }

    #[test]
    fn no_owned_set_survives_more_or_then_takes_less_than_the_advised_one(
        goals in list("threats", word("lava:2 blaze_fireball:1 wither_skull:1 cave_spider:3 creeper:1 warden_melee:5"), 3),
        rest in all([any::difficulty(), any::some(0.5, &[("health", "8 14")])]),
        owned in all(["owned-head", "owned-chest", "owned-legs"].map(|name| {
            let enchantments = "protection:4 blast_protection:4 fire_protection:4 projectile_protection:4";
            list(name, written(word("leather diamond"), enchantments), 5)
        })),
    ) {
        let ArmorInput { advice, wardrobe, .. } = armor_input(&format!("material=none&{goals}&{rest}&{owned}"));
        let standing = |outfit: &Outfit| {
            let lethal = outfit.against.iter().zip(&advice.goals).filter(|(result, _)| !result.survives);
            (lethal.map(|(_, goal)| goal.weight).sum::<f64>(), outfit.score)
        };
        let (least_lethal, least_score) = standing(&best_outfits(&advice, &wardrobe).unwrap()[0]);
        for head in &wardrobe.head {
            for (chest, legs) in wardrobe.chest.iter().flat_map(|chest| wardrobe.legs.iter().map(move |legs| (chest, legs))) {
                let alone = Wardrobe { head: vec![*head], chest: vec![*chest], legs: vec![*legs], feet: Vec::new() };
                let (lethal, score) = standing(&best_outfits(&advice, &alone).unwrap()[0]);
                prop_assert!((least_lethal, least_score) <= (lethal, score + 1e-4));
            }
        }
    }

    #[test]
    fn the_edges_of_survival_are_survived(link in all([any::armor_page_player(), any::difficulty()])) {
        let edges = survival_thresholds(&encounter(&link)).unwrap();
        let is_safe_at = |attack: &str, figure: f64| is_safe(&format!("{link}&{attack}={figure:.2}"));
        if let Some(height) = edges.highest_fall {
            prop_assert!(is_safe_at("height", height) && !is_safe_at("height", height + 1.0));
        }
        if let Some(damage) = edges.largest_hit {
            prop_assert!(is_safe_at("damage", damage) && !is_safe_at("damage", damage + 0.01));
        }
        prop_assert!(is_safe_at("threat=creeper&distance", edges.closest_blast.unwrap()));
    }

    #[test]
    fn a_shortcut_saves_the_promised_hits(link in all([any::weapon(), any::loose_levels(), any::victim()])) {
        let (held, shortcuts) = (kill(&link).attacker.weapon, kill_shortcuts(&kill(&link)).unwrap());
        for saving in shortcuts.savings {
            let level = |kind: armorlab::minecraft::Enchantment, level| (kind.id().replace('_', "-"), format!("{level}"));
            let rivals = held.enchantments.rivals_of(saving.enchantment).into_iter().map(|rival| level(rival, 0));
            let change = link_of(&rivals.chain([level(saving.enchantment, saving.level)]).collect::<Vec<_>>());
            prop_assert_eq!(kill_time(&format!("{link}&{change}")).hits, Some(saving.hits));
        }
        if let Some(height) = shortcuts.one_shot_height {
            // The function keeps the attacker's critical hit, which a link's height alone may have implied.
            let critical = kill(&link).attacker.critical;
            prop_assert_eq!(kill_time(&format!("{link}&height={height}&critical={critical}")).hits, Some(1));
        }
    }

    #[test]
    fn a_rescue_saves_the_player(link in all([any::fighter(), any::foes(), one("health", "6 20")])) {
        let outcome = outlast(&siege(&link)).unwrap();
        if let Some(rescue) = outcome.rescue {
            let with = |count| format!("{link}&heal={}&heal-below={}&heals={count}", rescue.item.id(), rescue.below);
            prop_assert!(chance_on_a_fresh_seed(&with(rescue.count)) >= 0.9);
            prop_assert!(outcome.has_chance || rescue.count == 1 || course(&with(rescue.count - 1)).ending == Ending::Loss);
        }
    }

    #[test]
    fn advice_for_a_fight_gives_the_promised_odds(link in all([any::fighter(), any::foes(), one("health", "6 20")])) {
        let link = format!("question=outlast&{link}&runs=300");
        let Forecast { outlook, advice, .. } = forecast(&link);
        prop_assert_eq!(advice.is_some(), outlook.chance < 0.9);
        for advice in advice.unwrap_or_default() {
            let taken = link_of(&FightState::edit(&params(&link), &advice.changes, Editor::Reader, &Language::NEUTRAL));
            prop_assert_eq!(forecast(&taken).outlook.chance, advice.chance, "{}", taken);
            prop_assert!(advice.chance >= 0.9 && chance_on_a_fresh_seed(&taken) >= 0.9, "{taken}");
        }
    }

    #[test]
    fn apples_are_ruled_out_only_if_no_threshold_helps(link in all([any::fighter(), any::foes()]), below in 4..=10_u32) {
        let Forecast { advice, .. } = forecast(&format!("question=outlast&{link}&runs=100"));
        let is_ordinary = |advice: &FightAdvice| matches!(advice.remedy, Remedy::Healing(rescue) if rescue.item != Consumable::EnchantedGoldenApple);
        if advice.is_some_and(|advice| !advice.iter().any(is_ordinary)) && !link.contains("heal=enchanted") {
            let with_a_stack = format!("{link}&heal=golden_apple&heals=64&heal-below={}", 2 * below);
            prop_assert!(chance_on_a_fresh_seed(&with_a_stack) < 0.99);
        }
    }

    #[test]
    fn better_armor_that_dies_sooner_is_explained(
        link in all([any::foes(), one("protection", "0 2 4"), one("heal-below", "4 8 11"), one("heals", "1 3")]),
    ) {
        let wearing = |material| format!("{link}&heal=golden_apple&material={material}");
        let lives = ["iron", "diamond", "netherite"].map(|material| (material, course(&wearing(material))));
        for pair in lives.windows(2).filter(|pair| pair[1].1.ticks < pair[0].1.ticks) {
            let better = forecast(&format!("question=outlast&{}", wearing(pair[1].0)));
            prop_assert!(better.weaker.is_some() || better.outlook.varies, "{}", pair[1].0);
        }
    }

    #[test]
    fn an_anvil_plan_costs_what_it_says(link in all([any::anvil_goal(), list("pieces", any::held_piece(), 3)])) {
        let order = anvil_input(&link).order;
        let plan = anvil_plan(&order).unwrap();
        let anvil = AnvilUse::default().with_edition(order.edition).with_conflicts(order.conflicts);
        for step in &plan.steps {
            let done = anvil_step(&anvil.with_left(step.left).with_right(step.right)).unwrap();
            prop_assert_eq!((done.cost, done.result), (step.cost, Some(step.result)));
        }
        prop_assert_eq!(plan.levels.unwrap_or(0), plan.steps.iter().map(|step| step.cost).sum::<u32>());
        if let Some(left_out) = plan.leave_out {
            // With no goal left, a link would ask for all that the pieces can give.
            let lesser = left_out.into_iter().fold(plan.goal, |goal, enchantment| goal.with(enchantment, 0));
            prop_assert!(anvil_plan(&order.with_goal(lesser)).unwrap().possible);
        }
    }

    #[test]
    fn the_percent_that_is_needed_gives_the_uses(link in any::usage(), uses in 10..20_000_u32) {
        if let Some(percent) = percents_needed(&durability_input(&link).usage, uses.into()).unwrap().on_average {
            let mean = item_lifetime(&durability_input(&format!("{link}&percent={percent}")).usage).unwrap().mean;
            prop_assert!(mean.is_none_or(|mean| mean + 1e-6 >= uses.into()), "{percent} % gives {mean:?}");
        }
    }

    #[test]
    fn the_armor_that_is_needed_reaches_the_target(link in any::cyberpunk_build()) {
        let TooltipInput { build, question, .. } = tooltip_input(&link);
        let outlook = armor_outlook(&build, &question).unwrap();
        let reduction = |armor, level| tooltip_reduction(&Build { armor, level, ..build }).unwrap().reduction;
        prop_assert!((reduction(outlook.armor_needed, build.level) - question.target).abs() < 1e-9);
        if let Some(trap) = outlook.trap {
            prop_assert!((reduction(build.armor + trap.extra_armor, trap.level) - reduction(build.armor, build.level)).abs() < 1e-9);
        }
    }
}
