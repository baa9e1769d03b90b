//! Text to checked input and back: the one parser for links, attributes and form fields.
//!
//! ```
//! use armorlab::armor::survival;
//! use armorlab::params::{ArmorInput, Language};
//!
//! let params = [("material", "Iron"), ("damage", "20,0")].map(|(name, text)| (name.into(), text.into()));
//! let (input, reading) = ArmorInput::read(&params, &Language::NEUTRAL);
//! assert_eq!(survival(&input.encounter)?.worst.damage, 16.0);
//! assert_eq!(reading.params(), [("material".into(), "iron".into()), ("damage".into(), "20".into())]);
//! # Ok::<(), armorlab::Error>(())
//! ```

mod anvil;
mod armor;
mod axis;
mod choices;
mod counted;
mod durability;
mod edit;
mod fight;
mod form;
mod gear;
mod names;
mod param;
mod reading;
mod tooltip;
mod view;
mod words;

pub use anvil::AnvilInput;
#[doc(hidden)]
pub use anvil::{AnvilState, HeldPiece};
pub use armor::ArmorInput;
pub(crate) use armor::THREAT_DETAILS;
#[doc(hidden)]
pub use armor::{ArmorState, AttackChoice, ComparedSet, ListedGoal, OwnedPiece, Source};
#[doc(hidden)]
pub use axis::Axis;
pub(crate) use axis::read_axis;
pub use durability::DurabilityInput;
pub(crate) use durability::changes_to_load;
#[doc(hidden)]
pub use edit::Editor;
pub use fight::{FightInput, FightQuestion};
#[doc(hidden)]
pub use fight::{FightState, OwnedWeapon};
pub(crate) use fight::{PRESETS, rearmed, write_weapon};
pub(crate) use gear::{changes_to_enchant, changes_to_wear};
pub use names::Language;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) use names::find_id;
pub use reading::{Field, FieldKind, Part, Reading};
pub use tooltip::TooltipInput;
pub use view::{Show, Tool, View};

pub use crate::text::read_number;
