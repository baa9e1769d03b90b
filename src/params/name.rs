//! The names of parameters. Each is written once, where its parameter is declared.

use crate::text::kebab;

/// Whose a parameter is. One reader serves them all, and the owner starts the names.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    You,
    Rival,
    Victim,
    /// The first threat of a fight.
    Threat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Name {
    /// An id's underscores become hyphens.
    base: &'static str,
    /// In place of that, for any owner but the player.
    base_for_others: &'static str,
    /// What a family's name starts with, such as a slot in `head-protection`.
    family: &'static str,
    /// Whether it is the same for every owner.
    is_shared: bool,
}

impl Name {
    pub const fn new(base: &'static str) -> Self {
        Self { base, base_for_others: base, family: "", is_shared: false }
    }

    pub const fn shared(self) -> Self {
        Self { is_shared: true, ..self }
    }

    pub const fn for_others(self, base_for_others: &'static str) -> Self {
        Self { base_for_others, ..self }
    }

    pub const fn in_family(self, family: &'static str) -> Self {
        Self { family, ..self }
    }

    /// As a link holds it for an owner.
    pub fn of(self, owner: Owner) -> String {
        let (prefix, base) = match owner {
            _ if self.is_shared => ("", self.base),
            Owner::You => ("", self.base),
            Owner::Rival => ("rival-", self.base_for_others),
            Owner::Victim => ("victim-", self.base_for_others),
            Owner::Threat => ("threat-", self.base_for_others),
        };
        let hyphen = if self.family.is_empty() { "" } else { "-" };
        let mut name = String::with_capacity(prefix.len() + self.family.len() + 1 + base.len());
        for part in [prefix, self.family, hyphen, base] {
            name.push_str(part);
        }
        if name.contains('_') { kebab(&name) } else { name }
    }

    /// As a link holds it for the player.
    pub fn text(self) -> String {
        self.of(Owner::You)
    }
}
