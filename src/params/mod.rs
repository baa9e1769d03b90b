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

pub(crate) mod anvil;
pub(crate) mod armor;
mod axis;
mod choices;
pub(crate) mod durability;
mod edit;
pub(crate) mod enchanting;
mod exchange;
pub(crate) mod fight;
mod form;
mod heed;
pub(crate) mod kit;
mod language;
pub(crate) mod minecraft;
pub(crate) mod name;
pub(crate) mod param;
mod parameters;
mod reader;
mod reading;
mod spelling;
pub(crate) mod tooltip;
mod values;
pub(crate) mod view;
mod words;

pub use anvil::AnvilInput;
#[doc(hidden)]
pub use anvil::AnvilState;
pub use armor::ArmorInput;
#[doc(hidden)]
pub use armor::ArmorState;
#[doc(hidden)]
pub use axis::Axis;
pub(crate) use axis::start_axis;
pub use durability::DurabilityInput;
#[doc(hidden)]
pub use edit::Editor;
#[doc(hidden)]
pub use enchanting::EnchantingState;
pub use enchanting::{EnchantingInput, EnchantingQuestion};
#[doc(hidden)]
pub use exchange::{KitExchange, KitUse};
#[doc(hidden)]
pub use fight::FightState;
pub use fight::{FightInput, FightQuestion};
pub use form::Params;
pub use kit::KitInput;
#[doc(hidden)]
pub use kit::KitState;
pub use language::Language;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) use language::find_id;
#[doc(hidden)]
pub use parameters::Parameters;
pub use reading::{Field, FieldKind, MissingSubject, Part, Reading, UnknownName};
pub(crate) use spelling::LANG;
pub use tooltip::TooltipInput;
pub use view::{Show, View};

pub use crate::text::read_number;
