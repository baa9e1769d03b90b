mod advice;
mod attacks;
mod cases;
mod crashes;
mod defenses;
mod legacy;
mod properties;
mod readings;
mod survival;
mod threats;
mod versions;
mod whole_event;

use armorlab::armor::*;
use armorlab::minecraft::Enchantment::{Breach, Density, Sharpness};
use armorlab::minecraft::*;

/// Short ways to vary an attacker.
trait Varied {
    fn enchanted(self, enchantment: Enchantment, level: u32) -> Self;
    fn strengthened(self, level: u32) -> Self;
    fn weakened(self, level: u32) -> Self;
}

impl Varied for Attacker {
    fn enchanted(self, enchantment: Enchantment, level: u32) -> Self {
        self.with_weapon(self.weapon.with(enchantment, level))
    }

    fn strengthened(self, level: u32) -> Self {
        self.with_effects(self.effects.with_strength(level))
    }

    fn weakened(self, level: u32) -> Self {
        self.with_effects(self.effects.with_weakness(level))
    }
}

fn worn(material: Material, slot: Slot) -> ItemStack {
    *Gear::of(material).get(slot)
}

fn spear_charge(weapon: Item, speed: f64) -> Attacker {
    Attacker::holding(weapon).with_mode(Mode::Charge).with_speed(speed)
}

fn set(material: Material, enchantments: [(Enchantment, u32); 4]) -> Player {
    let piece = |slot: Slot| worn(material, slot).with(enchantments[slot as usize].0, enchantments[slot as usize].1);
    Gear::from_fn(piece).into()
}

fn protected(material: Material) -> Player {
    set(material, [(Enchantment::Protection, 4); 4])
}

/// Twenty points against falls.
fn feathered() -> Player {
    let defender = protected(Material::Diamond);
    Player {
        gear: Gear {
            feet: ItemStack::of(Item::DiamondBoots).with(Enchantment::FeatherFalling, 4),
            legs: ItemStack::of(Item::DiamondLeggings),
            ..defender.gear
        },
        ..defender
    }
}

fn hit(amount: f32, kind: DamageType) -> Hit {
    Hit { amount, kind, ..Hit::default() }
}

fn take(defender: &Player, hit: Hit) -> Damage {
    armor_damage(&Scenario { defender: *defender, hit, ..Scenario::default() }).unwrap()
}

fn melee(defender: &Player, amount: f32) -> f32 {
    take(defender, hit(amount, DamageType::PlayerAttack)).damage
}

fn meeting(defender: &Player, attack: Attack) -> Encounter {
    Encounter { defender: *defender, attack, ..Encounter::default() }
}

fn face(defender: &Player, attack: Attack) -> Survival {
    armorlab::armor::survival(&meeting(defender, attack)).unwrap()
}

fn amount(attack: Attack) -> f32 {
    face(&Player::default(), attack).amount
}

fn fall(height: f64) -> Attack {
    Attack::Fall(Fall { height, ..Fall::default() })
}
