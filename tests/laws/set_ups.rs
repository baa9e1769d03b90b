//! Random parts of links. They are untidy on purpose: mixed sets, levels that only commands give, and values that are
//! left over from another weapon or attack.

use armorlab::Id;
use armorlab::minecraft::{Creature, DamageType, Item, Surface, ThreatKind};
use proptest::prelude::*;
use proptest::sample::select;

pub type Link = BoxedStrategy<String>;

/// A parameter with one of some values, which spaces separate.
pub fn one(name: &str, values: &str) -> Link {
    select(values.split(' ').map(|value| format!("{name}={value}")).collect::<Vec<_>>()).boxed()
}

pub fn sometimes(chance: f64, part: Link) -> Link {
    prop::option::weighted(chance, part).prop_map(Option::unwrap_or_default).boxed()
}

fn joined(parts: Vec<Link>, separator: &'static str) -> Link {
    parts
        .prop_map(move |parts| parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator))
        .boxed()
}

pub fn all(parts: impl Into<Vec<Link>>) -> Link {
    joined(parts.into(), "&")
}

/// Each parameter by a chance, with one of its values.
pub fn some(chance: f64, parameters: &[(&str, &str)]) -> Link {
    all(parameters.iter().map(|(name, values)| sometimes(chance, one(name, values))).collect::<Vec<_>>())
}

pub fn word(words: &str) -> Link {
    select(words.split(' ').map(String::from).collect::<Vec<_>>()).boxed()
}

/// An item with up to two of some details written on it.
pub fn written(item: Link, details: &str) -> Link {
    joined(vec![item, sometimes(0.5, word(details)), sometimes(0.2, word(details))], ",")
}

pub fn list(name: &'static str, entry: Link, most: usize) -> Link {
    prop::collection::vec(entry, 1..=most).prop_map(move |entries| format!("{name}={}", entries.join(";"))).boxed()
}

pub const SETS: &str = "none leather copper golden chainmail iron diamond netherite";
const ON_ARMOR: &str = "protection:4 protection:7 blast_protection:3 fire_protection:2 projectile_protection:4 \
                        feather_falling:4 mending:1 penalty:3";
const ON_WEAPONS: &str =
    "sharpness:5 sharpness:9 smite:4 breach:4 breach:1 density:3 impaling:2 power:5 looting:3 fire_aspect:2 flame:1";

pub fn edition() -> Link {
    sometimes(0.5, one("edition", &armorlab::minecraft::Edition::IDS.join(" ")))
}

pub fn difficulty() -> Link {
    some(0.6, &[("difficulty", "peaceful easy normal hard hard")])
}

/// It always names a material, since the player, the rival and the victim each have another by default.
pub fn gear() -> Link {
    let piece = |slot, others| sometimes(0.25, written(one(slot, &format!("{SETS}{others}")), ON_ARMOR));
    all([
        written(one("material", &format!("{SETS} turtle elytra")), ON_ARMOR),
        piece("head", " turtle carved_pumpkin"),
        piece("chest", " elytra"),
        piece("legs", ""),
        piece("feet", ""),
        some(0.4, &[("protection", "1 2 4 4 6")]),
        some(
            0.1,
            &[
                ("blast-protection", "2 4"),
                ("fire-protection", "1 4"),
                ("feather-falling", "2 4"),
                ("head-protection", "0 3"),
                ("legs-projectile-protection", "4"),
                ("feet-frost-walker", "2"),
            ],
        ),
    ])
}

/// A player of whom nothing is rolled.
pub fn steady_player() -> Link {
    let state = [
        ("health", "0.5 1 7 13.5 40"),
        ("absorption", "1.5 4 16"),
        ("resistance", "1 2 4 5"),
        ("fire-resistance", "true"),
    ];
    all([gear(), some(0.2, &state), some(0.1, &[("armor", "0 7.5 26 45"), ("toughness", "0 5 25")])])
}

/// All of a player that every calculator reads by the same names.
pub fn player() -> Link {
    all([steady_player(), some(0.2, &[("unbreaking", "1 3"), ("chest-unbreaking", "0 2")])])
}

pub fn armor_page_player() -> Link {
    all([player(), some(0.15, &[("blocking", "true"), ("totem", "true")])])
}

/// What only a fight reads of a player, but for their healing and what is rolled.
pub fn condition() -> Link {
    some(0.2, &[("hunger", "0 6 17"), ("saturation", "0 2.5 20"), ("totems", "1 2"), ("durability", "3 40")])
}

pub fn healing() -> Link {
    some(
        0.35,
        &[
            ("heal", "golden_apple enchanted_golden_apple strong_healing"),
            ("heals", "1 2 5"),
            ("heal-below", "4 11 19"),
            ("splash", "true"),
            ("food", "golden_carrot bread"),
        ],
    )
}

pub fn fighter() -> Link {
    all([player(), condition(), healing(), some(0.2, &[("thorns", "1 3")])])
}

/// A weapon with all its levels written on it.
pub fn weapon() -> Link {
    let is_held = |item: Item| ["_sword", "_axe", "_spear", "_shovel"].iter().any(|kind| item.id().ends_with(kind));
    let item = prop_oneof![
        one("weapon", &Item::ids_where(is_held).join(" ")),
        one("weapon", "mace mace trident bow crossbow hand netherite_spear"),
    ];
    let manner = [("critical", "true false"), ("height", "1 2.5 12"), ("speed", "2 10 33.5"), ("strength", "1 2")];
    let seldom = [("mode", "swing jab charge throw"), ("weakness", "1"), ("charge", "40 95")];
    all([written(item.boxed(), ON_WEAPONS), some(0.3, &manner), some(0.1, &seldom)])
}

/// Levels with parameters of their own, which may not fit the weapon.
pub fn loose_levels() -> Link {
    some(0.25, &[("sharpness", "1 5"), ("breach", "2 4"), ("density", "5"), ("smite", "5"), ("fire-aspect", "1")])
}

pub fn victim() -> Link {
    one("victim", &Creature::IDS.join(" "))
}

pub fn listed_threat() -> Link {
    one("threat", &ThreatKind::IDS.join(" "))
}

pub fn threat() -> Link {
    let details = [("bow-power", "2 5"), ("drop", "3 20"), ("length", "2 9"), ("stars", "1 7"), ("speed", "4 12")];
    all([listed_threat(), some(0.3, &details), some(0.15, &[("distance", "0 2.5 6"), ("cover", "30")])])
}

pub fn typed_hit() -> Link {
    all([
        one("damage", "0 0.5 3 7.25 19 20 45 130 400"),
        sometimes(0.8, one("type", &DamageType::IDS.join(" "))),
        some(0.3, &[("by-mob", "true"), ("breach", "1 4")]),
    ])
}

pub fn fall() -> Link {
    all([
        one("height", "2 4 10.5 23 60 150"),
        some(0.4, &[("surface", &Surface::IDS.join(" ")), ("jump-boost", "1 2"), ("type", "fall")]),
    ])
}

pub fn blast() -> Link {
    let source = prop_oneof![
        one("threat", "creeper charged_creeper tnt"),
        one("blast", "creeper charged_creeper tnt"),
        one("power", "0.5 3 4 7.5"),
    ];
    all([
        source.boxed(),
        some(0.7, &[("distance", "0 1 2.75 5 30")]),
        some(0.3, &[("cover", "25 100"), ("power", "3 6")]),
    ])
}

/// Any attack of the armor page but a weapon's.
pub fn hazard() -> Link {
    prop_oneof![3 => threat(), 1 => typed_hit(), 1 => fall(), 1 => blast()].boxed()
}

/// Any attack of the armor page, at times with the remains of another.
pub fn attack() -> Link {
    let any = || prop_oneof![2 => hazard(), 1 => all([weapon(), loose_levels()])].boxed();
    let kind = some(0.2, &[("attack", "hit threat melee mace fall explosion blast")]);
    all([sometimes(0.2, any()), any(), kind, some(0.05, &[("previous", "2 9")])])
}

/// The threats of a fight, and its rules.
pub fn foes() -> Link {
    let others =
        word("zombie:2 vindicator:1,from:3 skeleton_arrow:1 lava:1,for:1 cave_spider:1,every:1.35 creeper:1,from:6");
    all([
        listed_threat(),
        sometimes(0.3, list("threats", others, 2)),
        some(0.25, &[("count", "2 3 5"), ("threat-every", "0.5 0.85 1.25 3"), ("no-regeneration", "true")]),
        one("seconds", "10 30"),
        difficulty(),
    ])
}

pub fn held_piece() -> Link {
    let details =
        "sharpness:3 sharpness:4 sharpness:5 smite:5 looting:2 looting:3 unbreaking:2 unbreaking:3 mending:1 power:4";
    let book = joined(vec![word("enchanted_book enchanted_book enchanted_book diamond_sword bow"), word(details)], ",");
    joined(
        vec![book, sometimes(0.3, word(details)), sometimes(0.4, word("penalty:1 penalty:3 penalty:15 penalty:31"))],
        ",",
    )
}

/// An item and a goal, with no held piece.
pub fn anvil_goal() -> Link {
    all([
        written(one("item", "diamond_sword"), "sharpness:4 looting:1 unbreaking:2 smite:2 damage:700"),
        one("unbreaking", "2 3"),
        some(0.5, &[("sharpness", "4 5"), ("looting", "3"), ("mending", "1")]),
        some(
            0.2,
            &[
                ("penalty", "1 7 31"),
                ("minimize", "points penalty"),
                ("edition", "bedrock"),
                ("ignore-conflicts", "true"),
            ],
        ),
    ])
}

pub fn usage() -> Link {
    all([
        written(
            one("item", &Item::ids_where(|item| item.durability() > 0).join(" ")),
            "unbreaking:2 damage:5 mending:1",
        ),
        some(
            0.3,
            &[("percent", "35 200 750"), ("damage", "1 9 30"), ("amount", "2 5"), ("use", "hit_entity hit block")],
        ),
    ])
}

pub fn cyberpunk_build() -> Link {
    all([
        one("armor", "0 85 412.5 1400 2600"),
        one("level", "1 9 10 27 40 50 60"),
        one("difficulty", "easy normal hard very_hard"),
        some(0.3, &[("target", "20 55 80"), ("damage", "15 400"), ("penetration", "25"), ("health", "250")]),
    ])
}
