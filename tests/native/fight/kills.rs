use armorlab::fight::*;
use armorlab::minecraft::*;
use armorlab::{ErrorCode, Id};

use super::cases::{enchantments, id};
use super::foes::read;

pub fn attacker(weapon: &str, levels: &str) -> Attacker {
    Attacker::holding(ItemStack::of(id(weapon)).with_enchantments(enchantments(levels)))
}

fn kill(weapon: &str, levels: &str, victim: &str) -> Kill {
    Kill::default().with_attacker(attacker(weapon, levels)).with_victim(Victim::default().with_kind(id(victim)))
}

#[test]
fn the_table_has_every_mob_and_dresses_only_those_that_wear_armor() {
    let gear = Gear { head: Item::NetheriteHelmet.into(), ..Gear::default() };
    let rows = kill_table(&Kill::default().with_victim(Victim::default().with_player(gear.into()))).unwrap();
    let damage = |kind| rows.iter().find(|row| row.kind == kind).unwrap().time.damage;
    assert_eq!((rows.len(), damage(Creature::Creeper), damage(Creature::Skeleton) < 7.0), (102, 7.0, true));
}

#[test]
fn a_saving_is_the_lowest_level_that_saves_a_hit() {
    let savings = kill_shortcuts(&kill("diamond_sword", "sharpness:1", "skeleton")).unwrap().savings;
    let found: Vec<_> = savings.iter().map(|saving| (saving.enchantment.id(), saving.level, saving.hits)).collect();
    assert_eq!(found, [("sharpness", 5, 2), ("smite", 2, 2)]);
}

#[test]
fn the_one_shot_height_is_the_edge() {
    for victim in ["zombie", "wither", "warden", "ender_dragon_body", "shulker_closed"] {
        let mut smash = kill("mace", "density:3", victim);
        let height = kill_shortcuts(&smash).unwrap().one_shot_height.unwrap();
        let hits = [height, height - 0.1].map(|height| {
            smash.attacker.height = height;
            time_to_kill(&smash).unwrap().hits
        });
        assert_eq!(hits, [Some(1), Some(2)], "{victim}");
    }
}

#[test]
fn a_mace_that_is_weakened_to_nothing_does_not_smash() {
    let mut smash = kill("mace", "-", "cow");
    smash.attacker = smash.attacker.with_height(20.0).with_effects(AttackerEffects::default().with_weakness(2));
    assert_eq!(time_to_kill(&smash).map(|time| (time.raw, time.hits)), Ok((0.0, None)));
}

#[test]
fn an_attack_never_comes_sooner_than_the_game_allows() {
    let interval = |weapon| {
        let hasty = Kill::default().with_attacker(attacker(weapon, "-").with_every(1));
        time_to_kill(&hasty).unwrap().interval
    };
    assert_eq!(["copper_spear", "bow", "crossbow", "iron_sword"].map(interval), [18, 3, 25, 1]);
}

#[test]
fn a_horse_wears_its_own_armor() {
    let horse = Victim::default().with_kind(Creature::Horse).with_body(Material::Netherite);
    crate::assert_close(time_to_kill(&Kill::default().with_victim(horse)).unwrap().damage, 2.3927, 1e-3);
    let cow = time_to_kill(&Kill::default().with_victim(horse.with_kind(Creature::Cow)));
    assert_eq!(cow.unwrap_err().field, "victim.body");
}

#[test]
fn bedrock_gives_a_range_of_hits_and_no_time() {
    let estimate = |weapon, levels, victim| time_to_kill(&kill(weapon, levels, victim).with_edition(Edition::Bedrock));
    let hits = |time: KillTime| (time.hits_min, time.hits, time.ticks, time.estimate);
    // 10.25 with no natural armor, or 10 against Java's.
    assert_eq!(estimate("netherite_sword", "sharpness:1", "zombie").map(hits), Ok((Some(2), Some(3), None, true)));
    assert_eq!(estimate("netherite_sword", "-", "wither").unwrap().health, 450.0);
    for (weapon, levels, victim) in
        [("bow", "-", "cow"), ("iron_sword", "fire_aspect:1", "cow"), ("iron_sword", "-", "ender_dragon_head")]
    {
        assert_eq!(estimate(weapon, levels, victim).unwrap_err().code, ErrorCode::NotInEdition);
    }
}

#[test]
fn only_editions_whose_rules_are_known_are_offered() {
    let error = time_to_kill(&Kill::default().with_edition(Edition::Java1_21)).unwrap_err();
    assert_eq!(
        (error.code, error.choices),
        (ErrorCode::NotInEdition, vec!["26.3", "26.2", "1.21.11", "1.21.10", "1.21.8", "1.21.5", "bedrock"])
    );
    assert_eq!(duel(&Duel::default().with_edition(Edition::Java1_21)).unwrap_err().choices[6..], ["1.8.9", "bedrock"]);
}

#[test]
fn critical_arrows_have_the_odds_of_their_rolls() {
    // Two arrows of 6 to 10 make 16 in 15 of 25 ways.
    let mut trials =
        FightTrials::new(&Repeated::default().with_kill(kill("bow", "-", "spider")).with_runs(20_000)).unwrap();
    while !trials.advance(u32::MAX) {}
    let shares = trials.odds().shares;
    assert_eq!(shares.iter().map(|share| share.hits).collect::<Vec<_>>(), [Some(2), Some(3)]);
    crate::assert_close(shares[0].chance, 0.6, 0.01);
}

#[test]
fn a_long_kill_takes_more_than_one_weapon() {
    for (link, expected) in [
        ("weapon=golden_sword&victim=warden", Some((4, 32, false))),
        ("weapon=golden_axe&victim=warden", Some((5, 16, false))),
        ("weapon=golden_sword,unbreaking:1&victim=warden", Some((2, 64, true))),
        ("weapon=golden_sword,unbreaking:3&victim=warden", None),
        ("weapon=diamond_sword,damage:1559", Some((2, 2, false))),
        ("weapon=diamond_sword,damage:1558", None),
        ("weapon=trident,damage:248&mode=throw", Some((2, 1, false))),
        ("weapon=hand&victim=warden", None),
    ] {
        let time = time_to_kill(&read(link).kill.unwrap()).unwrap();
        assert_eq!(time.breakage.map(|it| (it.weapons, it.first_lasts, it.is_mean)), expected, "{link}");
        assert_eq!(time.notes.contains(&KillNote::WeaponBreaks), expected.is_some(), "{link}");
    }
}
