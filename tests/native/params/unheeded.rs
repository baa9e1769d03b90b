//! What an author wrote counts, or the answer says that it does not.

use armorlab::ErrorCode;
use serde_json::json;

use super::sweeps::{figures, sweep};
use super::*;

const CREEPER: &str = "view=inline&threat=creeper&show=hearts";

fn reading(tool: Tool, query: &str) -> Reading {
    read(tool, &params(query), &Language::NEUTRAL).1
}

fn unknown(query: &str) -> Vec<String> {
    reading(Tool::Armor, query).unknown.into_iter().map(|unknown| unknown.error.field).collect()
}

fn unheeded<T: armorlab::calculator::Calculator>(query: &str) -> Vec<String> {
    sweep::<T>(query).unwrap().unheeded.into_iter().map(|field| field.name).collect()
}

#[test]
fn a_name_may_have_any_letter_case_and_underscores() {
    for name in ["material", "Material", "MATERIAL", " material\u{200e}"] {
        assert_eq!(figures::<ArmorState>(&format!("{CREEPER}&{name}=iron")), json!([18.92]), "{name}");
    }
    for name in ["blast-protection", "blast_protection", "Blast Protection"] {
        assert_eq!(figures::<ArmorState>(&format!("{CREEPER}&material=iron&{name}=4")), json!([3.78]), "{name}");
        assert_eq!(
            reading(Tool::Armor, &format!("view=compact&inputs={}", name.replace(' ', "_"))).errors().next(),
            None
        );
    }
}

#[test]
fn any_other_name_is_an_error_unless_another_program_reads_it() {
    assert_eq!(unknown("Materal=iron&material:iron=&1=iron&damage=3"), ["Materal", "material:iron", "1"]);
    assert_eq!(unknown("lang=es&utm_source=a&fbclid=b&gclid=c&_ga=d&mc_cid=e"), [""; 0]);
    let codes: Vec<_> = reading(Tool::Anvil, "sharpnes=5").errors().map(|error| error.code).collect();
    assert_eq!(codes, [ErrorCode::UnknownField]);
}

#[test]
fn a_subject_that_cannot_be_had_is_missing_in_every_view() {
    for (tool, query, subject, instead) in [
        (Tool::Fight, "threat=warden_melee", "threat", "question=outlast"),
        (Tool::Fight, "edition=1.8.9&question=outlast", "edition", "edition=26.2"),
        (Tool::Fight, "edition=bedrock&question=outlast&threat=wither_skull", "threat", "threat=zombie"),
        (Tool::Durability, "edition=bedrock&item=iron_hoe&use=till", "use", "use=break_block"),
        (
            Tool::Fight,
            "edition=bedrock&question=duel&rival-sharpness=1&rival-strength=2",
            "rival-strength",
            "rival-strength=0",
        ),
        (Tool::Fight, "edition=bedrock&question=duel&weapon=mace,breach:4", "breach", "breach=0"),
        (Tool::Durability, "edition=bedrock&item=elytra", "item", "item=diamond_axe"),
        (Tool::Fight, "question=duel&edition=1.8.9&weapon=mace", "weapon", "weapon=diamond_sword"),
        (Tool::Fight, "question=duel&edition=1.8.9&weapon=netherite_axe", "weapon", "weapon=diamond_axe"),
        (Tool::Fight, "question=duel&edition=1.8.9&rival-weapon=crossbow", "rival-weapon", "rival-weapon=bow"),
        (Tool::Armor, "edition=1.8.9&weapon=copper_axe", "weapon", "weapon=stone_axe"),
        (Tool::Armor, "edition=1.8.9&threat=zombie", "threat", "threat=&attack=hit"),
        (Tool::Armor, "edition=bedrock&threat=lightning", "threat", "threat=&attack=hit"),
        (Tool::Anvil, "edition=1.8.9&item=copper_axe&sharpness=5", "item", "item=stone_axe"),
    ] {
        for view in ["full", "compact", "inline"] {
            let asked = reading(tool, &format!("{query}&view={view}"));
            let missing = asked.missing.clone().unwrap_or_else(|| panic!("{query} in {view}"));
            assert_eq!((missing.name.as_str(), super::query(&missing.instead).as_str()), (subject, instead), "{query}");
            // So a reload says the same, and the choice that is offered has an answer.
            assert_eq!(reading(tool, &super::query(&asked.params())).missing, asked.missing, "{query}");
            assert_eq!(reading(tool, &format!("{query}&{instead}")).missing, None, "{query}");
        }
    }
}

#[test]
fn a_missing_subject_has_no_figure() {
    assert_eq!(figures::<FightState>("view=inline&threat=warden_melee"), json!([null]));
    assert_eq!(figures::<FightState>("view=inline&question=outlast&victim=warden"), json!([null]));
    assert_eq!(figures::<AnvilState>("view=inline&item=bow&sharpness=5&lang=en"), json!([null]));
    assert_eq!(figures::<AnvilState>("view=table&sharpness=5&rows=item:iron_axe;bow"), json!([5.0, null]));
}

#[test]
fn a_lesser_value_that_does_not_count_is_named() {
    assert_eq!(unheeded::<ArmorState>("view=inline&attack=threat&distance=3"), ["distance"]);
    assert_eq!(unheeded::<ArmorState>("view=inline&threats=zombie&rows=material"), ["threats", "rows"]);
    assert_eq!(unheeded::<ArmorState>("view=inline&show=armor_points&threat=zombie"), ["threat"]);
    assert_eq!(unheeded::<AnvilState>("view=inline&item=bow&power=5&sharpness=5"), ["sharpness"]);
    assert_eq!(unheeded::<FightState>("view=inline&victim=cow&material=iron"), ["material"]);
    assert_eq!(unheeded::<DurabilityInput>("view=inline&show=durability&percent=200"), ["percent"]);
    assert_eq!(unheeded::<TooltipInput>("view=inline&damage=50"), ["damage"]);
    assert_eq!(unheeded::<TooltipInput>("view=inline&damage=50&show=damage"), [""; 0]);
}

#[test]
fn a_table_names_only_what_counts_in_no_cell() {
    assert_eq!(unheeded::<ArmorState>("view=table&rows=threat:zombie;creeper&distance=3&height=9"), ["height"]);
}

#[test]
fn what_a_stored_snippet_kept_of_the_example_is_not_named() {
    let armor = "material=iron&damage=10&threat=creeper&view=inline&show=hearts&lang=en";
    assert_eq!((unheeded::<ArmorState>(armor), figures::<ArmorState>(armor)), (vec![], json!([18.92])));
    let anvil = "item=diamond_pickaxe&sharpness=5&looting=3&unbreaking=3&mending=1&view=inline";
    assert_eq!(unheeded::<AnvilState>(anvil), [""; 0]);
    let fight = "question=outlast&sharpness=5&victim=enderman&view=inline&show=seconds_alive&lang=es";
    assert_eq!(unheeded::<FightState>(fight), [""; 0]);
    assert_eq!(figures::<FightState>(fight), figures::<FightState>("question=outlast&view=inline"));
}

#[test]
fn the_examples_value_is_named_where_an_author_wrote_it() {
    for rest in ["", "&lang=es", "&lang=es&show=hits_to_kill"] {
        let fight = format!("view=inline&victim=zombie&weapon=bow&sharpness=5{rest}");
        assert_eq!(unheeded::<FightState>(&fight), ["sharpness"], "{rest}");
    }
    let anvil = "view=inline&item=diamond_pickaxe&efficiency=5&sharpness=5&lang=es";
    assert_eq!(unheeded::<AnvilState>(anvil), ["sharpness"]);
}

#[test]
fn the_table_by_material_counts_only_the_edition() {
    let fields = reading(Tool::Armor, "view=table&edition=1.21.1&material=iron&threat=creeper").fields.into_iter();
    assert_eq!(
        fields.filter(|field| field.unheeded).map(|field| field.name).collect::<Vec<_>>(),
        ["material", "threat"]
    );
}

#[test]
fn a_numeral_with_an_l_is_doubtful() {
    let [typed, meant] = ["lV", "IV"].map(|level| field_of(Tool::Armor, &format!("protection={level}"), "protection"));
    assert_eq!((typed.value.as_str(), typed.ambiguous, meant.ambiguous), ("55", true, false));
    let axis = sweep::<ArmorState>("view=table&rows=protection:I;lV").unwrap().axes.remove(0);
    assert_eq!(axis.doubts, [("lV".into(), "55".into())]);
}
