use armorlab::durability::Usage;

use super::*;
use crate::cases::cases;

#[test]
fn every_other_repair_is_the_games() {
    for case in cases(include_str!("../../cases/anvil-other-repairs.csv"), 32) {
        let first = piece(case.text("first"));
        let mut pair = Pair::default().with_first(first);
        pair.second = Some(case.text("second")).filter(|text| text.starts_with(char::is_alphabetic)).map(piece);
        let found = match case.text("kind") {
            "grindstone" => grind(&pair).map(|ground| (ground.result, ground.points_min, ground.points_max)),
            "crafting" => craft_together(&pair).map(|result| (result, 0, 0)),
            _ => {
                let orbs = case.text("second").split(' ').map(|orb| orb.parse().unwrap()).collect();
                mend(&Orbs::default().with_piece(first).with_orbs(orbs))
                    .map(|mended| (Some(mended.result), mended.points, mended.points))
            }
        };
        let result = Some(case.text("result")).filter(|text| *text != "nothing").map(piece);
        assert_eq!(found.unwrap(), (result, case.get("points_min"), case.get("points_max")), "{case:?}");
    }
}

#[test]
fn the_ways_to_repair_stand_side_by_side() {
    let ways = |text| {
        let all = repair_options(&Pair::default().with_first(piece(text))).unwrap();
        all.iter()
            .map(|way| (way.method.id(), way.gained, way.levels, way.lost.len(), way.repairs_left))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        ways("netherite_sword unbreaking=3 vanishing_curse=1 penalty=7 damage=2030"),
        [
            ("one_unit", Some(507), 8, 0, Some(3)),
            ("all_units", Some(2030), 12, 0, Some(3)),
            ("second_item", Some(2030), 9, 0, Some(3)),
            ("grindstone", Some(2030), 0, 1, None),
            ("crafting", Some(2030), 0, 1, None),
            ("some_units", Some(1014), 9, 0, Some(3)),
            ("some_units", Some(1521), 10, 0, Some(3)),
            ("some_units", Some(2028), 11, 0, Some(3)),
        ]
    );
    assert_eq!(ways("bow penalty=63 damage=5")[0], ("second_item", None, 65, 0, Some(0)));
    assert_eq!(ways("bow"), []);
}

#[test]
fn mending_needs_half_the_wear() {
    let pickaxe = Usage { item: Some(Item::DiamondPickaxe), durability: Some(1500), ..Usage::default() };
    let needs = |usage| mending_needs(&usage).unwrap();
    let others = [
        Usage { unbreaking: 3, ..pickaxe },
        Usage { infinity: true, ..pickaxe },
        Usage { item: Some(Item::IronBoots), unbreaking: 3, ..pickaxe },
    ];
    assert_eq!(others.map(|usage| needs(usage).points_a_use), [0.125, 0.0, 0.35]);
    let plain = needs(pickaxe);
    assert_eq!((plain.points_a_use, plain.points_now, plain.bottles_now), (0.5, Some(31), Some(5)));
    let row = |source| plain.sources.iter().find(|row| row.source == source).map(|row| (row.uses, row.keeps_up));
    assert_eq!(
        [row(PointSource::CoalOre), row(PointSource::NetherGoldOre)],
        [Some((Some(2.0), true)), Some((Some(1.0), false))]
    );
}
