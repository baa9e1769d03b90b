//! Readings of the real Bedrock server, as the axolotl-stack project published them.

use armorlab::anvil::{AnvilOutcome, AnvilUse, anvil_step};
use armorlab::durability::{Usage, Use, item_lifetime};

use super::*;
use crate::cases::{Case, cases};

/// A value from any of the columns that hold `name=value;…`.
fn detail<'a>(case: &'a Case, name: &str) -> Option<&'a str> {
    let columns = ["attacker_details", "armor_enchantments", "effects", "other"];
    columns
        .iter()
        .flat_map(|column| case.text(column).split(';'))
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

fn number(case: &Case, name: &str) -> u32 {
    detail(case, name).map_or(0, |text| text.parse().unwrap())
}

fn id<T: Id>(text: &str) -> T {
    T::from_id(text).unwrap_or_else(|| panic!("{text}"))
}

fn difficulty(case: &Case) -> Difficulty {
    Difficulty::from_id(case.text("difficulty")).unwrap_or(Difficulty::Normal)
}

fn victim(case: &Case) -> Player {
    let worn = match case.text("armor") {
        "boots" => "diamond_boots",
        armor => armor,
    };
    let lone = |slot| {
        let mut pieces = Material::ALL.iter().filter_map(|material| material.piece(slot));
        pieces.find(|piece| piece.id() == worn).map_or(ItemStack::EMPTY, ItemStack::of)
    };
    let mut gear = Material::from_id(worn).map_or_else(|| Gear::from_fn(lone), Gear::of);
    for enchantment in [Enchantment::Protection, Enchantment::FeatherFalling] {
        let level = number(case, enchantment.id());
        gear = Gear::from_fn(|slot| {
            gear.get(slot).with(enchantment, if gear.get(slot).item == Item::Hand { 0 } else { level })
        });
    }
    let fire_resistance = number(case, "fire_resistance") > 0;
    Player { resistance: number(case, "resistance"), fire_resistance, ..gear.into() }
}

fn attack(case: &Case) -> Attack {
    match case.text("attacker") {
        "player" => {
            let weapon = ItemStack::of(id(detail(case, "weapon").unwrap()))
                .with(Enchantment::Sharpness, number(case, "sharpness"));
            let effects = AttackerEffects::default()
                .with_strength(number(case, "strength"))
                .with_weakness(number(case, "weakness"));
            Attack::Weapon(Attacker::holding(weapon).with_effects(effects).with_critical(number(case, "falling") > 0))
        }
        "command" => {
            let kind = match detail(case, "cause").unwrap() {
                "melee" => DamageType::PlayerAttack,
                "fire" => DamageType::InFire,
                "burning" => DamageType::OnFire,
                "none" => DamageType::Magic,
                other => id(other),
            };
            Attack::Hit(Hit { amount: number(case, "damage") as f32, kind, ..Hit::default() })
        }
        "fall" => {
            let surface = match detail(case, "onto") {
                Some("slime") => Surface::SlimeBlock,
                onto => id(onto.unwrap_or("ground")),
            };
            Attack::Fall(Fall { height: number(case, "blocks").into(), surface, jump_boost: 0 })
        }
        threat => id::<ThreatKind>(threat).into(),
    }
}

fn result(case: &Case) -> Survival {
    survival(&Encounter { difficulty: difficulty(case), ..encounter(&victim(case), attack(case)) }).unwrap()
}

/// The level of the one effect that a row names.
fn dose(case: &Case, ticks: u32) -> Dose {
    let (effect, level) = case.text("effects").split_once('=').unwrap();
    Dose::default().with_effect(id(effect)).with_level(level.parse().unwrap()).with_ticks(ticks)
}

fn swing(tick: u32, amount: f32) -> Cue {
    Cue::default().with_tick(tick).with_amount(amount)
}

/// A player at half health under a row's effect.
fn under_effect(case: &Case) -> Standing {
    let given = dose(case, if case.text("effects").starts_with("instant") { 1 } else { 600 });
    play(
        Player { health: 10.0, ..Player::default() }.into(),
        vec![Cue::default().with_action(Action::Effect).with_dose(given)],
        700,
    )
    .you
}

fn eating(case: &Case) -> Cue {
    Cue::default().with_action(Action::Use).with_item(id(detail(case, "item").unwrap()))
}

/// The ticks for which a food's effect acts, to the nearest 25.
fn ticks_of_a_foods_effect(case: &Case) -> f64 {
    let (eaten, length) = (31, case.get::<u32>("value"));
    let after = |player: Player, cues: &[Cue]| play(player.into(), [&[eating(case)], cues].concat(), 7000).you;
    let is_softened = |kind, tick| {
        let you = after(Player::default(), &[swing(tick, 5.0).with_kind(kind)]);
        you.at(tick).0 + you.at(tick).1 > you.at(tick - 1).0 + you.at(tick - 1).1 - 4.5
    };
    let last_softened =
        |kind| (length - 50..length + 50).rev().find(|&ticks| is_softened(kind, eaten + ticks)).unwrap();
    let ticks = match dose(case, 0).effect {
        Effect::Regeneration => {
            let you = after(Player { health: 100.0, ..Player::default() }, &[swing(0, 90.0)]);
            (you.health - 10.0) as u32 * 25
        }
        Effect::Absorption => *after(Player::default(), &[]).ticks.last().unwrap() as u32 - eaten,
        Effect::Resistance => last_softened(DamageType::PlayerAttack),
        _ => last_softened(DamageType::InFire),
    };
    (f64::from(ticks) / 25.0).round() * 25.0
}

/// The ticks of the hits that a threat lands, or that follow it.
fn hits_of(case: &Case, foe: Foe, kind: EventKind) -> Vec<f64> {
    let tough = Player { health: 500.0, ..Player::default() };
    let events =
        outlast_course(&siege(tough.into(), foe).with_difficulty(difficulty(case)).with_ticks(400)).unwrap().events;
    events.iter().filter(|event| event.kind == kind).map(|event| event.tick.into()).collect()
}

fn usage(case: &Case) -> Usage {
    let item = match (detail(case, "weapon"), detail(case, "use"), case.text("armor")) {
        (Some(weapon), ..) => id(weapon),
        (_, Some("mining"), _) => Item::DiamondPickaxe,
        (_, Some(item), _) => id(item),
        (.., "four_pieces") => Item::DiamondChestplate,
        (.., piece) => id(&format!("diamond_{piece}")),
    };
    let (kind, damage) = (detail(case, "weapon").map(|_| Use::HitEntity), detail(case, "wear_due").map(|_| 8.0));
    Usage {
        edition: BEDROCK,
        item: Some(item),
        kind,
        damage,
        unbreaking: number(case, "unbreaking"),
        ..Usage::default()
    }
}

fn anvil(case: &Case) -> f64 {
    let worn = ItemStack::of(Item::DiamondSword).with_damage(1000);
    let plain = AnvilUse::default().with_edition(BEDROCK).with_left(worn);
    let given = match detail(case, "job") {
        Some("material") => plain.with_right(Item::Diamond.into()),
        Some("two_items") => plain.with_right(worn),
        Some(_) => plain.with_rename(true),
        None => plain.with_left(worn.with_penalty(number(case, "price") - 1)).with_right(Item::Diamond.into()),
    };
    let step = anvil_step(&given).unwrap();
    if case.text("field") == "levels" { step.cost.into() } else { (step.outcome == AnvilOutcome::Ok).into() }
}

/// None for a row that no calculator is asked.
fn our_figure(case: &Case) -> Option<f64> {
    let fire = Foe::default().with_attack(ThreatKind::Fire.into());
    let burns = || hits_of(case, fire.with_lasts(1), EventKind::Hurt);
    let is_unasked = ["rising", "slow_falling", "health_boost"].iter().any(|name| detail(case, name).is_some());
    Some(match (case.text("kind"), case.text("field")) {
        ("blast" | "grindstone", _) => return None,
        _ if is_unasked || detail(case, "victim") == Some("goat") => return None,
        ("blow", _) if detail(case, "victim") == Some("pig") => {
            let Attack::Weapon(attacker) = attack(case) else { unreachable!() };
            time_to_kill(&kill(attacker, Creature::Pig)).unwrap().damage.into()
        }
        ("blow" | "hit" | "fall" | "mob" | "fire", "damage") => result(case).worst.damage.into(),
        ("arrow", _) => case.get::<f32>("value").clamp(result(case).damage_min, result(case).worst.damage).into(),
        ("window", _) => {
            let blows = detail(case, "blows").unwrap().split('+').map(|blow| blow.split_once('@').unwrap());
            let cues: Vec<_> =
                blows.map(|(amount, tick)| swing(tick.parse().unwrap(), amount.parse().unwrap())).collect();
            let last = cues.last().unwrap().tick;
            play(victim(case).into(), cues, 20)
                .events
                .iter()
                .find(|event| event.tick == last)
                .map_or(0.0, |event| event.amount.into())
        }
        ("effect" | "heal", "interval_ticks") => under_effect(case).ticks[3] - under_effect(case).ticks[2],
        ("effect", "health_left") => under_effect(case).health.into(),
        ("effect" | "heal", "damage" | "healed") => (under_effect(case).health - 10.0).abs().into(),
        ("heal", "absorption") => under_effect(case).at(1).1.into(),
        ("heal", "effect_ticks") => ticks_of_a_foods_effect(case),
        ("heal", field) => {
            let fed = play(Fighter::default().with_food(10).with_saturation(0.0), vec![eating(case)], 40).you;
            if field == "food_gained" { f64::from(fed.food - 10) } else { fed.saturation.into() }
        }
        ("mob", "effect_ticks") => {
            let after = result(case).aftermath.unwrap();
            assert_eq!(after.effect, Some(dose(case, 0).effect));
            (after.seconds * 20.0).round()
        }
        ("fire", "interval_ticks") if case.text("attacker") == "burning" => burns()[1] - burns()[0],
        ("mob" | "fire", "interval_ticks") => {
            let ticks = hits_of(case, fire.with_attack(attack(case)), EventKind::Attacked);
            ticks[1] - ticks[0]
        }
        ("fire", "hurts_after_leaving") => burns().len() as f64,
        ("fire", _) => result_of(ThreatKind::Fire).aftermath.unwrap().seconds * 20.0,
        ("wear", "armor_wear") => Slot::ALL.iter().map(|&slot| f64::from(result(case).worst.wear.get(slot))).sum(),
        ("wear", "weapon_wear") => usage(case).wear_amount().unwrap().into(),
        ("wear", "times_worn") => {
            let mean = |usage: Usage| item_lifetime(&usage).unwrap().mean.unwrap();
            f64::from(number(case, "of")) * mean(Usage { unbreaking: 0, ..usage(case) }) / mean(usage(case))
        }
        ("wear", _) => {
            let gear = Gear::of(Material::Diamond).with(Enchantment::Unbreaking, number(case, "unbreaking"));
            let odd = (1..250).filter(|&seed| {
                let script = script(Player::from(gear).into(), vec![swing(0, 8.0)], 1).with_seed(seed);
                timeline(&script).unwrap().you.durability.chest == Some(Item::DiamondChestplate.durability())
            });
            odd.count() as f64
        }
        ("anvil", _) => anvil(case),
        _ => panic!("{case:?}"),
    })
}

#[test]
fn every_reading_that_can_be_asked_is_met() {
    let mut asked = 0;
    for case in cases(include_str!("../../cases/bedrock-readings.csv"), 271) {
        let Some(ours) = our_figure(&case) else { continue };
        let (seen, runs) = (case.get::<f64>("value"), f64::from(number(&case, "of")));
        // A count of rolls may stray by chance. The furthest does by three deviations.
        let deviation = if case.text("field") == "times_worn" { (ours * (1.0 - ours / runs)).sqrt() } else { 0.0 };
        let within = case.get::<f64>("within") + 3.1 * deviation + 1e-6;
        assert!((ours - seen).abs() <= within, "{ours} for {case:?}");
        asked += 1;
    }
    assert_eq!(asked, 253);
}
