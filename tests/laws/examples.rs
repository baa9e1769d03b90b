//! Set-ups on which the calculators once disagreed.

use armorlab::anvil::{AnvilOutcome, AnvilUse, anvil_step};
use armorlab::armor::Verdict;
use armorlab::fight::{Ending, duel};
use armorlab::minecraft::{Enchantment, Slot};

use crate::duels::assert_mirrored;
use crate::fight_link::to_the_fight;
use crate::one_game::unfit_levels;
use crate::*;

/// The hits that kill a player in diamond: on the armor page, through its link, and with the same text in the fight.
fn hits_through_diamond(weapon: &str) -> [u32; 3] {
    let link = format!("material=diamond&{weapon}");
    [
        one_hit(&link).hits_to_die.unwrap() as u32,
        kill_time(&to_the_fight(&link).0).hits.unwrap(),
        kill_time(&format!("victim=player&victim-armor=diamond&{weapon}")).hits.unwrap(),
    ]
}

#[test]
fn a_loose_level_that_does_not_fit_counts_only_on_the_armor_page_and_both_say_so() {
    for (weapon, name, hits) in
        [("weapon=mace&sharpness=5", "sharpness", [8, 8, 13]), ("weapon=diamond_sword&breach=4", "breach", [4, 4, 11])]
    {
        assert_eq!(hits_through_diamond(weapon), hits);
        assert_eq!(unfit_levels(weapon), [true, false].map(|counts| vec![(name.to_string(), counts)]));
    }
}

#[test]
fn a_level_that_is_written_on_the_weapon_counts_everywhere() {
    assert_eq!(hits_through_diamond("weapon=mace,sharpness:5"), [8; 3]);
    assert_eq!(hits_through_diamond("weapon=diamond_sword,breach:4"), [4; 3]);

    let weapon = "weapon=netherite_sword,breach:4";
    let in_armor = one_hit(&format!("{weapon}&material=diamond")).worst.damage;
    assert!((in_armor - 7.04).abs() < 1e-5, "{in_armor}");
    assert_eq!(kill_time(&format!("{weapon}&victim=player&victim-armor=diamond")).damage, in_armor);
    assert_eq!(unfit_levels(weapon), [vec![], vec![]]);
}

#[test]
fn a_spears_speed_counts_unless_the_mode_says_otherwise() {
    assert_eq!(hits_through_diamond("weapon=netherite_spear&speed=10"), [5; 3]);
    assert_eq!(hits_through_diamond("weapon=netherite_spear&speed=10&mode=jab"), [16; 3]);
}

#[test]
fn absorption_that_saves_from_a_creeper_does_so_in_the_fight() {
    let link = "threat=creeper&material=iron&protection=4&chest=diamond&difficulty=hard&absorption=4";
    let (hit, fight) = (one_hit(link), course(&to_the_fight(link).0));
    assert_eq!((hit.verdict, fight.ending), (Verdict::Survives, Ending::Time));
    assert_eq!((fight.events[0].amount, fight.events[0].health), (hit.worst.damage, hit.worst.health_left));
    assert_eq!(course(&to_the_fight(&format!("{link}&absorption=0")).0).ending, Ending::Loss);
}

#[test]
fn the_link_to_the_fight_keeps_modded_totals_and_health_over_twenty() {
    let player = siege(&to_the_fight("threat=zombie&armor=26&toughness=15&health=40").0).player.player;
    assert_eq!((player.armor, player.toughness, player.health), (Some(26.0), Some(15.0), 40.0));
}

#[test]
fn of_equal_kits_the_one_that_strikes_first_wins() {
    let yours = "material=iron&unbreaking=3&protection=2&head-protection=4";
    let rivals = "rival-armor=iron&rival-unbreaking=3&rival-protection=2&rival-head-protection=4";
    let pair = match_up(&format!("{yours}&{rivals}"));
    let helmet = pair.rival.player.gear.get(Slot::Head);
    assert_eq!([Enchantment::Protection, Enchantment::Unbreaking].map(|kind| helmet.level(kind)), [4, 3]);
    let rounds = duel(&pair).unwrap();
    assert_eq!((rounds.you_first.ending, rounds.rival_first.ending), (Ending::Win, Ending::Loss));
    assert_mirrored(&rounds.you_first, &rounds.rival_first);
}

#[test]
fn an_armored_victim_is_a_whole_player() {
    let victim = "victim-armor=iron&victim-chest=diamond,protection:4&victim-head-protection=2&victim-absorption=4";
    let time = kill_time(&format!("victim=player&{victim}"));
    let hit = one_hit("weapon=diamond_sword&material=iron&chest=diamond,protection:4&head-protection=2&absorption=4");
    // 17 armor points and 2 toughness leave 3.024 of 7, and 6 protection points take 24 % of that.
    assert!((time.damage - 3.024 * 0.76).abs() < 1e-5, "{}", time.damage);
    assert_eq!((time.damage, time.hits.map(f64::from)), (hit.worst.damage, hit.hits_to_die));
}

/// JavaScript's reader then finds `Diamond` among the ids of items, as it does among those of materials.
#[test]
fn the_anvils_item_is_an_id_that_is_known_or_refused() {
    let repair = |item: &str| {
        let given =
            serde_json::json!({ "left": { "item": "diamond_sword", "damage": 300 }, "right": { "item": item } });
        serde_json::from_value::<AnvilUse>(given).ok().map(|given| anvil_step(&given).unwrap().outcome)
    };
    assert_eq!(repair("diamond"), Some(AnvilOutcome::Ok));
    assert_ne!(repair("Diamond"), Some(AnvilOutcome::Nothing));
    assert_eq!(repair("diamnod"), None);
}
