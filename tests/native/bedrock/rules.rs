use armorlab::anvil::{AnvilUse, anvil_step};
use armorlab::armor::{
    Advice, Goal, Note, Verdict, best_enchantments, piece_lifetimes, survival_thresholds, threat_table,
};
use armorlab::durability::{Trial, Usage, Use, item_lifetime, simulate_lifetimes};
use armorlab::minecraft::Basis::{Measured, Mojang, Reported};
use armorlab::minecraft::Enchantment::{Breach, Protection, Sharpness, Smite, Thorns, Unbreaking};

use super::*;
use crate::cases::cases;
use crate::{assert_close, refusal};

fn sword(enchantment: Enchantment, level: u32, strength: u32) -> Attacker {
    let effects = AttackerEffects::default().with_strength(strength);
    Attacker::holding(ItemStack::of(Item::DiamondSword).with(enchantment, level)).with_effects(effects)
}

fn against(defender: &Player, attack: impl Into<Attack>, difficulty: Difficulty) -> Survival {
    survival(&Encounter { difficulty, ..encounter(defender, attack.into()) }).unwrap()
}

fn breaching(amount: f32) -> Attack {
    Attack::Hit(Hit { breach: 2, amount, ..Hit::default() })
}

#[track_caller]
fn assert_range(result: &Survival, least: f64, most: f64) {
    assert_close(result.damage_min, least, 1e-2);
    assert_close(result.worst.damage, most, 1e-2);
}

#[test]
fn a_recorded_blow_has_one_figure() {
    let protected = Gear::of(Material::Diamond).with(Protection, 4).into();
    let result = against(&protected, Attack::Weapon(Attacker::default()), Difficulty::Normal);
    assert_close(result.damage_min, 0.8064, 1e-5);
    assert_eq!((result.worst.outcomes.len(), result.worst.estimate, result.basis), (1, false, Some(Measured)));
    assert_range(&result_of(Attack::Weapon(sword(Sharpness, 5, 0))), 14.0, 14.0);
    assert_range(&result_of(Attack::Weapon(sword(Sharpness, 0, 2))), 15.82, 15.82);
}

#[test]
fn what_no_recording_settles_stays_a_range() {
    let both = result_of(Attack::Weapon(sword(Sharpness, 5, 2)));
    assert_range(&both, 21.82, 25.96);
    assert_eq!((both.worst.estimate, both.basis, both.notes), (true, Some(Reported), vec![Note::SourcesDiffer]));
    assert_range(&result_of(Attack::Weapon(Attacker::holding(Item::Mace).with_height(4.5))), 20.0, 21.0);
    assert!(result_of(Attack::Weapon(Attacker::holding(Item::Mace).with_height(4.0))).worst.estimate);
    assert_range(&against(&Player::wearing(Material::Iron), breaching(10.0), Difficulty::Normal), 7.2, 9.0);
    assert_eq!(result_of(Attack::Weapon(sword(Sharpness, 255, 255).with_critical(true))).verdict, Verdict::Dies);
}

#[test]
fn an_estimate_promises_nothing_in_a_close_call() {
    let endings = [19.8, 19.95, 20.0]
        .map(|amount| result_of(breaching(amount)))
        .map(|result| (result.verdict, result.death_chance));
    assert_eq!(endings, [(Verdict::Survives, Some(0.0)), (Verdict::MayDie, None), (Verdict::Dies, Some(1.0))]);
}

#[test]
fn a_search_gives_both_ends_of_an_estimate() {
    let goals = vec![Goal { attack: ThreatKind::Creeper.into(), weight: 1.0 }];
    let advice = Advice { defender: Player::wearing(Material::Iron), goals, edition: BEDROCK, ..Advice::default() };
    let best = &best_enchantments(&advice).unwrap()[0].against[0];
    assert_close(best.least.unwrap(), 4.84, 1e-2);
    assert_close(best.damage, 7.568, 1e-2);
}

#[test]
fn a_blast_is_a_range_with_a_verdict_where_both_ends_agree() {
    let creeper = result_of(ThreatKind::Creeper);
    assert_range(&creeper, 27.52, 43.0);
    assert!(creeper.notes.contains(&Note::BlastRange));
    let verdicts = [
        (Material::Iron, Difficulty::Normal),
        (Material::Diamond, Difficulty::Normal),
        (Material::Diamond, Difficulty::Easy),
    ]
    .map(|(material, difficulty)| against(&Player::wearing(material), ThreatKind::Creeper, difficulty).verdict);
    assert_eq!(verdicts, [Verdict::Dies, Verdict::MayDie, Verdict::Survives]);
    let edges = survival_thresholds(&encounter(&Player::default(), Attack::default())).unwrap();
    assert_eq!((edges.closest_blast, edges.highest_fall, edges.lava_seconds), (None, Some(22.0), Some(2.0)));
}

#[test]
fn every_mobs_attack_has_its_listed_figures() {
    let rows = cases(include_str!("../../cases/bedrock-attacks.csv"), 43);
    for case in &rows {
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            let column = |name: &str| format!("{}_{name}", difficulty.id());
            let threat = ThreatKind::from_id(case.text("threat")).unwrap();
            let result = against(&Player { health: 100.0, ..Player::default() }, threat, difficulty);
            let ticks = result.aftermath.map_or(0.0, |after| (after.seconds * 20.0).round());
            let expected = (case.get(&column("least")), case.get(&column("most")), case.get(&column("effect_ticks")));
            assert_eq!((result.damage_min, result.worst.damage, ticks), expected, "{case:?}");
            assert_eq!(result.basis.unwrap().id(), case.text(&column("basis")), "{case:?}");
        }
    }
    assert_eq!(threat_table(&encounter(&Player::default(), Attack::default())).unwrap().len(), rows.len() + 14);
}

#[test]
fn a_result_is_as_sure_as_its_least_sure_part() {
    let basis = |defender: Player, threat| against(&defender, threat, Difficulty::Normal).basis;
    let (bare, iron) = (Player::default(), Player::wearing(Material::Iron));
    assert_eq!(
        [basis(bare, ThreatKind::SkeletonArrow), basis(iron, ThreatKind::SkeletonArrow)],
        [Some(Measured), Some(Reported)]
    );
    assert_eq!(
        [basis(iron, ThreatKind::Zombie), basis(Player { absorption: 4.0, ..iron }, ThreatKind::Zombie)],
        [Some(Mojang), Some(Reported)]
    );
    assert_eq!(survival(&Encounter::default()).unwrap().basis, None);
}

#[test]
fn a_fall_rounds_up_and_soft_blocks_shorten_it() {
    use Surface::{Bed, Ground, HayBlock, HoneyBlock, Stalagmite};
    let falls = [
        (3.5, Ground),
        (12.5, Ground),
        (15.0, HayBlock),
        (100.0, HayBlock),
        (10.0, Bed),
        (10.0, HoneyBlock),
        (5.0, Stalagmite),
    ];
    let damages =
        falls.map(|(height, surface)| result_of(Attack::Fall(Fall { height, surface, jump_boost: 0 })).amount);
    assert_eq!(damages, [1.0, 10.0, 0.0, 17.0, 2.0, 2.0, 8.0]);
}

#[test]
fn an_item_has_one_point_more_and_one_roll_for_a_use() {
    let usage = |item, kind, unbreaking| Usage {
        edition: BEDROCK,
        item: Some(item),
        kind: Some(kind),
        unbreaking,
        ..Usage::default()
    };
    let life = |usage: Usage| item_lifetime(&usage).unwrap();
    assert_eq!(life(usage(Item::DiamondPickaxe, Use::BreakBlock, 0)).mean, Some(1562.0));
    assert_eq!(life(usage(Item::GoldenSpear, Use::HitEntity, 0)).mean, Some(31.0));
    let axe = usage(Item::DiamondAxe, Use::HitEntity, 3);
    assert_eq!(life(axe).mean, Some(3124.0));
    assert_close(life(axe).standard_deviation.unwrap(), (781.0_f64 * 12.0).sqrt(), 1e-6);
    assert_close(simulate_lifetimes(&axe, &Trial { runs: 2000, seed: Some(1) }).unwrap().mean.unwrap(), 3124.0, 8.0);
    let iron = encounter(&Player::wearing(Material::Iron), ThreatKind::Zombie.into());
    assert_eq!(piece_lifetimes(&iron).unwrap().head, Some(166.0));
    assert_eq!(refusal(item_lifetime(&Usage { percent: 200, ..axe })), "percent not_in_edition");
    assert_eq!(refusal(item_lifetime(&usage(Item::Elytra, Use::Glide, 0))), "item not_in_edition");
}

#[test]
fn an_anvil_repairs_by_bedrocks_durability() {
    let rod = ItemStack::of(Item::FishingRod).with_damage(383);
    let step = anvil_step(&AnvilUse::default().with_edition(BEDROCK).with_left(rod).with_right(rod.with_damage(300)));
    assert_eq!(step.unwrap().result.unwrap().damage, 383 - 84 - 46);
}

#[test]
fn a_kill_is_exact_unless_the_victim_may_have_armor() {
    let time = |attacker, kind| time_to_kill(&kill(attacker, kind)).unwrap();
    let spider = time(Attacker::default(), Creature::Spider);
    assert_eq!((spider.hits, spider.ticks, spider.estimate, spider.basis), (Some(2), Some(10), false, Some(Mojang)));
    assert_eq!(time(Attacker::default(), Creature::Player).basis, Some(Measured));
    assert_eq!(time(sword(Smite, 1, 0), Creature::Skeleton).damage, 10.0);
    assert_eq!(time(Attacker::default(), Creature::CatTame).health, 20.0);
    let zombie = time(Attacker::holding(Item::WoodenSword), Creature::Zombie);
    assert_eq!((zombie.hits_min, zombie.hits, zombie.ticks, zombie.estimate), (Some(4), Some(5), None, true));
    let spears = [
        Item::WoodenSpear,
        Item::StoneSpear,
        Item::CopperSpear,
        Item::IronSpear,
        Item::GoldenSpear,
        Item::DiamondSpear,
        Item::NetheriteSpear,
    ];
    assert_eq!(
        spears.map(|spear| time(Attacker::holding(spear), Creature::Pig).interval),
        [13, 15, 17, 19, 19, 21, 23]
    );
}

#[test]
fn absorption_adds_up_to_sixteen() {
    let apples = |count| {
        play(Fighter::default().with_prepared(vec![Consumable::GoldenApple; count]), vec![], 200).you.absorption
    };
    assert_eq!([1, 2, 5].map(apples), [4.0, 8.0, 16.0]);
}

#[test]
fn a_fight_rolls_arrows_and_takes_other_ranges_at_their_high_end() {
    let hits = |threat: ThreatKind| {
        let fight = siege(
            Player { health: 1000.0, ..Player::default() }.into(),
            Foe::default().with_attack(threat.into()).with_every(20),
        );
        let events = outlast_course(&fight.with_ticks(2000)).unwrap().events;
        events.iter().filter(|event| event.kind == EventKind::Attacked).map(|event| event.amount).collect::<Vec<_>>()
    };
    let arrows = hits(ThreatKind::SkeletonArrow);
    assert!(arrows.contains(&3.0) && arrows.contains(&5.0));
    assert_close(arrows.iter().sum::<f32>() / arrows.len() as f32, 187.0 / 49.0, 0.15);
    assert!(hits(ThreatKind::Hoglin).iter().all(|&amount| amount == 9.0));
}

#[test]
fn a_duel_is_played_without_natural_healing() {
    let plain = Duel::default().with_edition(BEDROCK);
    assert_eq!(refusal(duel(&plain)), "naturalRegeneration not_in_edition");
    let with = |you: Fighter| duel(&plain.clone().with_natural_regeneration(false).with_you(you));
    let rounds = with(Fighter::default()).unwrap();
    assert_eq!((rounds.verdict, rounds.you_first.ticks), (DuelVerdict::First, 20));
    for attacker in [sword(Sharpness, 5, 2), sword(Breach, 1, 0), Attacker::holding(Item::Mace).with_height(5.0)] {
        assert_eq!(refusal(with(Fighter::default().with_attacker(attacker))), "you.attacker not_in_edition");
    }
    let wearing = |enchantment| Player::from(Gear::of(Material::Iron).with(enchantment, 1)).into();
    assert_eq!(refusal(with(wearing(Thorns))), "you.thorns not_in_edition");
    assert!(with(wearing(Unbreaking)).unwrap().has_chance);
}

#[test]
fn what_is_not_known_is_refused() {
    let nobody = Player::default();
    let refused = |defender: &Player, attack| refusal(survival(&encounter(defender, attack)));
    for (attack, field) in [
        (Attack::from(ThreatKind::WitchHarming), "threat"),
        (Attack::from(ThreatKind::WitherSkull), "threat"),
        (Attack::from(ThreatKind::PlayerBowFull), "threat"),
        (Attack::Hit(Hit { previous: 1.0, ..Hit::default() }), "hit.previous"),
        (Attack::Weapon(Attacker::default().with_charge(0.5)), "melee.charge"),
    ] {
        assert_eq!(refused(&nobody, attack), format!("attack.{field} not_in_edition"));
    }
    assert_eq!(refused(&Player { blocking: true, ..nobody }, Attack::default()), "defender.blocking not_in_edition");
    assert_eq!(refused(&Player { totems: 1, ..nobody }, Attack::default()), "defender.totems not_in_edition");
}
