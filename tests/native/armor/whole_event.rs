//! A verdict covers the hit, and the burning, Poison or Wither that it brings.

use armorlab::armor::*;
use armorlab::params::{ArmorInput, Language};

fn input(link: &str) -> ArmorInput {
    let pairs = link.split('&').filter_map(|pair| pair.split_once('='));
    let params: Vec<_> = pairs.map(|(name, text)| (name.into(), text.into())).collect();
    let (input, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
    assert_eq!(reading.errors().next(), None);
    input
}

fn after(link: &str) -> Survival {
    survival(&input(link).encounter).unwrap()
}

#[test]
fn what_follows_a_hit_can_kill() {
    for link in ["material=iron&threat=wither_skull&difficulty=hard", "material=iron&threat=lava&health=10"] {
        let Survival { worst, verdict, survives, death_chance, hits_to_die, .. } = after(link);
        assert!(worst.survives && !survives, "{link}");
        assert_eq!((verdict, death_chance, hits_to_die), (Verdict::Dies, Some(1.0), Some(1.0)), "{link}");
    }
    assert_eq!(after("material=iron&threat=wither_skull&difficulty=hard&totem=true").verdict, Verdict::Totem);
}

#[test]
fn the_health_that_is_left_is_after_what_follows() {
    let burnt = after("material=none&threat=lava");
    assert_eq!((burnt.worst.health_left, burnt.aftermath.unwrap().damage, burnt.health_left), (16.0, 14.0, 2.0));
    let poisoned = after("material=none&threat=cave_spider&health=4");
    assert_eq!((poisoned.verdict, poisoned.health_left), (Verdict::Survives, 1.0));
    assert_eq!(after("material=none&threat=lava&fire-resistance=true").verdict, Verdict::Unhurt);
}

#[test]
fn hits_to_die_count_what_follows_each() {
    let hits =
        ["cave_spider", "bogged_arrow", "blaze_fireball"].map(|threat| after(&format!("threat={threat}")).hits_to_die);
    assert_eq!(hits, [18.0, 6.0, 7.0].map(Some));
}

#[test]
fn an_edition_whose_aftermath_is_not_known_says_so() {
    let says_so = |link| after(link).notes.contains(&Note::AftermathUnknown);
    assert!(says_so("edition=1.21.1&threat=wither_skull") && says_so("edition=1.8.9&weapon=iron_sword&fire-aspect=2"));
    assert!(!says_so("threat=wither_skull") && !says_so("edition=1.21.1&threat=zombie"));
    assert!(!says_so("edition=1.21.1&threat=wither_skull&blocking=true"));
}

#[test]
fn a_set_that_survives_comes_first() {
    let best = best_enchantments(&input("material=diamond&threats=charged_creeper:1;warden_melee:5").advice).unwrap();
    assert!(best[0].against.iter().all(|result| result.survives));
}

#[test]
fn the_searches_count_what_follows() {
    let owned = "owned-chest=iron,projectile_protection:4;iron,protection:4&threats=bogged_arrow:1";
    let ArmorInput { advice, wardrobe, .. } = input(owned);
    let [best, next] =
        <[_; 2]>::try_from(best_outfits(&advice, &wardrobe).unwrap()).unwrap().map(|set| set.against[0].clone());
    assert!(best.later_damage > 0.0 && best.damage + best.later_damage <= next.damage + next.later_damage);
    let withered = best_enchantments(&input("material=iron&difficulty=hard&threats=wither_skeleton:1").advice).unwrap();
    assert!(withered[0].against[0].later_damage > 0.0);
}
