use armorlab::Id;
use armorlab::{armor, cyberpunk, durability, fight};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::seeded;

#[test]
fn no_parameter_means_the_example_and_any_means_plain_defaults() {
    assert_eq!(
        armor_input("utm_source=x&damage=&view=table").encounter.defender.gear.head.level(Enchantment::Protection),
        4
    );
    assert_eq!(armor_input("damage=10").encounter.defender.gear.head.level(Enchantment::Protection), 0);
    assert_eq!(DurabilityInput::read(&params("item=bow"), &Language::NEUTRAL).0.usage.percent, 100);
}

#[test]
fn a_bad_value_is_reported_and_the_good_ones_apply() {
    let (input, reading) = ArmorInput::read(&params("material=iron&resistance=lots&what=ever"), &Language::NEUTRAL);
    assert_eq!(input.encounter.defender.gear.chest.item, Item::IronChestplate);
    assert_eq!(reading.errors().map(|error| error.field.as_str()).collect::<Vec<_>>(), ["resistance", "what"]);
}

#[test]
fn a_slot_overrides_the_set() {
    let gear = armor_input("material=iron&protection=4&feather-falling=2&chest=elytra&legs-blast-protection=3")
        .encounter
        .defender
        .gear;
    let levels = |piece: ItemStack| {
        (
            piece.level(Enchantment::Protection),
            piece.level(Enchantment::BlastProtection),
            piece.level(Enchantment::FeatherFalling),
        )
    };
    assert_eq!([gear.head, gear.chest, gear.legs, gear.feet].map(levels), [(4, 0, 0), (0, 0, 0), (0, 3, 0), (4, 0, 2)]);
}

#[test]
fn the_given_parameters_decide_the_attack() {
    let attack = |query| armor_input(query).encounter.attack;
    assert!(matches!(attack("type=fall&damage=20"), Attack::Hit(_)));
    assert!(matches!(attack("type=fall"), Attack::Fall(_)));
    assert!(matches!(attack("height=30"), Attack::Fall(_)));
    assert!(matches!(attack("weapon=mace&height=30"), Attack::Weapon(_)));
    assert!(matches!(attack("threat=tnt"), Attack::Threat(_)));
    assert!(matches!(attack("threat=tnt&distance=2"), Attack::Threat(blast) if blast.distance == Some(2.0)));
}

#[test]
fn a_named_attack_wins_and_is_in_the_link_only_if_needed() {
    let link = |query| ArmorInput::read(&params(query), &Language::NEUTRAL).1.params();
    assert!(matches!(armor_input("attack=hit&threat=tnt").encounter.attack, Attack::Hit(_)));
    assert_eq!(link("attack=explosion"), params("material=netherite&attack=explosion"));
    assert_eq!(link("attack=explosion&distance=2"), params("material=netherite&distance=2"));
    assert_eq!(link("power=200"), params("material=netherite&attack=explosion"));
}

#[test]
fn no_usual_threat_counts_twice() {
    assert_eq!(["threat=creeper", "threat=tnt"].map(|query| armor_input(query).advice.goals.len()), [3, 4]);
}

#[test]
fn pieces_and_threats_as_lists() {
    let input = armor_input(
        "loadout-3=Gold, Fire Protection IV&name-3=Nether&owned-feet=iron;diamond,feather_falling:4&threats=lava 3, fall",
    );
    assert_eq!(
        (input.loadouts.defenders[2].gear.legs.level(Enchantment::FireProtection), input.names[2].as_str()),
        (4, "Nether")
    );
    assert_eq!(input.wardrobe.feet[1].level(Enchantment::FeatherFalling), 4);
    assert_eq!(input.advice.goals.iter().map(|goal| goal.weight).collect::<Vec<_>>(), [3.0, 1.0]);
}

/// Texts for a tool's own parameters: mostly right, sometimes nearly, sometimes anything.
pub fn any_params(tool: Tool) -> impl Strategy<Value = Params> {
    let fields = read(tool, &[], &Language::NEUTRAL).1.fields;
    let text = prop_oneof![
        4 => "[0-9]{1,2}([.,][0-9]{1,4})?",
        1 => "[-+]?[0-9.,e %x]{0,22}",
        1 => "(iron|elytra|none|lava|fall|true)([,;: ](protection|iron|[0-9])){0,5}",
        1 => "\\PC{0,8}",
    ];
    let param =
        (select(fields), text, any::<Index>(), prop::bool::weighted(0.8)).prop_map(|(field, text, index, valid)| {
            match field.kind {
                FieldKind::Choice if valid && !field.choices.is_empty() => {
                    (field.name, (*index.get(&field.choices)).into())
                }
                FieldKind::Flag if valid => (field.name, "true".into()),
                _ => (field.name, text),
            }
        });
    // Among so many parameters, the one that decides a fight's question would seldom be drawn.
    let questions = if tool == Tool::Fight { FightQuestion::IDS } else { &[""] };
    (select(questions), prop::collection::vec(param, 0..14)).prop_map(|(question, mut params)| {
        params.insert(0, ("question".into(), question.into()));
        params
    })
}

fn any_link() -> impl Strategy<Value = (Tool, Params)> {
    select(Tool::ALL).prop_flat_map(|tool| (Just(tool), any_params(tool)))
}

fn results(tool: Tool, params: &Params) -> armorlab::Result<String> {
    Ok(match tool {
        Tool::Armor => {
            let input = ArmorInput::read(params, &COMMA).0;
            let searches =
                (armor::best_enchantments(&input.advice)?, armor::best_outfits(&input.advice, &input.wardrobe)?);
            let edges = Some(armor::survival_thresholds(&input.encounter));
            format!("{:?}", (edges.transpose()?, armor::compare_loadouts(&input.loadouts)?, searches))
        }
        Tool::Anvil => match AnvilInput::read(params, &COMMA).0 {
            AnvilInput { single_use: Some(given), .. } => format!("{:?}", armorlab::anvil::anvil_step(&given)?),
            AnvilInput { order, .. } => format!("{:?}", armorlab::anvil::anvil_plan(&order)?.levels),
        },
        Tool::Fight => {
            let repeated = FightInput::read(params, &COMMA).0.fight;
            let kill = repeated.kill.as_ref().map(fight::time_to_kill).transpose()?;
            let outcome = repeated.outlast.as_ref().map(fight::outlast).transpose()?;
            format!("{:?}", (kill, outcome, repeated.duel.as_ref().map(fight::duel).transpose()?))
        }
        Tool::Durability => {
            let input = DurabilityInput::read(params, &COMMA).0;
            format!(
                "{:?}",
                (
                    durability::item_lifetime(&input.usage)?,
                    durability::lifetime_matrix(&input.usage, &input.percents)?,
                    durability::plan_lifetimes(&input.plan)?.len()
                )
            )
        }
        _ => {
            let input = TooltipInput::read(params, &COMMA).0;
            format!(
                "{:?}",
                (cyberpunk::armor_outlook(&input.build, &input.question)?, cyberpunk::armor_curves(&input.build)?)
            )
        }
    })
}

fn headline(tool: Tool, params: &Params) -> String {
    match tool {
        Tool::Armor => format!("{:?}", armor::survival(&ArmorInput::read(params, &COMMA).0.encounter)),
        Tool::Anvil | Tool::Fight => results(tool, params).unwrap(),
        Tool::Durability => format!("{:?}", durability::item_lifetime(&DurabilityInput::read(params, &COMMA).0.usage)),
        _ => format!("{:?}", cyberpunk::tooltip_reduction(&TooltipInput::read(params, &COMMA).0.build)),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_an_input_that_computes((tool, params) in any_link()) {
        let written = results(tool, &params).unwrap();
        prop_assert!(!written.contains("NaN") && !written.contains(" inf"), "{written}");
    }

    #[test]
    fn any_state_survives_a_link_in_any_language((tool, params) in any_link()) {
        let (input, reading) = read(tool, &params, &COMMA);
        let (other_input, other_reading) = read(tool, &reading.params(), &Language::NEUTRAL);
        let (mut link, mut other_link) = (reading.params(), other_reading.params());
        // A widget's link keeps refused text, so it also names the attack or the game if that text would imply another.
        if reading.errors().next().is_some() {
            for params in [&mut link, &mut other_link] {
                params.retain(|(name, _)| name != "attack" && name != "game");
            }
        }
        prop_assert_eq!((input, link), (other_input, other_link));
        prop_assert!(other_reading.errors().next().is_none() && other_reading.fields.iter().all(|field| !field.ambiguous));
    }

    #[test]
    fn what_is_set_aside_changes_no_result((tool, params) in any_link()) {
        let mut fields = read(tool, &params, &COMMA).1.fields;
        let kept_attack = fields.iter().find(|field| field.name == "attack").map(|field| field.linked.clone().unwrap_or_else(|| {
            let is_blast = matches!(ArmorInput::read(&params, &COMMA).0.encounter.attack, Attack::Threat(threat) if threat.exposure.is_some());
            if is_blast && field.value == "threat" { "blast".into() } else { field.value.clone() }
        }));
        // A view that sets a value aside does not show the headline.
        prop_assume!(fields.iter().all(|field| field.part != Part::Result || !matches!(field.set_aside_by.as_deref(), Some("view" | "show"))));
        fields.retain(|field| field.set_aside_by.is_none() || field.part != Part::Result);
        let counting = fields.into_iter().filter_map(|field| Some((field.name, field.linked?)));
        let counting: Params = counting.chain(kept_attack.map(|attack| ("attack".into(), attack))).collect();
        // It may have been all that kept the example away.
        prop_assume!(counting.len() > usize::from(tool == Tool::Armor));
        prop_assert_eq!(headline(tool, &counting), headline(tool, &params));
    }

    #[test]
    fn a_number_reads_back_as_itself(number in 0.0..1e6_f64, places in 0..9_usize) {
        let text = format!("{number:.places$}");
        prop_assert_eq!(read_number(&text, false), text.parse().ok());
        prop_assert_eq!(read_number(&text.replace('.', ","), true), text.parse().ok());
    }
}

#[test]
fn a_link_gives_a_threat_its_details() {
    for (link, damage) in [
        ("threat=wither_spawn&distance=0", 99.0),
        ("threat=player_bow_full&bow-power=III", 19.0),
        ("threat=falling_anvil_max&drop=10 blocks", 18.0),
        ("edition=1.20.1&threat=falling_anvil_max&drop=10", 40.0),
        ("threat=falling_stalactite_max&drop=4&length=7", 21.0),
        ("threat=firework&stars=3&distance=3.75", 5.5),
        ("threat=zombie_spear&speed=5", 7.0),
        ("threat=zombie&speed=5&drop=2&stars=1", 3.0),
        ("weapon=netherite_spear&speed=10&strength=2", 13.0),
        ("weapon=netherite_spear&critical=true&charge=50", 5.0),
        ("edition=1.16.5&threat=creeper&distance=3&blocking=true", 0.0),
        ("edition=1.16.5&blast=tnt&distance=4&blocking=true", 22.0),
        ("edition=1.8.9&threat=player_tnt&distance=4&difficulty=hard", 25.0),
    ] {
        let encounter = armor_input(&format!("material=none&{link}")).encounter;
        assert_eq!(armorlab::armor::survival(&encounter).unwrap().worst.damage, damage, "{link}");
    }
    for link in ["threat=wither_spawn", "threat=wither_spawn&cover=0", "blast=wither_spawn"] {
        crate::assert_close(armorlab::armor::survival(&armor_input(link).encounter).unwrap().amount, 69.98, 0.015);
    }
}

#[test]
fn a_list_of_no_inputs_stays_out_of_the_link() {
    assert_eq!(field_of(Tool::Anvil, "inputs=,", "inputs").linked, None);
}
