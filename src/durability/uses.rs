//! How each kind of item is used, and which of the mod's rules cover it.

use super::Scope;
use crate::minecraft::wear::Cost::{self, Blocked, Fixed, QuarterOfHit, WholeHit};
use crate::minecraft::{Edition, Item, ItemKind};

ids! {
    /// A way of using an item, which decides the wear.
    pub enum Use("use") {
        BreakBlock = "break_block",
        HitEntity = "hit_entity",
        StripScrapeOrUnwax = "strip_scrape_or_unwax",
        MakePathOrDouseCampfire = "make_path_or_douse_campfire",
        Till = "till",
        Lunge = "lunge",
        Hit = "hit",
        ThornsTrigger = "thorns_trigger",
        SoulSpeedTrigger = "soul_speed_trigger",
        Glide = "glide",
        Block = "block",
        ThrowOrRiptide = "throw_or_riptide",
        Shoot = "shoot",
        ShootArrow = "shoot_arrow",
        ShootFirework = "shoot_firework",
        Catch = "catch",
        ReelFromGround = "reel_from_ground",
        ReelItem = "reel_item",
        ReelEntity = "reel_entity",
        ReelNothing = "reel_nothing",
        Shear = "shear",
        Ignite = "ignite",
        FinishBlock = "finish_block",
        BrushArmadillo = "brush_armadillo",
        Boost = "boost",
    }
}

const WEAPON_ATTACK: Cost = Cost::of_attack(ItemKind::Sword);
const TOOL_ATTACK: Cost = Cost::of_attack(ItemKind::Axe);

struct Family {
    /// The narrowest that covers it.
    scope: Scope,
    /// The most common first.
    uses: &'static [(Use, Cost)],
}

fn family(item: Item) -> Family {
    match item.kind() {
        ItemKind::Pickaxe => {
            Family { scope: Scope::Pickaxes, uses: &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, TOOL_ATTACK)] }
        }
        ItemKind::Axe => Family {
            scope: Scope::Axes,
            uses: &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, TOOL_ATTACK), (Use::StripScrapeOrUnwax, Fixed(1))],
        },
        ItemKind::Shovel => Family {
            scope: Scope::Shovels,
            uses: &[
                (Use::BreakBlock, Fixed(1)),
                (Use::HitEntity, TOOL_ATTACK),
                (Use::MakePathOrDouseCampfire, Fixed(1)),
            ],
        },
        ItemKind::Hoe => Family {
            scope: Scope::Hoes,
            uses: &[(Use::BreakBlock, Fixed(1)), (Use::HitEntity, TOOL_ATTACK), (Use::Till, Fixed(1))],
        },
        ItemKind::Sword => {
            Family { scope: Scope::Swords, uses: &[(Use::HitEntity, WEAPON_ATTACK), (Use::BreakBlock, Fixed(2))] }
        }
        ItemKind::Spear => {
            Family { scope: Scope::Spears, uses: &[(Use::HitEntity, WEAPON_ATTACK), (Use::Lunge, Fixed(1))] }
        }
        ItemKind::Helmet => {
            Family { scope: Scope::Helmets, uses: &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))] }
        }
        ItemKind::Chestplate => {
            Family { scope: Scope::Chestplates, uses: &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))] }
        }
        ItemKind::Leggings => {
            Family { scope: Scope::Leggings, uses: &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2))] }
        }
        ItemKind::Boots => Family {
            scope: Scope::Boots,
            uses: &[(Use::Hit, QuarterOfHit), (Use::ThornsTrigger, Fixed(2)), (Use::SoulSpeedTrigger, Fixed(1))],
        },
        ItemKind::Elytra => Family { scope: Scope::Elytra, uses: &[(Use::Glide, Fixed(1))] },
        ItemKind::Shield => Family { scope: Scope::Shields, uses: &[(Use::Block, Blocked)] },
        ItemKind::Mace => {
            Family { scope: Scope::Maces, uses: &[(Use::HitEntity, WEAPON_ATTACK), (Use::BreakBlock, Fixed(2))] }
        }
        ItemKind::Trident => Family {
            scope: Scope::Tridents,
            uses: &[(Use::HitEntity, WEAPON_ATTACK), (Use::BreakBlock, Fixed(2)), (Use::ThrowOrRiptide, WEAPON_ATTACK)],
        },
        ItemKind::Bow => Family { scope: Scope::Bows, uses: &[(Use::Shoot, WEAPON_ATTACK)] },
        ItemKind::Crossbow => Family {
            scope: Scope::Crossbows,
            uses: &[(Use::ShootArrow, WEAPON_ATTACK), (Use::ShootFirework, Fixed(3))],
        },
        ItemKind::FishingRod => Family {
            scope: Scope::FishingRods,
            uses: &[
                (Use::Catch, Fixed(1)),
                (Use::ReelFromGround, Fixed(2)),
                (Use::ReelItem, Fixed(3)),
                (Use::ReelEntity, Fixed(5)),
                (Use::ReelNothing, Fixed(0)),
            ],
        },
        ItemKind::Shears => {
            Family { scope: Scope::Shears, uses: &[(Use::BreakBlock, Fixed(1)), (Use::Shear, Fixed(1))] }
        }
        ItemKind::FlintAndSteel => Family { scope: Scope::FlintAndSteel, uses: &[(Use::Ignite, Fixed(1))] },
        ItemKind::Brush => {
            Family { scope: Scope::Brushes, uses: &[(Use::FinishBlock, Fixed(1)), (Use::BrushArmadillo, Fixed(16))] }
        }
        ItemKind::CarrotOnAStick => Family { scope: Scope::Tools, uses: &[(Use::Boost, Fixed(7))] },
        ItemKind::WarpedFungusOnAStick => Family { scope: Scope::Tools, uses: &[(Use::Boost, Fixed(1))] },
        ItemKind::WolfArmor => Family { scope: Scope::Armor, uses: &[(Use::Hit, WholeHit)] },
        _ => Family { scope: Scope::Global, uses: &[] },
    }
}

impl Scope {
    /// The narrowest scope of game rules that covers an item.
    ///
    /// ```
    /// use armorlab::{durability::Scope, minecraft::Item};
    ///
    /// assert_eq!(Scope::of(Item::IronHoe), Scope::Hoes);
    /// ```
    pub fn of(item: Item) -> Self {
        family(item).scope
    }
}

impl Item {
    pub(crate) fn has_known_wear(self, edition: Edition) -> bool {
        let is_unrecorded = edition.is_recorded() && self == Self::WolfArmor;
        self.exists_in(edition) && !is_unrecorded && Use::usual_for(self).is_some_and(|kind| kind.is_in(edition))
    }
}

impl Use {
    /// Whether its wear is known in an edition.
    pub(crate) fn is_in(self, edition: Edition) -> bool {
        !edition.is_recorded()
            || matches!(self, Self::BreakBlock | Self::HitEntity | Self::Hit | Self::Shear | Self::Ignite)
    }

    /// An item's most common use, if it wears.
    ///
    /// ```
    /// use armorlab::{durability::Use, minecraft::Item};
    ///
    /// assert_eq!([Item::Elytra, Item::Compass].map(Use::usual_for), [Some(Use::Glide), None]);
    /// ```
    pub fn usual_for(item: Item) -> Option<Self> {
        family(item).uses.first().map(|&(kind, _)| kind)
    }

    /// Whether an item can be used in this way.
    ///
    /// ```
    /// use armorlab::{durability::Use, minecraft::Item};
    ///
    /// assert!(Use::Till.suits(Item::IronHoe) && !Use::Till.suits(Item::IronAxe));
    /// ```
    pub fn suits(self, item: Item) -> bool {
        self.cost(item).is_some()
    }

    pub(super) fn cost(self, item: Item) -> Option<Cost> {
        family(item).uses.iter().find(|(kind, _)| *kind == self).map(|&(_, cost)| cost)
    }
}
