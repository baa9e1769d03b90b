use super::*;
use crate::cases::cases;

#[test]
fn every_item_has_the_games_figures() {
    for case in cases(include_str!("../../cases/items.csv"), items_that_wear().len()) {
        let item = Item::from_id(case.text("item")).unwrap();
        assert_eq!((item.durability(), item.is_armor()), (case.get("durability"), case.get("is_armor")), "{case:?}");
        let wear = |&kind: &Use| {
            let amount = Usage { kind: Some(kind), damage: Some(9.5), ..using(item, 100, 0) }.wear_amount().ok()?;
            Some(format!("{}:{amount}", kind.id()))
        };
        let mut ours: Vec<_> = Use::ALL.iter().filter_map(wear).collect();
        let mut expected: Vec<_> = case.text("wear").split(' ').collect();
        ours.sort();
        expected.sort_unstable();
        assert_eq!(ours, expected, "{case:?}");
    }
}
