mod advice;
mod attacks;
mod bedrock;
mod cases;
mod defenses;
mod legacy;
mod properties;
mod readings;
mod survival;
mod threats;
mod versions;

use armorlab::armor::*;

fn set(material: Material, enchantments: [(Enchantment, u32); 4]) -> Defender {
    let piece = |slot: Slot| Piece::of(material).with(enchantments[slot as usize].0, enchantments[slot as usize].1);
    Defender::default().with_pieces(PerSlot::from_fn(piece))
}

fn protected(material: Material) -> Defender {
    set(material, [(Enchantment::Protection, 4); 4])
}

/// Twenty points against falls.
fn feathered() -> Defender {
    let defender = protected(Material::Diamond);
    Defender {
        feet: Piece::of(Material::Diamond).with(Enchantment::FeatherFalling, 4),
        legs: Piece::of(Material::Diamond),
        ..defender
    }
}

fn hit(amount: f32, kind: DamageType) -> Hit {
    Hit { amount, kind, ..Hit::default() }
}

fn take(defender: &Defender, hit: Hit) -> Damage {
    armor_damage(&Scenario { defender: *defender, hit, ..Scenario::default() }).unwrap()
}

fn melee(defender: &Defender, amount: f32) -> f32 {
    take(defender, hit(amount, DamageType::PlayerAttack)).damage
}

fn meeting(defender: &Defender, attack: Attack) -> Encounter {
    Encounter { defender: *defender, attack, ..Encounter::default() }
}

fn face(defender: &Defender, attack: Attack) -> Survival {
    armorlab::armor::survival(&meeting(defender, attack)).unwrap()
}

fn amount(attack: Attack) -> f32 {
    face(&Defender::default(), attack).amount
}

fn fall(height: f64) -> Attack {
    Attack::Fall(Fall { height, ..Fall::default() })
}
