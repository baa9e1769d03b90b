use super::*;
use crate::assert_close;

#[test]
fn bits_decide_a_fall_of_103_blocks() {
    assert_close(face(&feathered(), fall(23.0)).worst.hearts, 2.0, 1e-6);
    let result = face(&feathered(), fall(103.0)).worst;
    assert_eq!((result.damage, result.survives), (19.999_998, true));
    assert!(!face(&feathered(), fall(104.0)).worst.survives);
    assert_eq!(survival_thresholds(&meeting(&feathered(), fall(1.0))).unwrap().highest_fall, Some(103.0));
}

#[test]
fn thresholds_with_no_gear() {
    let edges = survival_thresholds(&Encounter::default()).unwrap();
    assert_eq!((edges.largest_hit, edges.closest_blast, edges.lava_seconds), (Some(19.99), Some(2.56), Some(2.0)));
}

#[test]
fn immunity_has_no_threshold() {
    let edges = survival_thresholds(&meeting(&Player { resistance: 5, ..Player::default() }, fall(1.0))).unwrap();
    assert_eq!(
        (edges.highest_fall, edges.largest_hit, edges.closest_blast, edges.lava_seconds),
        (None, None, Some(0.0), None)
    );
}

#[test]
fn hits_to_die() {
    let zombie = Attack::from(ThreatKind::Zombie);
    assert_eq!(face(&Player::default(), zombie).hits_to_die, Some(7.0));
    assert_eq!(face(&Player { absorption: 4.0, ..Player::default() }, zombie).hits_to_die, Some(8.0));
    assert_eq!(
        face(&Player::default(), Attack::Hit(Hit { previous: 9.0, ..hit(10.0, DamageType::Arrow) })).hits_to_die,
        Some(3.0)
    );
    assert_eq!(face(&Player::default(), Attack::Hit(hit(1.0 / 1024.0, DamageType::Arrow))).hits_to_die, Some(20_480.0));
    assert_eq!(face(&Player::default(), Attack::from(ThreatKind::Poison1)).hits_to_die, None);
}

#[test]
fn a_disabled_shield_stops_one_hit() {
    let blocking = Player { blocking: true, ..Player::default() };
    assert_eq!(face(&blocking, Attack::from(ThreatKind::Vindicator)).hits_to_die, Some(3.0));
    assert_eq!(face(&blocking, Attack::from(ThreatKind::Zombie)).hits_to_die, None);
}

#[test]
fn a_range_has_odds_only_where_they_are_known() {
    let golem = face(&Player::default(), Attack::from(ThreatKind::IronGolem));
    assert_eq!((golem.damage_min, golem.damage_mean, golem.death_chance), (7.5, Some(14.5), Some(2.0 / 15.0)));
    let skeleton = face(&Player { health: 4.0, ..Player::default() }, Attack::from(ThreatKind::SkeletonArrow));
    assert_eq!((skeleton.damage_mean, skeleton.death_chance, skeleton.notes), (None, None, vec![Note::Approximate]));
}

#[test]
fn the_threat_table_agrees_with_each_threat() {
    let defender = protected(Material::Iron);
    let rows = threat_table(&meeting(&defender, fall(1.0))).unwrap();
    assert_eq!(rows.len(), 108);
    for row in rows {
        assert_eq!(row.survival, face(&defender, Attack::from(row.threat)));
    }
}

#[test]
fn pieces_last_as_the_durability_calculator_says() {
    use armorlab::durability::{Usage, Use, item_lifetime};
    let defender = Player {
        gear: Gear {
            chest: ItemStack::of(Item::DiamondChestplate).with(Enchantment::Unbreaking, 3),
            ..Gear::of(Material::Turtle)
        },
        ..Player::wearing(Material::Turtle)
    };
    let lasts = piece_lifetimes(&meeting(&defender, Attack::Hit(hit(20.0, DamageType::Arrow)))).unwrap();
    let chestplate = Usage {
        item: Some(Item::DiamondChestplate),
        kind: Some(Use::Hit),
        damage: Some(20.0),
        unbreaking: 3,
        ..Usage::default()
    };
    assert_eq!((lasts.head, lasts.chest, lasts.legs), (Some(55.0), item_lifetime(&chestplate).unwrap().mean, None));
}

#[test]
fn the_verdict_covers_the_whole_range_of_an_attack() {
    let golem = Attack::from(ThreatKind::IronGolem);
    let verdict =
        |health, totem, attack| face(&Player { health, totems: u32::from(totem), ..Player::default() }, attack).verdict;
    assert_eq!(verdict(20.0, false, fall(3.0)), Verdict::Unhurt);
    assert_eq!(verdict(22.0, false, golem), Verdict::Survives);
    assert_eq!([verdict(20.0, false, golem), verdict(20.0, true, golem)], [Verdict::MayDie, Verdict::TotemAtWorst]);
    assert_eq!([verdict(7.5, false, golem), verdict(7.5, true, golem)], [Verdict::Dies, Verdict::Totem]);
    let cushioned = face(&Player { absorption: 4.0, ..Player::default() }, fall(6.0));
    assert_eq!((cushioned.lethal_damage, cushioned.absorbed), (24.0, 3.0));
}

#[test]
fn thresholds_name_what_they_hold_for() {
    let landing = |attack| {
        let found = survival_thresholds(&meeting(&Player::default(), attack)).unwrap();
        (found.highest_fall, found.fall_surface)
    };
    assert_eq!(landing(Attack::default()), (Some(22.0), Surface::Ground));
    assert_eq!(
        landing(Attack::Fall(Fall { surface: Surface::HayBlock, ..Fall::default() })),
        (Some(102.0), Surface::HayBlock)
    );
}
