use macro_rules_attribute::apply;

ids! {
    /// Where a piece is worn.
    pub enum Slot("slot") {
        Head = "head",
        Chest = "chest",
        Legs = "legs",
        Feet = "feet",
    }
}

/// A value for each of the four slots.
#[apply(output)]
#[derive(Copy, Default)]
pub struct PerSlot<T> {
    /// The helmet's.
    pub head: T,
    /// The chestplate's.
    pub chest: T,
    /// The leggings'.
    pub legs: T,
    /// The boots'.
    pub feet: T,
}

impl<T: Copy> PerSlot<T> {
    /// Fills the slots from head to feet.
    ///
    /// ```
    /// use armorlab::minecraft::{Material, PerSlot};
    ///
    /// let points = PerSlot::from_fn(|slot| Material::Iron.piece(slot).map_or(0, |item| item.defense()));
    /// assert_eq!((points.head, points.chest, points.legs, points.feet), (2, 6, 5, 2));
    /// ```
    pub fn from_fn(mut value: impl FnMut(Slot) -> T) -> Self {
        Self { head: value(Slot::Head), chest: value(Slot::Chest), legs: value(Slot::Legs), feet: value(Slot::Feet) }
    }

    /// One slot's value.
    ///
    /// ```
    /// use armorlab::minecraft::{PerSlot, Slot};
    ///
    /// assert!(PerSlot::from_fn(|slot| slot == Slot::Feet).get(Slot::Feet));
    /// ```
    pub fn get(&self, slot: Slot) -> T {
        [self.head, self.chest, self.legs, self.feet][slot as usize]
    }
}
