//! Mending, for the only Mending item in hand or worn.

use macro_rules_attribute::apply;

use super::limits;
use crate::durability::{Usage, Use};
use crate::minecraft::checks::check_offered;
use crate::minecraft::editions::Feature;
use crate::minecraft::{Edition, Enchantment, Item, ItemKind, ItemStack};
use crate::{ErrorCode, Id, Result};

const DURABILITY_A_POINT: u32 = 2;

ids! {
    /// Something that gives experience. The row is its mean points.
    pub enum PointSource("source"): f64 {
        CoalOre = "coal_ore" => 1.0,
        RedstoneOre = "redstone_ore" => 3.0,
        LapisOre = "lapis_ore" => 3.5,
        DiamondOre = "diamond_ore" => 5.0,
        NetherQuartzOre = "nether_quartz_ore" => 3.5,
        NetherGoldOre = "nether_gold_ore" => 0.5,
        Sculk = "sculk" => 1.0,
        AdultAnimal = "adult_animal" => 2.0,
        Zombie = "zombie" => 5.0,
        Blaze = "blaze" => 10.0,
        Fishing = "fishing" => 3.5,
        Trade = "trade" => 4.5,
        ExperienceBottle = "experience_bottle" => 7.0,
    }
}

impl PointSource {
    /// The source that a player meets in an item's use. Where the use leads to none, a bottle.
    pub(crate) fn usual_for(item: Option<Item>, kind: Option<Use>) -> Self {
        match kind {
            Some(Use::BreakBlock) if item.is_some_and(|item| item.kind() == ItemKind::Pickaxe) => Self::CoalOre,
            Some(Use::Catch) => Self::Fishing,
            Some(Use::HitEntity | Use::Hit | Use::Block | Use::Shoot | Use::ShootArrow) => Self::Zombie,
            _ => Self::ExperienceBottle,
        }
    }
}

/// An item, and the orbs that its holder picks up.
///
/// ```
/// use armorlab::anvil::{Orbs, mend};
/// use armorlab::minecraft::{Enchantment::Mending, Item, ItemStack};
///
/// let elytra = ItemStack::of(Item::Elytra).with(Mending, 1).with_damage(100);
/// assert_eq!(mend(&Orbs::default().with_piece(elytra).with_orbs(vec![7, 3]))?.result.damage, 80);
/// # Ok::<(), armorlab::Error>(())
/// ```
#[apply(input)]
#[derive(Default)]
#[non_exhaustive]
pub struct Orbs {
    /// By default `26.2`, the only one whose Mending is known.
    pub edition: Edition,
    /// The item.
    pub piece: ItemStack,
    /// The points of each orb, in order.
    pub orbs: Vec<u32>,
}

setters!(Orbs { with_edition -> edition: Edition, with_piece -> piece: ItemStack, with_orbs -> orbs: Vec<u32> });

/// An item after some orbs.
#[apply(output)]
pub struct Mended {
    /// The item.
    pub result: ItemStack,
    /// The points that are left for the player.
    pub points: u32,
}

/// Lets some orbs mend an item, if it has Mending.
///
/// ```
/// use armorlab::anvil::{Orbs, mend};
/// use armorlab::minecraft::{Enchantment::Mending, Item, ItemStack};
///
/// let bow = ItemStack::of(Item::Bow).with(Mending, 1);
/// let mended = mend(&Orbs::default().with_piece(bow.with_damage(13)).with_orbs(vec![7]))?;
/// assert_eq!((mended.result, mended.points), (bow, 1));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// The item is not known, or a figure is outside [`limits`].
pub fn mend(Orbs { edition, piece, orbs }: &Orbs) -> Result<Mended> {
    check_offered("edition", *edition, |edition| edition.has(Feature::Repairs))?;
    piece.check(*edition).map_err(|error| error.inside("piece"))?;
    limits::ORBS.check_size("orbs", orbs.len(), ErrorCode::TooMany)?;
    let mut mended = Mended { result: *piece, points: 0 };
    for (place, &orb) in orbs.iter().enumerate() {
        limits::ORB.check("", orb).map_err(|error| error.inside_list("orbs", place))?;
        let has_mending = piece.level(Enchantment::Mending) > 0;
        let repaired = if has_mending { mended.result.damage.min(DURABILITY_A_POINT * orb) } else { 0 };
        mended.result.damage -= repaired;
        // An odd last point of damage is free.
        mended.points += orb - repaired / DURABILITY_A_POINT;
    }
    Ok(mended)
}

/// What one source of experience does for an item.
#[apply(output)]
pub struct SourceRow {
    /// The source.
    pub source: PointSource,
    /// Its mean points.
    pub points: f64,
    /// The uses that those pay for. None if the item never wears.
    pub uses: Option<f64>,
    /// Whether one for each use keeps the item whole in the long run.
    pub keeps_up: bool,
}

/// The experience that an item with Mending needs. All are means: a long dry spell still breaks it.
#[apply(output)]
pub struct MendingNeeds {
    /// The durability that a use costs, after the mod and Unbreaking.
    pub wear: f64,
    /// The points that pay for one use.
    pub points_a_use: f64,
    /// Common ores, mobs and other sources.
    pub sources: Vec<SourceRow>,
    /// The points that mend it from the durability that it has left. None for a custom item.
    pub points_now: Option<u32>,
    /// The bottles o' enchanting that give those.
    pub bottles_now: Option<u32>,
}

/// Tells whether Mending keeps up with a use.
///
/// ```
/// use armorlab::anvil::mending_needs;
/// use armorlab::durability::Usage;
/// use armorlab::minecraft::Item;
///
/// let pickaxe = Usage { item: Some(Item::DiamondPickaxe), unbreaking: 3, percent: 200, ..Usage::default() };
/// assert_eq!(mending_needs(&pickaxe)?.points_a_use, 0.0625);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`item_lifetime`](crate::durability::item_lifetime).
pub fn mending_needs(usage: &Usage) -> Result<MendingNeeds> {
    check_offered("edition", usage.edition, |edition| edition.has(Feature::Repairs))?;
    let damage = usage.item.map(|item| item.durability().saturating_sub(usage.durability.unwrap_or(u32::MAX)));
    Ok(MendingNeeds::of(usage.mean_wear()?, damage))
}

impl MendingNeeds {
    pub(crate) fn of(wear: f64, damage: Option<u32>) -> Self {
        let points_a_use = wear / f64::from(DURABILITY_A_POINT);
        let row = |&source: &PointSource| {
            let points = *source.row();
            SourceRow {
                source,
                points,
                uses: (wear > 0.0).then(|| points / points_a_use),
                keeps_up: points > points_a_use,
            }
        };
        let points_now = damage.map(|damage| damage.div_ceil(DURABILITY_A_POINT));
        Self {
            wear,
            points_a_use,
            sources: PointSource::ALL.iter().map(row).collect(),
            points_now,
            bottles_now: points_now
                .map(|points| (f64::from(points) / PointSource::ExperienceBottle.row()).ceil() as u32),
        }
    }
}
