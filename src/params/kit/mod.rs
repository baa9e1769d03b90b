mod edits;
mod presets;
mod saving;
mod slots;
mod written;

use macro_rules_attribute::apply;

pub(crate) use self::presets::{KitPreset, changes_to_start};
pub use self::saving::Saved;
pub(crate) use self::slots::Slots;
use self::slots::name_of;
pub(crate) use self::written::changes_to_hold;
use super::choices::Choices;
use super::edit::Draft;
use super::exchange::KitExchange;
use super::form::Form;
use super::minecraft::gear::MATERIAL;
use super::minecraft::item::{Items, WrittenItem};
use super::minecraft::kit_query::{BOOKS, CHECK, MAIN_HAND, SLOTS, TICKED, WORKED};
use super::minecraft::player::{RESISTANCE, UNCAPPED, read_player, read_totems};
use super::minecraft::threats::threats;
use super::minecraft::{DIFFICULTY, EDITION};
use super::param::level_of;
use super::parameters::{Example, Parameters, Read};
use super::values::{Entry, each, read_counted};
use super::{Language, Params, Reading, Show};
use crate::Id;
use crate::armor::Encounter;
use crate::kit::{Kit, KitOrder};
use crate::minecraft::{Difficulty, Edition, Enchantment, Item, ItemStack, Player, ThreatKind};

const FIGURES: &[Show] = &[Show::Levels, Show::Points, Show::HighestFall, Show::ArmorPoints];

/// All that the kit's parameters say, as inputs for [`kit`](crate::kit) and [`armor`](crate::armor).
#[apply(output)]
pub struct KitInput {
    /// With all of the kit that the edition has.
    pub order: KitOrder,
    /// The kit's player, and the hit to check in a game.
    pub encounter: Encounter,
}

impl KitInput {
    /// Reads parameters. A bad one is reported in the reading, and its default applies.
    /// What the edition lacks is set aside.
    ///
    /// ```
    /// use armorlab::kit::kit_cost;
    /// use armorlab::params::{KitInput, Language};
    ///
    /// let params = [("material", "iron"), ("protection", "4"), ("main-hand", "bow,power:5")];
    /// let (input, _) = KitInput::read(&params.map(|(name, text)| (name.into(), text.into())), &Language::NEUTRAL);
    /// assert_eq!(kit_cost(&input.order)?.levels, 21);
    /// # Ok::<(), armorlab::Error>(())
    /// ```
    pub fn read(params: &[(String, String)], language: &Language) -> (Self, Reading) {
        let (state, reading) = KitState::parse(params, language);
        (state.input, reading)
    }
}

/// The input, and the kit as it was given.
#[allow(missing_docs, reason = "not public API")]
pub struct KitState {
    pub input: KitInput,
    pub given: Slots,
    /// But for their gear.
    pub given_player: Player,
    pub counted: Slots,
    /// With those that are set aside.
    pub books: Vec<ItemStack>,
    /// Each a slot, and a step of its item's plan from 1.
    pub ticked: Vec<(usize, u32)>,
}

impl Parameters for KitState {
    const EXAMPLE: Example = presets::SURVIVAL;

    fn from_form(form: &mut Form) -> Self {
        form.offer_figures(FIGURES, FIGURES);
        form.chart_over(level_of(Enchantment::FeatherFalling).name.in_family(SLOTS[MAIN_HAND - 1]).text());
        let edition = form.param(EDITION).or(&Choices::all::<Edition>(), Edition::default());
        // The default edition has everything, so that what another lacks is kept for when it is back.
        let whole = (edition != Edition::default()).then(|| form.peek(|form| Slots::read(form, Edition::default())).0);
        let read = Slots::read(form, edition);
        let given = whole.unwrap_or(read);
        let counted = given.counted_in(edition);
        refuse_another_kit(form, &given, &counted);
        let (given_player, _) = form.peek(|form| read_kit_player(form, Edition::default()));
        let player = read_kit_player(form, edition);
        let difficulty = form.param(DIFFICULTY).or(&Choices::all::<Difficulty>(), Difficulty::Normal);
        let books = read_books(form, edition);
        let worked = form.param(WORKED).read();
        let counting = books.iter().filter(|entry| entry.counts).map(|entry| entry.value).collect();
        let kit = counted.filling(Kit::default().with_player(player).with_books(counting));
        let attack = form.param(CHECK).or(&threats(edition), ThreatKind::Zombie).into();
        let encounter = Encounter { defender: kit.player, attack, difficulty, edition };
        let input = KitInput { order: KitOrder { kit, edition, worked }, encounter };
        let books = books.into_iter().map(|entry| entry.value).collect();
        Self { input, given, given_player, counted, books, ticked: read_ticks(form) }
    }

    fn imply(draft: &mut Draft, before: &Read<Self>, after: &Read<Self>) {
        edits::imply(draft, before, after);
    }
}

impl KitExchange for KitState {}

/// Without a piece or the weapon, the report would be that of another kit.
fn refuse_another_kit(form: &mut Form, given: &Slots, counted: &Slots) {
    if let Some(slot) = (0..=MAIN_HAND).find(|&slot| given.0[slot].item != counted.0[slot].item) {
        let subject = if form.has(name_of(slot)) { name_of(slot) } else { MATERIAL.name };
        form.cannot_answer(subject, EDITION.name, Params::new());
    }
}

/// But for their gear.
fn read_kit_player(form: &mut Form, edition: Edition) -> Player {
    let player = read_player(form, Player::default().gear, edition);
    Player {
        resistance: form.param(RESISTANCE).or(0),
        totems: read_totems(form, edition),
        uncapped: form.param(UNCAPPED).read(),
        ..player
    }
}

fn read_books(form: &mut Form, edition: Edition) -> Vec<Entry<ItemStack>> {
    let (language, items) = (form.language, Items::by_id(Choices::of_ids(Item::GROUP, vec![Item::EnchantedBook.id()])));
    let read = |text: &str| {
        let written = WrittenItem::parse_piece(text, &items, language)?;
        let book = written.on(Item::EnchantedBook);
        let counts = book.enchantments.held().into_iter().all(|enchantment| enchantment.is_in(edition));
        Ok(Entry { value: book, text: written.text(), counts })
    };
    form.param(BOOKS).read("", &|text| each(text, &[';', '\n'], read)).0
}

fn read_ticks(form: &mut Form) -> Vec<(usize, u32)> {
    let (language, slots) = (form.language, Choices::of_ids("", SLOTS.to_vec()));
    let read = |text: &str| read_counted(text, &slots, crate::anvil::limits::CHOICES, language);
    let (entries, _) = form.param(TICKED).read("", &|text| each(text, &[';'], read));
    let place = |name| SLOTS.iter().position(|&slot| slot == name).unwrap_or(0);
    entries.iter().map(|entry| (place(entry.value.0), entry.value.1 as u32)).collect()
}
