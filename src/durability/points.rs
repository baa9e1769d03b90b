//! The wear points that it takes to break an item, once Unbreaking has rolled each.

use std::cell::OnceCell;
use std::rc::Rc;

use super::binomial::Window;
use super::cost::ScaledCost;
use super::usage::Life;

/// Their law. It is the same at every percent, so lives that differ in nothing else share one. Its chances may take
/// megabytes, and are worked out when first asked for.
pub(super) struct PointsNeeded {
    usable: u32,
    chance: f64,
    chances: OnceCell<Window>,
    at_most: OnceCell<Vec<f64>>,
}

impl PointsNeeded {
    pub fn of(life: &Life) -> Rc<Self> {
        let (usable, chance) = (life.usable(), life.point_counts.chance());
        Rc::new(Self { usable, chance, chances: OnceCell::new(), at_most: OnceCell::new() })
    }

    pub fn variance(&self) -> f64 {
        f64::from(self.usable) * (1.0 - self.chance) / (self.chance * self.chance)
    }

    pub fn window(&self) -> &Window {
        self.chances.get_or_init(|| Window::trials_until(self.usable, self.chance))
    }

    /// The chance that this many uses deal them.
    pub fn dealt_by(&self, uses: u64, cost: ScaledCost) -> f64 {
        let window = self.window();
        let at_most = self.at_most.get_or_init(|| {
            let mut sums = window.chances.clone();
            for place in 1..sums.len() {
                sums[place] += sums[place - 1];
            }
            sums
        });
        Window::successes(uses, cost.extra.chance()).mean_of(|extras| {
            let Some(place) = (uses * cost.base + extras).checked_sub(window.first) else { return 0.0 };
            if place < at_most.len() as u64 { at_most[place as usize] } else { 1.0 }
        })
    }
}
