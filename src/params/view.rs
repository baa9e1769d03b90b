use super::choices::Choices;
use super::form::Form;
use super::param::entries;
use super::{FieldKind, Part};
use crate::text::{joined, normalize};
use crate::{Error, ErrorCode};

ids! {
    /// One of the calculators.
    pub enum Tool("tool") {
        Armor = "armor",
        Durability = "durability",
        Tooltip = "tooltip",
        Anvil = "anvil",
        Fight = "fight",
    }
}

ids! {
    /// How much of a calculator a widget shows.
    pub enum View("view") {
        /// Everything.
        Full = "full",
        /// The result, and the parameters that `inputs` names.
        Compact = "compact",
        /// Its main table alone: armor by material, the durability matrix, the anvil's steps, a fight's table, or the tooltip card.
        Table = "table",
    }
}

/// Reads the parameters that every widget has. `inputs` may name any number, choice or flag read before it.
pub(super) fn read_view(form: &mut Form) {
    let controls = form.fields.iter().filter(|field| field.kind != FieldKind::Text);
    let controls: Vec<_> = controls.map(|field| field.name.clone()).collect();
    form.param("view").part(Part::View).choice(Choices::all::<View>(), View::Full);
    form.param("inputs").part(Part::View).read(FieldKind::Text, "", &mut |text, _| {
        let mut names = Vec::new();
        for name in entries(text, &[',', ';', ' ']).into_iter().map(normalize) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if names.iter().all(|name| controls.contains(name)) || names == ["none"] {
            Ok(joined(&names.iter().map(String::as_str).collect::<Vec<_>>(), ","))
        } else {
            Err(Error::new(ErrorCode::UnknownField, ""))
        }
    });
}
