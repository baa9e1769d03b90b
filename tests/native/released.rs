//! What programs written against a release rely on.

use armorlab::Id;
use armorlab::armor::*;
use armorlab::cyberpunk::*;
use armorlab::durability::*;
use armorlab::export::*;

#[test]
fn ids_survive_a_format_that_stores_their_index() {
    fn check<T: Id + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned>() {
        let bytes = postcard::to_allocvec(T::ALL).unwrap();
        assert_eq!(postcard::from_bytes::<Vec<T>>(&bytes).unwrap(), T::ALL);
    }
    check::<Material>();
    check::<Threat>();
    check::<Edition>();
    check::<Item>();
    check::<armorlab::ErrorCode>();
    assert_eq!(serde_json::to_string(&Material::Iron).unwrap(), "\"iron\"");
}

// The tests below write each released input as a whole literal, so a new field or `#[non_exhaustive]` fails to compile.

fn copied<T: Copy>(input: T) -> T {
    input
}

#[test]
fn armor_inputs_can_be_written_whole() {
    let enchantments = copied(Enchantments {
        protection: 4,
        fire_protection: 0,
        blast_protection: 0,
        projectile_protection: 0,
        feather_falling: 0,
        unbreaking: 0,
        frost_walker: 0,
    });
    let piece = copied(Piece { material: Material::Diamond, enchantments });
    let defender = copied(Defender {
        head: piece,
        chest: piece,
        legs: piece,
        feet: piece,
        armor: None,
        toughness: None,
        resistance: 0,
        absorption: 0.0,
        health: 20.0,
        fire_resistance: false,
        blocking: false,
        totem: false,
    });
    let (difficulty, edition) = (Difficulty::Normal, Edition::Java26);
    let hit = copied(Hit { amount: 20.0, kind: DamageType::PlayerAttack, by_mob: false, breach: 0, previous: 0.0 });
    let damage = armor_damage(&copied(Scenario { defender, hit, difficulty, edition })).unwrap().damage;
    crate::assert_close(damage, 2.88, 1e-5);

    let melee = copied(Melee {
        weapon: Weapon::Mace,
        sharpness: 5,
        strength: 0,
        weakness: 0,
        critical: false,
        charge: 1.0,
        height: 0.0,
        density: 0,
        breach: 0,
    });
    let fall = copied(Fall { height: 23.0, surface: Surface::Ground, jump_boost: 0 });
    let explosion = copied(Explosion { power: 3.0, distance: 0.0, exposure: 1.0 });
    let amount = |attack| survival(&copied(Encounter { defender, attack, difficulty, edition })).unwrap().amount;
    assert_eq!([Attack::Melee(melee), Attack::Fall(fall), Attack::Explosion(explosion)].map(amount), [9.0, 20.0, 43.0]);

    let attack = Attack::Hit(hit);
    assert_eq!(
        compare_loadouts(&Loadouts { defenders: vec![defender], attack, difficulty, edition }).unwrap().best,
        [0]
    );
    let advice = Advice { defender, goals: vec![copied(Goal { attack, weight: 1.0 })], difficulty, edition };
    let owned = Wardrobe { head: vec![piece], chest: vec![], legs: vec![], feet: vec![] };
    assert_eq!(best_outfits(&advice, &owned).unwrap()[0].pieces.head, piece);
    assert_eq!(material_table(&MaterialTableOptions { hits: vec![2.0], edition }).unwrap().hits, [2.0]);
}

#[test]
fn durability_inputs_can_be_written_whole() {
    let usage = copied(Usage {
        item: Some(Item::Bow),
        durability: None,
        is_armor: false,
        kind: None,
        damage: None,
        amount: 1,
        percent: 100,
        unbreaking: 0,
        infinity: false,
        single_use: false,
    });
    assert_eq!(simulate_lifetimes(&usage, &copied(Trial { runs: 1, seed: Some(1) })).unwrap().mean, Some(384.0));
    assert_eq!(durability_matrix(&MatrixOptions { percents: vec![50], amount: 1 }).unwrap()[0].base, 2.0);
    let rule = copied(Rule { scope: Scope::Bows, percent: Some(5), infinity: None, single_use: None });
    assert_eq!(rule_commands(&Plan { rules: vec![rule], unbreaking: 0 }).unwrap(), ["/gamerule ig:dm_percent_bows 5"]);
}

#[test]
fn the_other_inputs_can_be_written_whole() {
    let difficulty = GameDifficulty::Hard;
    let build = copied(Build { armor: 250.0, level: 5, difficulty, effectiveness: None, stock_percent: None });
    let question = copied(Question { health: 100.0, target: 0.6, damage: 100.0, penetration: 0.0, over_time: false });
    assert_eq!(armor_outlook(&build, &question).unwrap().effective_health, 200.0);

    let columns = vec![Column { label: "a".into(), numeric: false }];
    let table = Table { caption: String::new(), columns, rows: vec![], decimal_comma: false };
    assert_eq!(export_table(&table, Format::Csv).unwrap(), "a\r\n");

    let language = copied(armorlab::params::Language { decimal_comma: true, names: &|_, _| None });
    let read = armorlab::params::TooltipInput::read(&[("armor".into(), "1.500".into())], &language);
    assert_eq!(read.0.build.armor, 1500.0);
}
