//! The ways in which editions differ. No field has a default, so a new edition states each, or whose it shares.

use super::offer::Offer;
use crate::minecraft::data::mobs::Mob;
use crate::minecraft::data::surfaces::Landing;
use crate::minecraft::data::{consumables, threats};
use crate::minecraft::{
    Consumable, Creature, DamageType, Enchantment, EnchantmentSet, Item, ItemKind, Surface, ThreatKind,
};

pub(crate) struct Rules {
    pub armor: Armor,
    pub protection: Protection,
    pub scaling: Scaling,
    pub helmet: Helmet,
    pub blocking: Blocking,
    pub blows: Blows,
    pub falls: Falls,
    pub blasts: Blasts,
    /// What the first level of Power adds to an arrow's base damage. Each further level adds a half.
    pub first_power_level: f32,
    pub anvil: Anvil,
    pub enchanting: &'static Enchanting,
    pub fights: Fights,
    pub commands: Commands,
    /// Items whose durability is not that of the table in `data`.
    pub other_durabilities: &'static [(Item, u16)],
    pub(super) offer: Offer,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Armor {
    /// Big hits pierce it, and toughness slows that.
    Pierced,
    /// The same formula, but sources differ on whether Breach subtracts or multiplies.
    PiercedWithDisputedBreach,
    /// Each point stops the same share of any hit.
    Flat,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Protection {
    /// Points grow evenly with the level, and all of them count.
    Fixed,
    /// Points grow with the level's square, and each hit rolls how many count.
    Rolled,
}

/// How difficulty changes a hit.
#[derive(Clone, Copy)]
pub(crate) struct Scaling {
    /// Whether Easy can make a small hit larger.
    pub easy_may_raise: bool,
    pub mob: MobTest,
}

/// What must be a mob for a hit to scale.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MobTest {
    /// Whoever sent it.
    Sender,
    /// The thing that touches the player, which an arrow or a potion is not. A blast with an owner asks about the owner.
    Toucher,
}

/// What a helmet does about a block that falls on it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Helmet {
    /// It stops a quarter, and wears as from one more hit.
    Softens,
    /// It stops a quarter, and wears by four to six times the damage.
    SoftensAndCracks,
    /// It stops nothing, and wears as from one more hit unless the hit is ignored.
    OnlyWears,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blocking {
    /// It stops the whole hit.
    Shield,
    /// It stops about half.
    Sword,
    Unknown,
}

/// How a player's melee blow adds up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blows {
    /// A weapon recharges after each.
    Charged,
    /// The same, with a mace's smash summed in `f32`.
    ChargedWithNarrowSmash,
    /// Every click is whole.
    Clicked,
    /// Every click is whole, each level of Strength builds on the last, and a critical hit multiplies all of it.
    Compounded,
}

#[derive(Clone, Copy)]
pub(crate) struct Falls {
    pub count: FallCount,
    /// Surfaces that soften a fall today, and are plain ground here.
    pub plain: &'static [Surface],
}

/// How the game measures a fall.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FallCount {
    /// The whole height counts, and damage rounds down.
    WholeHeight,
    WholeHeightRoundedUp,
    /// It adds up the ticks before the one that lands, in `f64`, and damage rounds up.
    WideTicks,
    /// The same in `f32`.
    NarrowTicks,
}

#[derive(Clone, Copy)]
pub(crate) struct Blasts {
    /// The damage at the centre, for each block of reach.
    pub factor: f64,
    /// Whether damage is cut to an integer, before difficulty.
    pub is_whole: bool,
    pub ratio: Ratio,
}

/// How a blast's distance is divided by its reach.
#[derive(Clone, Copy)]
pub(crate) enum Ratio {
    Wide,
    /// In `f64`, once the distance is rounded to `f32`.
    OfNarrowDistance,
    Narrow,
    /// The distance runs to somewhere between the player's eyes and the near side of their feet.
    FromAnUnknownPoint,
}

/// How an anvil works.
pub(crate) struct Anvil {
    pub prices: AnvilPrices,
    /// Those that conflict with nothing here, and the sets that conflict here and not in 26.2.
    pub without_rivals: EnchantmentSet,
    pub more_rivals: &'static [EnchantmentSet],
    /// Items that another material repairs here. These are from memory, and were not read in the game.
    pub other_repairs: &'static [(Item, &'static [Item])],
    /// Whether a step has a result, and is paid for, though every enchantment on the right is refused.
    pub charges_for_refusals: bool,
    /// Whether a new name alone raises the penalty.
    pub renaming_is_work: bool,
}

/// What an anvil charges for an enchantment.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AnvilPrices {
    /// Its final level, and 1 for each conflict.
    FinalLevel,
    /// Its rise alone, and nothing for a conflict. Impaling is cheaper.
    Rise,
}

/// How an enchanting table and librarians work.
pub(crate) struct Enchanting {
    /// Whether the table's odds, and the books among which a librarian draws, are known.
    pub has_known_odds: bool,
    /// What the table takes today, and refuses here.
    pub refused: &'static [ItemKind],
    /// Those whose ranges end another distance above their start.
    pub other_spans: &'static [(Enchantment, u8)],
    /// Rivals that a pick of an enchantment leaves in the draw, though a pick of theirs strikes it out.
    pub spared_rivals: &'static [(Enchantment, EnchantmentSet)],
    /// A librarian's chance of a book at each rank that can have one, from the first.
    pub book_chances: &'static [f64],
    /// Whether a lectern gives a villager its trades. Otherwise a reroll is a new villager.
    pub has_lecterns: bool,
}

/// What is known of how a fight unfolds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fights {
    Whole,
    /// That of two players. Food heals slowly, no effect waits behind another, and Thorns deals whole points.
    OldDuels,
    /// What recordings show, which leaves out natural healing. Invulnerability frames compare final damage and start again,
    /// absorption adds up, a fire first hurts after a second, and Unbreaking is rolled once for each use.
    Recorded,
    Unknown,
}

/// Where the tables in `data`, which hold 26.2's figures, are wrong for an edition's combat. They stand apart from
/// its [`Rules`], so that a calculator with no combat does not carry them in its wasm file.
pub(crate) struct Differences {
    /// Types that ignore armor here.
    pub unarmored: &'static [DamageType],
    /// Types that no shield stops here.
    pub unshielded: &'static [DamageType],
    /// Types that act as they do today, and the type that the game calls each.
    pub renamed: &'static [(DamageType, DamageType)],
    pub mobs: &'static [(Creature, Mob)],
    pub threats: &'static [(ThreatKind, threats::Facts)],
    pub consumables: &'static [(Consumable, consumables::Facts)],
    pub landings: &'static [(Surface, Landing)],
}

impl Differences {
    pub(super) const NONE: Self = Self {
        unarmored: &[],
        unshielded: &[],
        renamed: &[],
        mobs: &[],
        threats: &[],
        consumables: &[],
        landings: &[],
    };
}

/// How commands are written.
#[derive(Clone, Copy)]
pub(crate) struct Commands {
    pub items: ItemSyntax,
    /// None where no command is known that fills one slot.
    pub slots: Option<SlotSyntax>,
    /// The characters that fit in a chat line, if that is known.
    pub chat_line: Option<u16>,
    /// None before there was a `/damage`.
    pub damage: Option<DamageSyntax>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DamageSyntax {
    /// `damage @p 7.5 mob_attack`, with the name of the game rule for natural healing.
    ByType { healing_rule: &'static str },
    /// `damage @p 7 entity_attack`, for whole amounts alone.
    ByCause,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ItemSyntax {
    /// `diamond_boots 1 29 {ench:[{id:0,lvl:4}]}`
    Numbered,
    /// `diamond_boots{Damage:29,Enchantments:[{id:"protection",lvl:4}]}`
    Tagged,
    /// `diamond_boots[damage=29,enchantments={levels:{protection:4}}]`
    ComponentsWithLevels,
    /// `diamond_boots[damage=29,enchantments={protection:4}]`
    Components,
    /// `diamond_boots 1 29`, with a further command for each enchantment.
    Bare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SlotSyntax {
    /// `replaceitem entity @p slot.weapon`, with no off hand.
    OneHanded,
    /// `replaceitem entity @p slot.weapon.mainhand`
    Prefixed,
    /// `replaceitem entity @p weapon.mainhand`
    Plain,
    /// `item replace entity @p weapon.mainhand with`
    ItemCommand,
}
