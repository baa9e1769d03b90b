//! A table that rolls as the game does, from one seed with Java's generator. It shares no code or data with the crate.

use armorlab::enchanting::enchantment_odds;
use serde_json::Value;

use super::*;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const MASK: u64 = (1 << 48) - 1;

type List = Vec<(Enchantment, u32)>;

struct JavaRandom(u64);

impl JavaRandom {
    fn new(seed: i32) -> Self {
        Self((i64::from(seed) as u64 ^ MULTIPLIER) & MASK)
    }

    fn bits(&mut self, count: u32) -> u64 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        self.0 >> (48 - count)
    }

    fn below(&mut self, bound: u32) -> u32 {
        let (bits, bound) = (self.bits(31), u64::from(bound));
        (if bound.is_power_of_two() { (bits * bound) >> 31 } else { bits % bound }) as u32
    }

    fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }
}

struct Row {
    id: Enchantment,
    weight: u32,
    ranges: Vec<[u32; 2]>,
}

struct Roller {
    rows: Vec<Row>,
    enchantability: u32,
    question: TableQuestion,
    strikes: fn(Enchantment, Enchantment) -> bool,
}

impl Roller {
    fn new(question: TableQuestion, data: &Value) -> Self {
        let item = question.item.id();
        let row = |&id: &Enchantment| {
            let facts = &data["enchantments"][id.id()];
            let is_primary = item == "book" || facts["primary_items"].as_array().unwrap().contains(&item.into());
            (facts["in_table"] == true && is_primary && id.is_in(question.edition)).then(|| Row {
                id,
                weight: facts["weight"].as_u64().unwrap() as u32,
                ranges: serde_json::from_value(facts["cost_ranges"].clone()).unwrap(),
            })
        };
        let enchantability = data["enchantability"][item].as_u64().unwrap() as u32;
        let rows = Enchantment::ALL.iter().filter_map(row).collect();
        Self { rows, enchantability, question, strikes: Enchantment::conflicts_with }
    }

    fn level(&self, seed: i32) -> u32 {
        let (mut random, shelves) = (JavaRandom::new(seed), self.question.bookshelves.unwrap());
        let [top, middle, bottom] = [(); 3].map(|()| 1 + random.below(8) + shelves / 2 + random.below(shelves + 1));
        [(top / 3).max(1), middle * 2 / 3 + 1, bottom.max(2 * shelves)][self.question.slot.unwrap() as usize - 1]
    }

    /// The list, with its hint first. None if the offer is not one of those asked about.
    fn roll(&self, seed: i32) -> Option<List> {
        let (level, slot) = (self.level(seed), self.question.slot.unwrap());
        if self.question.level.is_some_and(|asked| asked != level) {
            return None;
        }
        let mut random = JavaRandom::new(seed.wrapping_add_unsigned(slot - 1));
        let sides = self.enchantability / 4 + 1;
        let raised = (level + 1 + random.below(sides) + random.below(sides)) as f32;
        let mut modified = (raised + raised * ((random.float() + random.float() - 1.0) * 0.15) + 0.5) as u32;
        let level_of = |row: &Row| row.ranges.iter().rposition(|[least, most]| (*least..=*most).contains(&modified));
        let mut left: Vec<_> = self.rows.iter().filter_map(|row| Some((row, level_of(row)? as u32 + 1))).collect();
        let mut list = Vec::new();
        while level >= slot && !left.is_empty() && (list.is_empty() || random.below(50) <= modified) {
            let mut ticket = i64::from(random.below(left.iter().map(|(row, _)| row.weight).sum()));
            let is_drawn = |(row, _): &&(&Row, u32)| {
                ticket -= i64::from(row.weight);
                ticket < 0
            };
            let &(pick, level) = left.iter().find(is_drawn).unwrap();
            left.retain(|(row, _)| row.id != pick.id && !(self.strikes)(pick.id, row.id));
            modified /= if list.is_empty() { 1 } else { 2 };
            list.push((pick.id, level));
        }
        if self.question.item == Item::Book && list.len() > 1 {
            list.remove(random.below(list.len() as u32) as usize);
        }
        if !list.is_empty() {
            let hint = random.below(list.len() as u32) as usize;
            list.swap(0, hint);
        }
        let is_shown = |&hint: &Enchantment| list.first() == Some(&(hint, self.question.hint.level(hint)));
        self.question.hint.present().iter().all(is_shown).then_some(list)
    }

    /// Every enchantment and level, and the wish, come as often as the crate says.
    fn assert_agrees(&self, rolls: u32) {
        let mut seeds = JavaRandom::new(2077);
        let lists: Vec<_> = (0..rolls).filter_map(|_| self.roll((seeds.bits(32) as u32).cast_signed())).collect();
        let agree = |expected: f64, what: &str, holds: &dyn Fn(&List) -> bool| {
            let (hits, total) = (lists.iter().filter(|list| holds(list)).count() as f64, lists.len() as f64);
            // Four and a half deviations, and a few hits for what is too rare for that to hold.
            let slack = 4.5 * (total * expected * (1.0 - expected)).sqrt() + if expected == 0.0 { 0.0 } else { 3.0 };
            assert!(
                (hits - total * expected).abs() <= slack,
                "{what}: {hits} of {total} for {expected} {:?}",
                self.question
            );
        };
        assert!(lists.len() > 1000, "{:?}", self.question);
        for odds in enchantment_odds(&self.question).unwrap() {
            for (level, &expected) in (1..).zip(&odds.levels) {
                agree(expected, odds.enchantment.id(), &|list| list.contains(&(odds.enchantment, level)));
            }
        }
        let want = self.question.want;
        agree(chance(self.question), "the wish", &|list| {
            let has = |wanted: &Enchantment| list.iter().any(|(id, level)| id == wanted && *level >= want.level(*id));
            !list.is_empty() && want.present().iter().all(has)
        });
    }
}

fn at(item: &str, want: &str, bookshelves: u32, slot: u32) -> TableQuestion {
    wish(item, want).with_bookshelves(bookshelves).with_slot(slot)
}

#[test]
fn rolling_agrees_on_every_item() {
    let data = game_data();
    for item in data["enchantability"].as_object().unwrap().keys() {
        Roller::new(at(item, "unbreaking=3", 15, 3), &data).assert_agrees(10_000);
    }
}

#[test]
fn rolling_from_one_seed_agrees_in_each_slot_at_a_level_and_under_a_hint() {
    let data = game_data();
    for question in [
        at("iron_pickaxe", "unbreaking=1 efficiency=1", 15, 1).with_level(3),
        at("golden_sword", "knockback=1", 6, 1),
        at("diamond_helmet", "aqua_affinity=1", 8, 1),
        at("diamond_sword", "looting=1 sharpness=2", 15, 2).with_level(17),
        at("golden_boots", "feather_falling=2", 7, 2),
        at("bow", "power=2", 6, 2).with_level(9),
        at("mace", "density=1", 0, 2),
        at("diamond_boots", "feather_falling=4", 11, 3),
        at("diamond_pickaxe", "fortune=3", 15, 3).with_hint(levels("efficiency=4")),
        at("trident", "loyalty=3", 15, 3).with_hint(levels("channeling=1")),
        at("book", "unbreaking=3", 15, 3).with_hint(levels("protection=3")),
        at("book", "efficiency=1", 15, 2),
    ] {
        Roller::new(question, &data).assert_agrees(150_000);
    }
}

#[test]
fn rolling_agrees_where_silk_touch_has_more_rivals_and_strikes_back_at_only_one() {
    use Enchantment::{BlastProtection, FeatherFalling, FireProtection, Looting, LuckOfTheSea};
    use Enchantment::{ProjectileProtection, Protection, SilkTouch};

    let spans = [
        (Protection, 20),
        (FireProtection, 12),
        (BlastProtection, 12),
        (ProjectileProtection, 15),
        (FeatherFalling, 10),
    ];
    let question = at("book", "looting=1", 15, 3).with_edition(edition("1.8.9"));
    for question in [question, question.with_hint(levels("silk_touch=1"))] {
        let mut roller = Roller::new(question, &game_data());
        roller.strikes =
            |pick, other| pick.conflicts_with(other) || (other == SilkTouch && [Looting, LuckOfTheSea].contains(&pick));
        for (id, span) in spans {
            let row = roller.rows.iter_mut().find(|row| row.id == id).unwrap();
            row.ranges.iter_mut().for_each(|range| range[1] = range[0] + span);
        }
        roller.assert_agrees(400_000);
    }
}
