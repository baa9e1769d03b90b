//! The versions of the game. Each has a file that states its formulas and what it offers, and nothing outside this
//! folder asks which version it has.

mod bedrock;
mod java_1_12;
mod java_1_16;
mod java_1_20;
mod java_1_21;
mod java_1_8;
mod java_26;
mod offer;
mod rules;

pub(crate) use offer::Feature;
pub(crate) use rules::*;

use crate::Id;

ids! {
    /// The version of the game whose rules apply.
    pub enum Edition("edition") {
        /// 26.1 and 26.2, which share their arithmetic. It is the default everywhere, and will stay so.
        Java26 = "26.2",
        Java1_8 = "1.8.9",
        Java1_21 = "1.21.1",
        Java1_20 = "1.20.1",
        Java1_16 = "1.16.5",
        Java1_12 = "1.12.2",
        /// An estimate, since its routines are not published.
        Bedrock = "bedrock",
    }
}

impl Edition {
    /// The order in which lists show them. [`ALL`](crate::Id::ALL) is that in which they were added.
    pub const LISTED: &[Self] =
        &[Self::Java26, Self::Java1_21, Self::Java1_20, Self::Java1_16, Self::Java1_12, Self::Java1_8, Self::Bedrock];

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

    pub(crate) fn anvil(self) -> Option<AnvilPrices> {
        // Worked out as the crate compiles, so that the anvil's wasm file holds no edition's other rules.
        const PRICES: [Option<AnvilPrices>; Edition::ALL.len()] = {
            let mut prices = [None; Edition::ALL.len()];
            let mut place = 0;
            while place < prices.len() {
                prices[place] = Edition::ALL[place].rules().anvil;
                place += 1;
            }
            prices
        };
        PRICES[self as usize]
    }

    pub(crate) fn fights(self) -> Fights {
        self.rules().fights
    }

    /// Whether it has the combat of today: toughness, shields, totems and Protection that is not random.
    ///
    /// ```
    /// use armorlab::armor::Edition;
    ///
    /// assert_eq!((Edition::Java1_12.is_modern(), Edition::Java1_8.is_modern()), (true, false));
    /// ```
    pub fn is_modern(self) -> bool {
        self.has_toughness() && self.has_shields()
    }

    /// Whether a player blocks with a shield, and not with a sword.
    ///
    /// ```
    /// use armorlab::armor::Edition;
    ///
    /// assert_eq!((Edition::Java26.has_shields(), Edition::Java1_8.has_shields()), (true, false));
    /// ```
    pub fn has_shields(self) -> bool {
        self.rules().blocking == Blocking::Shield
    }

    /// Whether its figures are estimates, good to one decimal at most.
    ///
    /// ```
    /// use armorlab::armor::Edition;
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
