//! The steps that a player has ticked off. Each aim has a plan of its own, and so ticks of its own.

use crate::anvil::{Aim, limits};
use crate::params::Part;
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::param::{List, Number, Param, number};
use crate::params::values::{each, read_counted};
use crate::text::{Decimal, Unit, joined};
use crate::{Id, Limit};

/// Such as `levels:1;levels:3`.
pub(super) const TICKED: Param<List> = Param::new("ticked", List(Limit::whole(0.0, 500.0))).feeding(Part::View);
/// The first so many steps, as stored links have it.
pub(super) const DONE: Param<Number> =
    number("done", Limit { min: 0.0, ..limits::PIECES }, Unit::None).feeding(Part::View);

/// Those of one aim.
pub(super) fn read_ticks(form: &mut Form, aim: Aim) -> Vec<u32> {
    let language = form.language;
    let done = form.param(DONE).whole_or(0);
    let read = |text: &str| read_counted(text, &Choices::all::<Aim>(), limits::CHOICES, language);
    let (entries, _) = form.param(TICKED).read("", &|text| each(text, &[';'], read));
    if done > 0 {
        let first = (1..=done).map(|step| joined(&[aim.id(), &Decimal::whole(step.into()).canonical()], ":"));
        let all: Vec<String> = first.chain(entries.iter().map(|entry| entry.text.clone())).collect();
        let all = joined(&all.iter().map(String::as_str).collect::<Vec<_>>(), ";");
        form.spelled_out.extend([(DONE.name.text(), String::new()), (TICKED.name.text(), all)]);
    }
    let of_the_aim = entries.iter().filter(|entry| entry.value.0 == aim.id());
    (1..=done).chain(of_the_aim.map(|entry| entry.value.1 as u32)).collect()
}
