use super::language::{Language, find_id};
use crate::{Error, ErrorCode, Id, Result};

/// The ids that a parameter takes.
#[derive(Clone)]
pub struct Choices {
    pub group: &'static str,
    /// Those that count now.
    pub offered: Vec<&'static str>,
    /// Those that count in some edition, or with some item. The ones not offered are set aside, and no error.
    pub known: Vec<&'static str>,
}

impl Choices {
    pub fn of_ids(group: &'static str, ids: Vec<&'static str>) -> Self {
        Self { group, offered: ids.clone(), known: ids }
    }

    pub fn all<T: Id>() -> Self {
        Self::of_ids(T::GROUP, T::IDS.to_vec())
    }

    pub fn offering<T: Id>(is_offered: impl Fn(T) -> bool) -> Self {
        Self { group: T::GROUP, offered: T::ids_where(is_offered), known: T::IDS.to_vec() }
    }

    /// Those that suit a parameter, of which some are on offer.
    pub fn among<T: Id>(suits: impl Fn(T) -> bool, is_offered: impl Fn(T) -> bool) -> Self {
        Self { group: T::GROUP, offered: T::ids_where(|id| suits(id) && is_offered(id)), known: T::ids_where(suits) }
    }

    /// The id that a text names.
    pub fn find(&self, text: &str, language: &Language) -> Result<&'static str> {
        let among = |ids: &[&'static str]| find_id(text, self.group, ids, language).map(|place| ids[place]);
        let exact = self.known.iter().find(|id| **id == text).copied();
        exact
            .or_else(|| among(&self.offered))
            .or_else(|| among(&self.known))
            .ok_or_else(|| Error::new(ErrorCode::UnknownChoice, "").with_choices(self.offered.clone()))
    }
}
