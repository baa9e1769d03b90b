//! Weapons and mobs of servers and mods.

use armorlab::fight::*;

use super::foes::read;

fn kill(link: &str) -> KillTime {
    time_to_kill(&read(link).kill.unwrap()).unwrap()
}

#[test]
fn a_weapon_with_anothers_figures_kills_as_that_one_does() {
    for (weapon, damage, speed) in [("diamond_sword", 7.0, 1.6), ("iron_axe", 9.0, 0.9), ("mace", 6.0, 0.6)] {
        let own = kill(&format!("victim=iron_golem&weapon={weapon}&critical=true"));
        let custom =
            kill(&format!("victim=iron_golem&weapon=hand&weapon-damage={damage}&attack-speed={speed}&critical=true"));
        assert_eq!((custom.damage, custom.hits, custom.ticks), (own.damage, own.hits, own.ticks), "{weapon}");
    }
}

#[test]
fn a_mob_with_anothers_figures_dies_as_that_one_does() {
    let (own, custom) = (kill("victim=magma_cube_large"), kill("victim=cow&victim-health=16&victim-armor-points=12"));
    assert_eq!((custom.health, custom.damage, custom.hits), (own.health, own.damage, own.hits));
}

#[test]
fn the_caps_hold_unless_they_are_lifted() {
    let damage = |totals: &str| kill(&format!("victim=cow&weapon-damage=200&{totals}")).damage;
    let (at_the_caps, past) =
        ("victim-armor-points=30&victim-toughness=20", "victim-armor-points=40&victim-toughness=32");
    // 30 less 200/7 is under a fifth of 30, which is the least that counts. 40 less 200/10 is 20.
    assert_eq!((damage(at_the_caps), damage(past)), (152.0, 152.0));
    assert!((damage(&format!("{past}&uncapped=true")) - 40.0).abs() < 1e-3);
}

#[test]
fn a_typed_hit_is_a_mob_to_fight() {
    let link = "fight-back=true&threat-damage=4&threat-every=1.5&victim-health=70&material=none";
    let course = outlast_course(&read(link).outlast.unwrap()).unwrap();
    let mob = &course.mobs.unwrap().order[0];
    assert_eq!((course.ending, mob.kind, mob.full_health, mob.died_at), (Ending::Win, None, 70.0, Some(117)));
}
