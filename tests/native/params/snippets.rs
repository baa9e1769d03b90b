use armorlab::calculator::trim_snippet;

use super::*;

fn trimmed<T: Parameters>(written: &str) -> String {
    query(&trim_snippet::<T>(&params(written), &Language::NEUTRAL))
}

#[test]
fn a_snippet_names_its_subject_and_holds_nothing_dead() {
    let creeper = "material=netherite&protection=4&attack=threat&damage=10&view=inline&show=damage";
    assert_eq!(trimmed::<ArmorState>(creeper), "protection=4&threat=creeper&view=inline");
    let pickaxe = "item=diamond_pickaxe&sharpness=5&looting=3&mending=1&view=compact";
    assert_eq!(trimmed::<AnvilState>(pickaxe), "item=diamond_pickaxe&mending=1&view=compact");
    let outlast = "question=outlast&sharpness=5&victim=enderman&view=inline";
    assert_eq!(trimmed::<FightState>(outlast), "question=outlast&threat=zombie&view=inline");
    let lifetime = "item=bow&uses=900&runs=50&view=inline";
    assert_eq!(trimmed::<DurabilityInput>(lifetime), "item=bow&view=inline");
}

#[test]
fn a_value_stays_if_any_cell_counts_it() {
    let table =
        "material=iron&threat=zombie&distance=3&height=9&view=table&rows=threat:zombie;creeper&columns=material";
    assert_eq!(trimmed::<ArmorState>(table), "distance=3&view=table&rows=threat:zombie;creeper&columns=material");
}

#[test]
fn a_fault_stays() {
    for written in ["materal=iron&damage=10", "material=mithril&damage=10", "view=table&rows=damage:x"] {
        assert_eq!(trimmed::<ArmorState>(written), written);
    }
    assert!(trimmed::<ArmorState>("edition=1.8.9&threat=zombie&view=compact").contains("threat=zombie"));
}
