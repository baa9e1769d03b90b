use crate::minecraft::wear::Odds;

/// The mod's rule: a use costs `base`, and one more by the odds of `extra`.
#[derive(Clone, Copy)]
pub(super) struct ScaledCost {
    pub base: u64,
    pub extra: Odds,
}

impl ScaledCost {
    pub const PLAIN_PERCENT: u32 = 100;

    pub fn new(amount: u32, percent: u32) -> Self {
        let percent = u64::from(if percent == 0 { Self::PLAIN_PERCENT } else { percent });
        let scaled = u64::from(amount) * u64::from(Self::PLAIN_PERCENT);
        Self { base: scaled / percent, extra: Odds { wins: scaled % percent, of: percent } }
    }

    pub fn mean(self) -> f64 {
        self.base as f64 + self.extra.chance()
    }
}
