//! The same player, item and blow give the same figure in every calculator. Only the newest Java edition has both a
//! single hit and a fight against a player as its victim.

use armorlab::armor::{Survival, piece_lifetimes};
use armorlab::durability::item_lifetime;
use armorlab::fight::{Kill, duel, time_to_kill};
use armorlab::minecraft::{Attack, Enchantment, EventKind, Side};
use armorlab::params::{ArmorState, FightState, Parameters};
use proptest::prelude::*;

use crate::set_ups::{all, loose_levels, one, player, weapon, written};
use crate::*;

/// A player takes a like hit at most this often.
const GUARDED_TICKS: u32 = 10;

/// The armor page's figures for a blow against the fight's.
pub fn assert_same_blow(hit: &Survival, kill: &Kill) {
    let time = time_to_kill(kill).unwrap();
    // A critical arrow is rolled. The armor page gives both ends, and the fight the one that `critical` asks for.
    let (damage, hits) = if kill.attacker.critical {
        (hit.worst.damage, hit.hits_to_die)
    } else {
        (hit.damage_min, hit.hits_to_die_at_best)
    };
    assert_eq!(time.damage, damage);

    // The armor page counts hits alone, each of which lands, up to the first lethal one.
    let (player, weapon) = (kill.victim.player, kill.attacker.weapon);
    let burns = weapon.level(Enchantment::FireAspect) + weapon.level(Enchantment::Flame) > 0;
    let outlives_the_fight = hits.is_some_and(|hits| (hits - 1.0) * f64::from(time.interval) > 12_000.0);
    if !(burns || player.blocking || player.totems > 0 || time.interval < GUARDED_TICKS || outlives_the_fight) {
        assert_eq!(time.hits.map(f64::from), hits);
    }
}

/// The loose levels that the armor page and the fight each mention, with whether they count.
pub fn unfit_levels(weapon: &str) -> [Vec<(String, bool)>; 2] {
    let (_, in_armor) = accepted(ArmorState::parse, weapon).attack.weapon.unwrap();
    let [in_fight, _] = accepted(FightState::parse, &format!("{weapon}&victim=player")).armed;
    [in_armor, in_fight.unfit].map(|levels| levels.into_iter().map(|level| (level.name, level.counts)).collect())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_player_is_the_same_in_every_role(player in player()) {
        let defender = encounter(&player).defender;
        let pair = match_up(&format!("{player}&{}", owned_by("rival", &player)));
        prop_assert_eq!(siege(&player).player.player, defender);
        prop_assert_eq!(pair.you.player, defender);
        prop_assert_eq!(pair.rival.player, defender);
        prop_assert_eq!(kill(&format!("victim=player&{}", owned_by("victim", &player))).victim.player, defender);
    }

    #[test]
    fn a_blow_is_the_same_in_armor_and_fight(player in player(), weapon in weapon()) {
        let fight = kill(&format!("{weapon}&victim=player&{}", owned_by("victim", &player)));
        assert_same_blow(&one_hit(&format!("{weapon}&{player}")), &fight);
    }

    #[test]
    fn only_loose_levels_that_both_mention_set_them_apart(player in player(), weapon in all([weapon(), loose_levels()])) {
        let [in_armor, mut in_fight] = unfit_levels(&weapon);
        // Smite does nothing to a player. The fight mentions it for the mobs of its table.
        in_fight.retain(|(name, _)| name != "smite");
        prop_assert_eq!(&in_fight, &in_armor.iter().map(|(name, _)| (name.clone(), false)).collect::<Vec<_>>());
        prop_assert!(in_armor.iter().all(|&(_, counts)| counts));

        let unset = link_of(&in_armor.into_iter().map(|(name, _)| (name, String::new())).collect::<Vec<_>>());
        let fight = kill(&format!("{weapon}&victim=player&{}", owned_by("victim", &player)));
        assert_same_blow(&one_hit(&format!("{weapon}&{unset}&{player}")), &fight);
    }

    #[test]
    fn a_duel_opens_with_the_armor_pages_blow(player in player(), weapon in weapon()) {
        let hit = one_hit(&format!("{weapon}&{player}"));
        // Nothing that the rival does can end the duel before an arrow lands.
        let link = format!("{weapon}&health=1000&seconds=0.05&{}", owned_by("rival", &player));
        let events = duel(&match_up(&link)).unwrap().you_first.events;
        let first = events.iter().find(|event| event.side == Side::Rival && event.kind == EventKind::Hurt);
        prop_assert!((hit.damage_min..=hit.worst.damage).contains(&first.map_or(0.0, |event| event.amount)));
    }

    #[test]
    fn a_written_item_is_the_same_everywhere(
        item in written(one("item", "iron_sword netherite_axe mace trident bow"), "sharpness:7 breach:4 unbreaking:3 power:2 damage:90 penalty:3"),
    ) {
        let (stack, as_weapon) = (anvil_input(&item).order.pieces[0], item.replace("item=", "weapon="));
        prop_assert_eq!(kill(&as_weapon).attacker.weapon, stack);
        prop_assert!(matches!(encounter(&as_weapon).attack, Attack::Weapon(attacker) if attacker.weapon == stack));
        let DurabilityInput { usage, penalty, .. } = durability_input(&item);
        prop_assert_eq!(
            (usage.item, usage.durability, usage.unbreaking, penalty),
            (Some(stack.item), Some(stack.durability_left()), stack.level(Enchantment::Unbreaking), stack.penalty)
        );
    }

    #[test]
    fn a_new_piece_lasts_as_long_in_armor_durability_and_fight(
        material in prop::sample::select(&["leather", "golden", "iron", "netherite"][..]),
        damage in 1..60_u32,
        unbreaking in 0..4_u32,
    ) {
        let player = format!("material=none&chest={material}&unbreaking={unbreaking}&resistance=5");
        let in_armor = piece_lifetimes(&encounter(&format!("{player}&damage={damage}"))).unwrap().chest.unwrap();
        let usage = durability_input(&format!("item={material}_chestplate,unbreaking:{unbreaking}&damage={damage}")).usage;
        prop_assert!((item_lifetime(&usage).unwrap().mean.unwrap() - in_armor).abs() < 1e-6);
        if unbreaking == 0 {
            let events = course(&format!("{player}&threat-damage={damage}&threat-every=0.5&seconds=300")).events;
            let broke = events.iter().find(|event| event.kind == EventKind::Broke).unwrap();
            prop_assert_eq!(f64::from(broke.tick / GUARDED_TICKS + 1), in_armor);
        }
    }
}
