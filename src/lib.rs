//! Game calculators: Minecraft armor damage, durability, the anvil, enchanting and fights, and Cyberpunk 2077's true armor tooltip.
//!
//! # How much of a hit gets through?
//!
//! ```
//! use armorlab::armor::{Scenario, armor_damage};
//! use armorlab::minecraft::{Hit, Material, Player};
//!
//! let scenario = Scenario {
//!     defender: Player::wearing(Material::Iron),
//!     hit: Hit { amount: 20.0, ..Hit::default() },
//!     ..Scenario::default()
//! };
//! assert_eq!(armor_damage(&scenario)?.damage, 16.0);
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! # How long does an item last?
//!
//! ```
//! use armorlab::durability::{Usage, item_lifetime};
//! use armorlab::minecraft::Item;
//!
//! let axe = Usage { item: Some(Item::DiamondAxe), percent: 500, ..Usage::default() };
//! assert_eq!(item_lifetime(&axe)?.mean, Some(7805.0));
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! # In which order do I combine my books?
//!
//! ```
//! use armorlab::anvil::{AnvilOrder, anvil_plan};
//! use armorlab::minecraft::{Enchantment, Item, ItemStack};
//!
//! let books = [(Enchantment::Unbreaking, 3), (Enchantment::Mending, 1)];
//! let mut pieces = vec![ItemStack::of(Item::Elytra)];
//! pieces.extend(books.map(|(enchantment, level)| ItemStack::book().with(enchantment, level)));
//! assert_eq!(anvil_plan(&AnvilOrder::default().with_pieces(pieces))?.levels, Some(6));
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! # How likely is this enchantment?
//!
//! ```
//! use armorlab::enchanting::{TableQuestion, table_odds};
//! use armorlab::minecraft::{Enchantment, EnchantmentLevels, Item};
//!
//! let want = EnchantmentLevels::default().with(Enchantment::FeatherFalling, 4);
//! let boots = TableQuestion::default().with_item(Item::DiamondBoots).with_want(want);
//! assert_eq!((1.0 / table_odds(&boots)?.chance).round(), 36.0);
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! # How fast do I kill it?
//!
//! ```
//! use armorlab::fight::{Kill, Victim, time_to_kill};
//! use armorlab::minecraft::{Attacker, Creature, Item};
//!
//! let sword = Attacker::holding(Item::DiamondSword);
//! let kill = Kill::default().with_attacker(sword).with_victim(Victim::default().with_kind(Creature::Enderman));
//! assert_eq!(time_to_kill(&kill).map(|time| (time.hits, time.ticks))?, (Some(6), Some(65)));
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! # What does my Cyberpunk armor block?
//!
//! ```
//! use armorlab::cyberpunk::{Build, GameDifficulty, tooltip_reduction};
//!
//! let build = Build { armor: 1400.0, level: 50, difficulty: GameDifficulty::Hard, ..Build::default() };
//! let tooltip = tooltip_reduction(&build)?;
//! assert_eq!((tooltip.reduction * 1000.0).round(), 573.0);
//! assert_eq!(tooltip.stock_percent, 59);
//! # Ok::<(), armorlab::Error>(())
//! ```
//!
//! [`params`] reads the text of links and forms, and [`export`] writes tables for wikis and spreadsheets.

#[macro_use]
mod shapes;

pub mod anvil;
pub mod armor;
mod bound;
#[doc(hidden)]
pub mod calculator;
pub mod cyberpunk;
pub mod durability;
pub mod enchanting;
mod error;
pub mod export;
pub mod fight;
pub mod kit;
mod limit;
pub mod minecraft;
pub mod params;
mod random;
#[doc(hidden)]
pub mod screens;
mod search;
mod series;
mod text;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
#[doc(hidden)]
pub mod wasm;

pub use bound::Bound;
pub use calculator::Tool;
pub use error::{Error, ErrorCode, Result};
pub use limit::Limit;
pub use series::Series;
pub use shapes::Id;
