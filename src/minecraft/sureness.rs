//! How sure a figure is, in an edition whose routines are not published.

use super::attack::Strike;
use super::data::damage_types::FALL;
use super::steps::Target;
use super::{Attack, Basis, DamageType, Difficulty, Enchantment, Surface};

/// No recording has more protection points than four pieces of Protection IV.
const MOST_MEASURED_POINTS: u32 = 16;

impl Basis {
    fn measured_if(is_measured: bool) -> Self {
        if is_measured { Self::Measured } else { Self::Reported }
    }
}

impl Target<'_> {
    /// None in an edition whose routines were read.
    pub fn basis(&self, attack: &Attack, strike: &Strike) -> Option<Basis> {
        self.edition.is_recorded().then(|| self.basis_of_attack(attack, strike).max(self.basis_of_defenses(strike)))
    }

    fn basis_of_attack(&self, attack: &Attack, strike: &Strike) -> Basis {
        match attack {
            Attack::Threat(threat) => self.edition.threat(threat.kind).basis.on(self.difficulty),
            Attack::Hit(hit) => {
                let is_scaled = hit.scales_with_difficulty(self.edition) && self.difficulty != Difficulty::Normal;
                Basis::measured_if(!is_scaled && hit.breach == 0)
            }
            Attack::Weapon(attacker) => {
                let (effects, weapon) = (attacker.effects, &attacker.weapon);
                let slays = weapon.level(Enchantment::Smite) + weapon.level(Enchantment::BaneOfArthropods) > 0;
                let is_one_weakness_at_most = effects.weakness + effects.strength.min(effects.weakness) <= 1;
                Basis::measured_if(!self.is_disputed(strike) && !slays && is_one_weakness_at_most)
            }
            Attack::Fall(fall) => Basis::measured_if(
                fall.jump_boost == 0 && !matches!(fall.surface, Surface::HoneyBlock | Surface::Stalagmite),
            ),
            Attack::Explosion(_) | Attack::Crash(_) => Basis::Reported,
        }
    }

    /// Armor and Protection were measured against blows alone, and Feather Falling against falls.
    fn basis_of_defenses(&self, strike: &Strike) -> Basis {
        let kind = strike.hit.kind;
        let points = self.totals.points(kind);
        let is_measured = if kind.is_a_blow() {
            points <= MOST_MEASURED_POINTS
        } else {
            let counts_armor = self.armor() > 0.0 && !kind.bypasses_armor(self.edition);
            let has_protection = self.totals.points(DamageType::MobAttack) > 0;
            !counts_armor && (points == 0 || (kind.has_any(FALL) && !has_protection))
        };
        Basis::measured_if(is_measured && self.defender.absorption == 0.0)
    }
}
