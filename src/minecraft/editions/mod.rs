//! The versions of the game. Each has a file that states its formulas and what it offers, and nothing outside this
//! folder asks which version it has.

mod bedrock;
mod bedrock_threats;
mod java_1_12;
mod java_1_16;
mod java_1_20;
mod java_1_21;
mod java_1_21_10;
mod java_1_21_11;
mod java_1_21_4;
mod java_1_21_5;
mod java_1_21_8;
mod java_1_8;
mod java_26;
mod java_26_3;
mod lookup;
mod offer;
mod rules;

pub(crate) use offer::Feature;
pub(crate) use rules::*;

ids! {
    /// The version of the game whose rules apply.
    #[derive(Default)]
    pub enum Edition("edition") {
        /// Only partly checked.
        Java26_3 = "26.3",
        /// 26.1 and 26.2, which share their arithmetic. It is the default everywhere, and will stay so.
        #[default]
        Java26 = "26.2",
        Java1_21_11 = "1.21.11",
        /// With 1.21.9. Only partly checked.
        Java1_21_10 = "1.21.10",
        /// With 1.21.6 and 1.21.7.
        Java1_21_8 = "1.21.8",
        /// Only partly checked.
        Java1_21_5 = "1.21.5",
        Java1_21_4 = "1.21.4",
        Java1_21 = "1.21.1",
        Java1_20 = "1.20.1",
        Java1_16 = "1.16.5",
        Java1_12 = "1.12.2",
        Java1_8 = "1.8.9",
        /// Its routines are not published, so each result says what it rests on.
        Bedrock = "bedrock",
    }
}

/// Other releases' numbers that name an edition, each with that edition's id.
pub(crate) const OTHER_NUMBERS: [(&str, &str); 7] = [
    ("26.1", "26.2"),
    ("26.1.1", "26.2"),
    ("26.1.2", "26.2"),
    ("1.21.9", "1.21.10"),
    ("1.21.6", "1.21.8"),
    ("1.21.7", "1.21.8"),
    ("1.8", "1.8.9"),
];

impl Edition {
    pub(crate) const fn rules(self) -> &'static Rules {
        match self {
            Self::Java26_3 => &java_26_3::RULES,
            Self::Java26 => &java_26::RULES,
            Self::Java1_21_11 => &java_1_21_11::RULES,
            Self::Java1_21_10 => &java_1_21_10::RULES,
            Self::Java1_21_8 => &java_1_21_8::RULES,
            Self::Java1_21_5 => &java_1_21_5::RULES,
            Self::Java1_21_4 => &java_1_21_4::RULES,
            Self::Java1_21 => &java_1_21::RULES,
            Self::Java1_20 => &java_1_20::RULES,
            Self::Java1_16 => &java_1_16::RULES,
            Self::Java1_12 => &java_1_12::RULES,
            Self::Java1_8 => &java_1_8::RULES,
            Self::Bedrock => &bedrock::RULES,
        }
    }

    const fn unlike_today(self) -> &'static Differences {
        match self {
            Self::Java26_3 | Self::Java26 | Self::Java1_21_11 | Self::Java1_21_4 => &Differences::NONE,
            Self::Java1_21_10 | Self::Java1_21_8 | Self::Java1_21_5 => &java_1_21_10::UNLIKE_TODAY,
            Self::Java1_21 => &java_1_21::UNLIKE_TODAY,
            Self::Java1_20 => &java_1_20::UNLIKE_TODAY,
            Self::Java1_16 => &java_1_16::UNLIKE_TODAY,
            Self::Java1_12 => &java_1_12::UNLIKE_TODAY,
            Self::Java1_8 => &java_1_8::UNLIKE_TODAY,
            Self::Bedrock => &bedrock::UNLIKE_TODAY,
        }
    }

    pub(crate) fn anvil(self) -> &'static Anvil {
        &self.rules().anvil
    }

    pub(crate) fn enchanting(self) -> &'static Enchanting {
        self.rules().enchanting
    }

    pub(crate) fn commands(self) -> Commands {
        self.rules().commands
    }

    pub(crate) fn has_off_hand(self) -> bool {
        self.commands().slots != Some(SlotSyntax::OneHanded)
    }

    pub(crate) fn fights(self) -> Fights {
        self.rules().fights
    }

    /// Whether a player can be played tick by tick against mobs, fire and effects.
    pub(crate) fn has_whole_fights(self) -> bool {
        matches!(self.fights(), Fights::Whole | Fights::Recorded)
    }

    pub(crate) fn has_duels(self) -> bool {
        self.fights() != Fights::Unknown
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

    /// Whether its rules come from recordings and reports, and not from its routines. Results then have a
    /// [`Basis`](super::Basis).
    ///
    /// ```
    /// use armorlab::minecraft::Edition;
    ///
    /// assert_eq!((Edition::Bedrock.is_recorded(), Edition::Java26.is_recorded()), (true, false));
    /// ```
    pub fn is_recorded(self) -> bool {
        self.fights() == Fights::Recorded
    }

    pub(crate) fn rolls_protection(self) -> bool {
        self.rules().protection == Protection::Rolled
    }

    pub(crate) fn has_blocking(self) -> bool {
        self.rules().blocking != Blocking::Unknown
    }

    pub(crate) fn has_toughness(self) -> bool {
        self.rules().armor != Armor::Flat
    }

    pub(crate) fn counts_falls_by_ticks(self) -> bool {
        matches!(self.rules().falls.count, FallCount::WideTicks | FallCount::NarrowTicks)
    }

    pub(crate) fn has_attack_charge(self) -> bool {
        matches!(self.rules().blows, Blows::Charged | Blows::ChargedWithNarrowSmash)
    }
}
