const GLOBAL_PERCENT: i64 = 200;

ids! {
    /// A group of items that a game rule covers, each after its parent.
    pub enum Scope("scope"): Option<Scope> {
        Global = "global" => None,
        Weapons = "weapons" => Some(Scope::Global),
        Swords = "swords" => Some(Scope::Weapons),
        Spears = "spears" => Some(Scope::Weapons),
        Tridents = "tridents" => Some(Scope::Weapons),
        Maces = "maces" => Some(Scope::Weapons),
        Bows = "bows" => Some(Scope::Weapons),
        Crossbows = "crossbows" => Some(Scope::Weapons),
        Tools = "tools" => Some(Scope::Global),
        Pickaxes = "pickaxes" => Some(Scope::Tools),
        Axes = "axes" => Some(Scope::Tools),
        Shovels = "shovels" => Some(Scope::Tools),
        Hoes = "hoes" => Some(Scope::Tools),
        Shears = "shears" => Some(Scope::Tools),
        FishingRods = "fishing_rods" => Some(Scope::Tools),
        Brushes = "brushes" => Some(Scope::Tools),
        FlintAndSteel = "flint_and_steel" => Some(Scope::Tools),
        Armor = "armor" => Some(Scope::Global),
        Helmets = "helmets" => Some(Scope::Armor),
        Chestplates = "chestplates" => Some(Scope::Armor),
        Leggings = "leggings" => Some(Scope::Armor),
        Boots = "boots" => Some(Scope::Armor),
        Shields = "shields" => Some(Scope::Global),
        Elytra = "elytra" => Some(Scope::Global),
    }
}

impl Scope {
    /// The scope above it.
    ///
    /// ```
    /// use armorlab::durability::Scope;
    ///
    /// assert_eq!((Scope::Axes.parent(), Scope::Global.parent()), (Some(Scope::Tools), None));
    /// ```
    pub fn parent(self) -> Option<Self> {
        *self.row()
    }

    /// Its percent in a new world. 0 inherits.
    ///
    /// ```
    /// use armorlab::durability::Scope;
    ///
    /// assert_eq!((Scope::Global.default_percent(), Scope::Swords.default_percent()), (200, 0));
    /// ```
    pub fn default_percent(self) -> i64 {
        if self == Self::Global { GLOBAL_PERCENT } else { 0 }
    }

    /// Itself and every scope above it.
    ///
    /// ```
    /// use armorlab::durability::Scope;
    ///
    /// assert_eq!(Scope::Bows.upward().collect::<Vec<_>>(), [Scope::Bows, Scope::Weapons, Scope::Global]);
    /// ```
    pub fn upward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |scope| scope.parent())
    }
}
