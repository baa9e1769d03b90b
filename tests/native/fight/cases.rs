use armorlab::Id;
use armorlab::fight::*;
use armorlab::minecraft::*;

use crate::cases::{Case, cases};

pub fn id<T: Id>(text: &str) -> T {
    T::from_id(text).unwrap_or_else(|| panic!("no such id: {text}"))
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').filter(|entry| *entry != "-")
}

fn levels(text: &str) -> impl Iterator<Item = (&str, u32)> {
    list(text).map(|entry| entry.split_once(':').map(|(name, level)| (name, level.parse().unwrap())).unwrap())
}

pub fn enchantments(text: &str) -> EnchantmentLevels {
    levels(text).fold(EnchantmentLevels::default(), |all, (name, level)| all.with(id(name), level))
}

/// One value for all four slots, or one each.
fn of_slot(text: &str, slot: Slot) -> &str {
    text.split('/').nth(slot as usize).unwrap_or(text)
}

fn piece(materials: &str, slot: Slot) -> ItemStack {
    Material::from_id(of_slot(materials, slot)).map_or(ItemStack::EMPTY, |material| *Gear::of(material).get(slot))
}

fn kill_of(case: &Case) -> Kill {
    let level = |name| levels(case.text("effects")).find(|(effect, _)| *effect == name).map_or(0, |(_, level)| level);
    let effects = AttackerEffects::default()
        .with_strength(level("strength"))
        .with_weakness(level("weakness"))
        .with_haste(level("haste"))
        .with_mining_fatigue(level("mining_fatigue"));
    let mut attacker = Attacker::holding(
        ItemStack::of(id(case.text("weapon"))).with_enchantments(enchantments(case.text("enchantments"))),
    )
    .with_mode(id(case.text("mode")))
    .with_effects(effects)
    .with_critical(case.text("critical") == "1")
    .with_height(case.get("fall_distance"))
    .with_speed(case.get("speed"));
    attacker.every = case.text("every").parse().ok();
    let protection = EnchantmentLevels::default().with(Enchantment::Protection, case.get("victim_protection"));
    let worn = |slot| piece(case.text("victim_armor"), slot).with_enchantments(protection);
    let victim = Victim::default()
        .with_kind(id(case.text("victim").trim_end_matches("_fed")))
        .with_fed(case.text("victim") == "player_fed")
        .with_wolf_armor(case.text("victim_armor") == "wolf_armor")
        .with_player(Player { resistance: case.get("victim_resistance"), ..Gear::from_fn(worn).into() });
    Kill::default().with_attacker(attacker).with_victim(victim)
}

#[test]
fn every_kill_to_the_bit() {
    for case in cases(include_str!("../../cases/kills.csv"), 175) {
        let time = time_to_kill(&kill_of(&case)).unwrap();
        let whole = |column| case.text(column).parse().ok();
        assert_eq!(
            (time.full_charge_ticks, time.interval, time.raw, time.damage, time.hits, time.ticks),
            (
                whole("full_charge_ticks"),
                case.get("interval"),
                case.get("raw"),
                case.get("damage"),
                whole("hits"),
                whole("ticks")
            ),
            "{case:?}"
        );
    }
}

fn dose(parts: &[&str]) -> Dose {
    Dose::default()
        .with_effect(id(parts[0]))
        .with_level(parts[1].parse().unwrap())
        .with_ticks(parts[2].parse().unwrap())
}

fn hit(cue: Cue, kind: &str, parts: &[&str]) -> Cue {
    let cue = cue.with_kind(id(kind)).with_amount(parts[0].parse().unwrap());
    match parts[1..] {
        ["axe"] => cue.with_disables_shield(true),
        ["breach", level] => cue.with_breach(level.parse().unwrap()),
        ["ignite", ticks] => cue.with_fire(ticks.parse().unwrap()),
        ["effect", ..] => cue.with_dose(dose(&parts[2..])),
        _ => cue,
    }
}

fn cue_of(text: &str) -> Cue {
    let parts: Vec<_> = text.split(':').collect();
    let when: Vec<u32> = parts[0].split(['-', '/']).map(|number| number.parse().unwrap()).collect();
    let mut cue = Cue::default().with_tick(when[0]).with_every(when.get(2).copied().unwrap_or(1));
    (cue.until, cue.action) = (when.get(1).copied(), id(&parts[1].replace("fall", "swing")));
    match parts[1] {
        "swing" => hit(cue, "player_attack", &parts[2..]),
        "fall" => hit(cue, "fall", &parts[2..]),
        "mob" | "world" | "touch" => hit(cue, parts[2], &parts[3..]),
        "use" | "splash" => cue.with_item(id(parts[2])),
        "effect" => cue.with_dose(dose(&parts[2..])),
        "ignite" => cue.with_fire(parts[2].parse().unwrap()),
        "exhaust" => cue.with_amount(parts[2].parse().unwrap()),
        _ => cue,
    }
}

fn script_of(case: &Case) -> Script {
    let worn = |slot| {
        let new =
            piece(case.text("armor"), slot).with_enchantments(enchantments(of_slot(case.text("enchantments"), slot)));
        let left = of_slot(case.text("durability"), slot).parse::<u32>();
        left.map_or(new, |left| new.with_damage(new.durability_left() - left))
    };
    let player =
        Fighter::from(Player { health: case.get("health"), totems: case.get("totems"), ..Gear::from_fn(worn).into() })
            .with_food(case.get("food"))
            .with_saturation(case.get("saturation"));
    Script::default()
        .with_player(player)
        .with_cues(list(case.text("script")).map(cue_of).collect())
        .with_ticks(list(case.text("at_ticks")).last().unwrap().parse().unwrap())
        .with_difficulty(id(case.text("difficulty")))
        .with_natural_regeneration(case.text("natural_regeneration") == "1")
}

#[test]
fn every_timeline_to_the_bit() {
    for case in cases(include_str!("../../cases/timelines.csv"), 65) {
        let name = case.text("name");
        let Course { ending, ticks, you, .. } = timeline(&script_of(&case)).unwrap();
        let numbers = |column| list(case.text(column)).map(|number| number.parse::<f32>().unwrap());
        let found: Vec<_> = numbers("at_ticks").map(|tick| you.at(tick as u32)).collect();
        assert_eq!(found, numbers("health_at").zip(numbers("absorption_at")).collect::<Vec<_>>(), "{name}");
        assert_eq!((ending == Ending::Loss).then_some(ticks), case.text("death_tick").parse().ok(), "{name}");
        if ending == Ending::Time {
            let expected = (case.get("food_end"), case.get("saturation_end"), case.get("exhaustion_end"));
            assert_eq!((you.food, you.saturation, you.exhaustion), expected, "{name}");
        }
        let durability = PerSlot::from_fn(|slot| of_slot(case.text("durability_end"), slot).parse().ok());
        assert_eq!(
            (you.totems, you.durability, you.shield_wear),
            (case.get("totems_end"), durability, case.get("shield_wear")),
            "{name}"
        );
    }
}
