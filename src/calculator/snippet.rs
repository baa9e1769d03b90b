//! The parameters of a snippet: its subject, and nothing that could go unnoticed.

use super::grid::Grid;
use super::sweep::is_lacking;
use crate::Id;
use crate::params::minecraft::DIFFICULTY;
use crate::params::view::{SHOW, VIEW};
use crate::params::{Field, LANG, Language, Parameters, Params, Reading, View};

/// Names the subject, and then drops each other parameter whose removal changes nothing that the view shows or offers.
/// Parameters with a fault are returned as they are, so that the fault shows.
pub fn trim_snippet<T: Parameters>(params: &[(String, String)], language: &Language) -> Params {
    let (_, reading) = T::parse(params, language);
    let mut kept = reading.params();
    let is_sound = reading.errors().next().is_none() && Grid::new::<T>(params, language).is_ok();
    // A set-up keeps what its other questions were about, as a stored snippet does.
    let as_stored = [(LANG.text(), "en".into()), (SHOW.name.text(), reading.value(SHOW.name).into())];
    let Some(wanted) =
        views::<T>(&[&as_stored, &kept[..]].concat()).filter(|_| is_sound).map(Iterator::collect::<Vec<_>>)
    else {
        return params.to_vec();
    };
    let is_the_same = |tried: &Params| views::<T>(tried).is_some_and(|views| views.eq(wanted.iter().cloned()));
    let grid = Grid::new::<T>(&kept, &Language::NEUTRAL).map(|grid| grid.axes).unwrap_or_default();
    let is_subject = |field: &Field| {
        let is_on_an_axis = grid.iter().any(|axis| axis.field.name == field.name);
        reading.subjects.contains(&field.name) && field.set_aside_by.is_none() && !is_on_an_axis
    };
    let named = |field: &Field| field.linked.clone().or(is_subject(field).then(|| field.value.clone()));
    let with_subject = reading.fields.iter().filter_map(|field| Some((field.name.clone(), named(field)?))).collect();
    if is_the_same(&with_subject) {
        kept = with_subject;
    }
    // One may be needed only for as long as another is there, as `attack` is beside a threat that it sets aside.
    while let Some(fewer) = (0..kept.len())
        .filter(|&place| !reading.field(&kept[place].0).is_some_and(is_subject))
        .map(|place| [&kept[..place], &kept[place + 1..]].concat())
        .find(is_the_same)
    {
        kept = fewer;
    }
    kept
}

/// What each cell shows and offers. A view with no axes is one cell.
fn views<T: Parameters>(params: &Params) -> Option<impl Iterator<Item = Params> + use<T>> {
    let grid = Grid::new::<T>(params, &Language::NEUTRAL).ok()?;
    let (_, whole) = T::parse(params, &Language::NEUTRAL);
    let has_axes = !grid.axes.is_empty();
    Some(
        (0..grid.size())
            .map(move |place| if has_axes { shown(&grid.cell::<T>(place).1, true) } else { shown(&whole, false) }),
    )
}

fn shown(reading: &Reading, is_a_cell: bool) -> Params {
    // The full view's tables of other attacks go by the difficulty.
    let is_steady = |field: &Field| field.declared == DIFFICULTY.name && reading.value(VIEW.name) == View::Full.id();
    let mut values = Params::new();
    for field in &reading.fields {
        if is_a_cell && is_lacking(field) {
            values.push((field.name.clone(), String::new()));
        } else if field.is_in_view && (field.set_aside_by.is_none() || is_steady(field)) {
            values.push((field.name.clone(), field.in_force().into()));
        }
    }
    let counts = |name: &&String| reading.field(name).is_some_and(|field| field.set_aside_by.is_none());
    let named = reading.subjects.iter().filter(counts).chain(reading.missing.iter().map(|missing| &missing.name));
    values.extend(named.map(|name| (name.clone(), String::new())));
    values
}
