use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::enchantments::Enchantment;
use crate::Id;

/// Some enchantments, without levels. It iterates in the order of a tooltip.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct EnchantmentSet(u64);

impl EnchantmentSet {
    pub const NONE: Self = Self(0);

    pub const fn of(enchantments: &[Enchantment]) -> Self {
        match enchantments {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    pub const fn with(self, enchantment: Enchantment) -> Self {
        Self(self.0 | 1 << enchantment as u32)
    }

    pub const fn without(self, enchantment: Enchantment) -> Self {
        Self(self.0 & !(1 << enchantment as u32))
    }

    pub const fn has(self, enchantment: Enchantment) -> bool {
        self.0 & 1 << enchantment as u32 != 0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Those of them that pass a test.
    pub fn only(self, test: &dyn Fn(Enchantment) -> bool) -> Self {
        let mut kept = Self::NONE;
        for enchantment in self {
            if test(enchantment) {
                kept = kept.with(enchantment);
            }
        }
        kept
    }

    pub fn to_vec(self) -> Vec<Enchantment> {
        self.into_iter().collect()
    }
}

impl BitOr for EnchantmentSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for EnchantmentSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for EnchantmentSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for EnchantmentSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

pub(crate) struct Members(u64);

impl Iterator for Members {
    type Item = Enchantment;

    fn next(&mut self) -> Option<Enchantment> {
        let next = Enchantment::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*next)
    }
}

impl IntoIterator for EnchantmentSet {
    type Item = Enchantment;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self.0)
    }
}
