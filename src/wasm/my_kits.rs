//! What the site's pages do with saved kits.

#![allow(clippy::missing_errors_doc, reason = "each fails only for a tool that does not exist")]

use js_sys::Object;

use super::widget::pairs;
use super::{Answer, answer_widget};
use crate::calculator::{Calculator, Job, Tool};
use crate::params::kit::Saved;
use crate::params::{KitState, KitUse, Params};
use crate::{Error, ErrorCode, Id, Result};

/// A kit's parameters, and a page's.
struct Using(Params, Params);
struct Saving(Option<Params>, Params);

impl Job for Using {
    type Output = Vec<KitUse>;

    fn run<C: Calculator>(self) -> Vec<KitUse> {
        KitState::uses_on::<C>(&self.0, &self.1)
    }
}

impl Job for Saving {
    type Output = Saved;

    fn run<C: Calculator>(self) -> Saved {
        KitState::saved_from::<C>(self.0.as_deref(), &self.1)
    }
}

fn tool_named(id: &str) -> Result<Tool> {
    Tool::from_id(id).ok_or_else(|| Error::new(ErrorCode::UnknownChoice, "tool"))
}

/// See [`KitState::uses_on`].
pub fn uses_of_kit(tool: &str, kit: &Object, page: &Object) -> Answer {
    answer_widget(tool_named(tool).map(|tool| tool.run(Using(pairs(kit), pairs(page)))))
}

/// See [`KitState::saved_from`].
pub fn save_to_kit(tool: &str, kit: Option<&Object>, page: &Object) -> Answer {
    answer_widget(tool_named(tool).map(|tool| tool.run(Saving(kit.map(pairs), pairs(page)))))
}

/// See [`KitState::tidied`].
pub fn tidy_kit(kit: &Object) -> Answer {
    answer_widget(Ok(KitState::tidied(&pairs(kit))))
}
