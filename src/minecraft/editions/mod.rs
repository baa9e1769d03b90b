//! The versions of the game. Each has a file that states its formulas and what it offers, and nothing outside this
//! folder asks which version it has.

mod bedrock;
mod java_1_12;
mod java_1_16;
mod java_1_20;
mod java_1_21;
mod java_1_8;
mod java_26;
mod lookup;
mod offer;
mod rules;

pub(crate) use offer::Feature;
pub(crate) use rules::*;

ids! {
    /// The version of the game whose rules apply.
    #[derive(Default)]
    pub enum Edition("edition") {
        /// 26.1 and 26.2, which share their arithmetic. It is the default everywhere, and will stay so.
        #[default]
        Java26 = "26.2",
        Java1_21 = "1.21.1",
        Java1_20 = "1.20.1",
        Java1_16 = "1.16.5",
        Java1_12 = "1.12.2",
        Java1_8 = "1.8.9",
        /// An estimate, since its routines are not published.
        Bedrock = "bedrock",
    }
}

/// Other releases' numbers that name an edition, each with that edition's id.
pub(crate) const OTHER_NUMBERS: [(&str, &str); 2] = [("1.8", "1.8.9"), ("26.1", "26.2")];

impl Edition {
    pub(crate) const fn rules(self) -> &'static Rules {
        match self {
            Self::Java26 => &java_26::RULES,
            Self::Java1_21 => &java_1_21::RULES,
            Self::Java1_20 => &java_1_20::RULES,
            Self::Java1_16 => &java_1_16::RULES,
            Self::Java1_12 => &java_1_12::RULES,
            Self::Java1_8 => &java_1_8::RULES,
            Self::Bedrock => &bedrock::RULES,
        }
    }

    pub(crate) fn anvil(self) -> &'static Anvil {
        &self.rules().anvil
    }

    pub(crate) fn fights(self) -> Fights {
        self.rules().fights
    }

    pub(crate) fn has_whole_fights(self) -> bool {
        self.fights() == Fights::Whole
    }

    pub(crate) fn has_duels(self) -> bool {
        matches!(self.fights(), Fights::Whole | Fights::OldDuels)
    }

    /// Whether a player blocks with a shield, and not with a sword.
    ///
    /// ```
    /// use armorlab::minecraft::Edition;
    ///
    /// assert_eq!((Edition::Java26.has_shields(), Edition::Java1_8.has_shields()), (true, false));
    /// ```
    pub fn has_shields(self) -> bool {
        self.rules().blocking == Blocking::Shield
    }

    /// Whether its figures are estimates, good to one decimal at most.
    ///
    /// ```
    /// use armorlab::minecraft::Edition;
    ///
    /// assert_eq!((Edition::Bedrock.is_estimate(), Edition::Java26.is_estimate()), (true, false));
    /// ```
    pub fn is_estimate(self) -> bool {
        self.rules().armor == Armor::PiercedInUnknownOrder
    }

    pub(crate) fn rolls_protection(self) -> bool {
        self.rules().protection == Protection::Rolled
    }

    pub(crate) fn has_blocking(self) -> bool {
        self.rules().blocking != Blocking::Unknown
    }

    pub(crate) fn has_difficulty(self) -> bool {
        self.rules().scaling.mob != MobTest::Unknown
    }

    pub(crate) fn has_toughness(self) -> bool {
        self.rules().armor != Armor::Flat
    }

    pub(crate) fn counts_falls_by_ticks(self) -> bool {
        self.rules().falls.count != FallCount::WholeHeight
    }

    pub(crate) fn has_attack_charge(self) -> bool {
        matches!(self.rules().blows, Blows::Charged | Blows::ChargedWithNarrowSmash)
    }
}
