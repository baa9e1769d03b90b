//! Better gear, one more totem or one more apple never shortens a life, and more attackers never lengthen it.

use armorlab::cyberpunk::tooltip_reduction;
use armorlab::durability::item_lifetime;
use armorlab::fight::Ending;
use armorlab::minecraft::{EventKind, Material};
use proptest::prelude::*;

use crate::set_ups::{self as any, all};
use crate::*;

/// A parameter at one value, and at a better one.
fn improvement() -> impl Strategy<Value = [String; 2]> {
    const LADDERS: [(&str, &[&str]); 7] = [
        ("chest", &["leather", "golden", "iron", "diamond", "netherite"]),
        ("legs", &["leather", "chainmail", "iron", "diamond", "netherite"]),
        ("protection", &["0", "1", "2", "4", "8"]),
        ("feet-protection", &["0", "1", "3", "4"]),
        ("resistance", &["0", "1", "2", "4"]),
        ("absorption", &["0", "2", "4", "16"]),
        ("fire-resistance", &["false", "true"]),
    ];
    let steps = LADDERS.iter().flat_map(|&(name, values)| {
        values.windows(2).map(move |pair| [0, 1].map(|place| format!("{name}={}", pair[place])))
    });
    prop::sample::select(steps.collect::<Vec<_>>())
}

/// The tick of the player's death.
fn life(link: &str) -> u32 {
    let course = course(link);
    if course.ending == Ending::Loss { course.ticks } else { u32::MAX }
}

/// A fight in which nothing is rolled, so that two runs of it compare.
fn steady_fight() -> impl Strategy<Value = String> {
    all([any::steady_player(), any::condition(), any::foes()])
        .prop_filter("chance enters", |link| !outlast(&siege(link).with_ticks(1)).unwrap().has_chance)
}

/// A steady fight in which one kind of attacker does all the harm. See `a_weaker_attacker_can_blunt_a_stronger_one`:
/// their hits can blunt a fire, an effect or starvation in the same way.
fn like_attackers() -> impl Strategy<Value = String> {
    let has_other_harm = |link: &str| course(link).events.iter().any(|event| event.kind == EventKind::Hurt);
    steady_fight()
        .prop_map(|link| format!("{link}&threats=&count=1"))
        .prop_filter("other harm enters", move |link| !has_other_harm(link))
}

const PLAIN_MELEE: &str = "silverfish spider zombie wolf blaze enderman zombie_iron_sword vindicator";

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn better_gear_never_lets_more_of_a_hit_through(
        link in all([any::edition(), any::armor_page_player(), any::attack(), any::difficulty()]),
        change in improvement(),
    ) {
        // An edition that lacks netherite says so, and has a stand-in for it.
        prop_assume!(!change[1].ends_with("netherite") || Material::Netherite.is_in(encounter(&link).edition));
        let [before, after] = change.map(|value| one_hit(&format!("{link}&{value}")));
        prop_assert!(after.worst.damage <= before.worst.damage);
        prop_assert!(after.hits_to_die.unwrap_or(f64::MAX) >= before.hits_to_die.unwrap_or(f64::MAX));
    }

    #[test]
    fn better_gear_never_hastens_a_kill(player in any::player(), weapon in any::weapon(), change in improvement()) {
        let ticks = |value| kill_time(&format!("{weapon}&victim=player&{}", owned_by("victim", &format!("{player}&{value}")))).ticks;
        let [before, after] = change.map(|value| ticks(value).unwrap_or(u32::MAX));
        prop_assert!(after >= before);
    }

    #[test]
    fn better_gear_never_shortens_a_life(link in steady_fight(), change in improvement()) {
        let [before, after] = change.map(|value| life(&format!("{link}&{value}")));
        prop_assert!(after >= before, "{before} ticks, and then {after}");
    }

    #[test]
    fn one_more_totem_never_shortens_a_life(link in all([any::fighter(), any::foes()]), totems in 0..3_u32) {
        let [before, after] = [totems, totems + 1].map(|totems| life(&format!("{link}&totems={totems}")));
        prop_assert!(after >= before, "{before} ticks, and then {after}");
    }

    #[test]
    fn one_more_apple_never_shortens_a_life(
        link in all([steady_fight().boxed(), any::one("heal", "golden_apple enchanted_golden_apple"), any::one("heal-below", "4 8 15")]),
        apples in 0..4_u32,
    ) {
        let [before, after] = [apples, apples + 1].map(|apples| life(&format!("{link}&heals={apples}")));
        prop_assert!(after >= before, "{before} ticks, and then {after}");
    }

    #[test]
    fn one_more_like_attacker_never_lengthens_a_life(link in like_attackers(), count in 1..8_u32) {
        let [before, after] = [count, count + 1].map(|count| life(&format!("{link}&count={count}")));
        prop_assert!(after <= before, "{before} ticks, and then {after}");
    }

    /// All of these strike on multiples of ten ticks, so no hit falls inside an earlier tick's frames.
    #[test]
    fn one_more_mob_of_any_kind_never_lengthens_a_life(
        link in all([any::steady_player(), any::difficulty()]),
        crowd in prop::collection::vec((any::word(PLAIN_MELEE), 1..4_u32), 1..4),
        added in any::word(PLAIN_MELEE),
        grown in 0..3_usize,
    ) {
        let life_among = |crowd: &[(String, u32)]| {
            let others: Vec<_> = crowd[1..].iter().map(|(threat, count)| format!("{threat}:{count}")).collect();
            life(&format!("{link}&no-regeneration=true&threat={}&count={}&threats={}", crowd[0].0, crowd[0].1, others.join(";")))
        };
        let mut larger = crowd.clone();
        larger[grown % crowd.len()].1 += 1;
        prop_assert!(life_among(&larger) <= life_among(&crowd));
        prop_assert!(life_among(&[&crowd[..], &[(added, 1)]].concat()) <= life_among(&crowd));
    }

    /// The game's own exception, and the only one for a player who does not heal.
    #[test]
    fn any_other_threat_lengthens_a_life_only_by_its_invulnerability_frames(
        link in all([any::steady_player(), any::listed_threat(), any::difficulty()]),
        added in any::listed_threat(),
    ) {
        let alone = format!("{link}&no-regeneration=true&seconds=20");
        let joined = format!("{alone}&{}", added.replace("threat=", "threats="));
        prop_assume!(!outlast(&siege(&joined).with_ticks(1)).unwrap().has_chance);
        let hits = |link: &str| {
            let events = course(link).events.into_iter();
            events.filter(|event| matches!(event.kind, EventKind::Attacked | EventKind::Hurt)).collect::<Vec<_>>()
        };
        let in_the_crowd = hits(&joined);
        let is_blunted = hits(&alone).iter().any(|hit| {
            in_the_crowd.iter().any(|other| other.subject != hit.subject && (other.tick..=other.tick + 10).contains(&hit.tick))
        });
        prop_assert!(life(&joined) <= life(&alone) || is_blunted);
    }

    #[test]
    fn more_unbreaking_never_shortens_an_items_life(link in any::usage(), level in 0..3_u32) {
        let mean = |level| item_lifetime(&durability_input(&format!("{link}&unbreaking={level}")).usage).unwrap().mean;
        prop_assert!(mean(level + 1).unwrap_or(f64::MAX) >= mean(level).unwrap_or(f64::MAX));
    }

    #[test]
    fn more_cyberpunk_armor_never_blocks_less(link in any::cyberpunk_build(), armor in 0..3000_u32, more in 1..500_u32) {
        let reduction = |armor| tooltip_reduction(&tooltip_input(&format!("{link}&armor={armor}")).build).unwrap().reduction;
        prop_assert!(reduction(armor + more) >= reduction(armor));
    }
}

/// The game's own exception, where a mob's turn comes before that of a block. Inside the invulnerability frames of a weaker hit a
/// stronger one deals only the difference, and armor stops more of two small hits than of one large one.
#[test]
fn a_weaker_attacker_can_blunt_a_stronger_one() {
    let [alone, joined] = ["", "zombie:1"].map(|other| format!("material=diamond&threat=lava&threats={other}"));
    let taken_on_tick_ten = |link: &str| {
        let hits =
            course(link).events.into_iter().filter(|event| event.tick == 10 && event.kind == EventKind::Attacked);
        hits.map(|event| event.amount).collect::<Vec<_>>()
    };
    let (whole, split) = (taken_on_tick_ten(&alone), taken_on_tick_ten(&joined));
    assert!(split.len() == 2 && split[0] + split[1] < whole[0], "{whole:?} {split:?}");
    assert!(life(&joined) > life(&alone));
}
