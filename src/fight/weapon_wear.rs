//! How a weapon wears out in a fight.

use macro_rules_attribute::apply;

use crate::minecraft::body::World;
use crate::minecraft::wear::{Cost, Odds};
use crate::minecraft::{Attacker, Edition, Enchantment, Mode};

/// The weapons that a kill wears out. Each that breaks is replaced at once by a new one like it.
#[apply(output)]
#[derive(Copy)]
pub struct Breakage {
    /// How many it takes, with the one in hand.
    pub weapons: u32,
    /// The hits that the one in hand lasts.
    pub first_lasts: u32,
    /// Whether both go by the mean life that Unbreaking gives.
    pub is_mean: bool,
}

/// What is left of a weapon.
#[derive(Clone, Copy)]
pub(super) struct WeaponWear {
    left: u32,
    when_new: u32,
    an_attack: u32,
    unbreaking: u32,
}

impl WeaponWear {
    /// None for a hand or a potion.
    pub fn of(attacker: &Attacker, edition: Edition) -> Option<Self> {
        let weapon = &attacker.weapon;
        // A trident is not thrown on its last point.
        let spared = u32::from(attacker.mode() == Mode::Throw);
        weapon.item.wears().then(|| Self {
            left: weapon.points_to_break(edition).saturating_sub(spared),
            when_new: weapon.with_damage(0).points_to_break(edition) - spared,
            an_attack: Cost::of_attack(attacker.kind()).wear(0.0),
            unbreaking: weapon.level(Enchantment::Unbreaking),
        })
    }

    /// None if the weapon in hand lasts for all of some attacks.
    pub fn breakage(self, attacks: u32) -> Option<Breakage> {
        let odds = Odds::point_counts(self.unbreaking, false);
        let lasts = |points: u32| (u64::from(points) * odds.of).div_ceil(odds.wins * u64::from(self.an_attack)) as u32;
        let (first_lasts, is_mean) = (lasts(self.left), !odds.is_certain());
        let spares = attacks.saturating_sub(first_lasts).div_ceil(lasts(self.when_new));
        (spares > 0).then_some(Breakage { weapons: 1 + spares, first_lasts, is_mean })
    }

    pub fn may_break_within(self, attacks: u32) -> bool {
        attacks * self.an_attack >= self.left
    }

    pub fn is_rolled(self) -> bool {
        self.unbreaking > 0
    }

    pub fn is_spent(self) -> bool {
        self.left == 0
    }

    pub fn renewed(self) -> Self {
        Self { left: self.when_new, ..self }
    }

    pub fn wear(&mut self, world: &mut World) {
        let odds = Odds::point_counts(self.unbreaking, false);
        // Stored seeds rely on each point's being rolled, even once the weapon is spent.
        self.left = self.left.saturating_sub(u32::MAX - world.wear_down(u32::MAX, self.an_attack, odds));
    }
}
