//! A kit as the commands that give it.

use macro_rules_attribute::apply;

use super::inventory::{Kit, Place};
use super::old_names::{BEDROCK_CURSES, ENCHANTMENT_NUMBERS, PUMPKIN, SKULL, SKULLS, SWEEPING};
use super::stored_item::TOTEM;
use crate::minecraft::checks::offered;
use crate::minecraft::editions::{ItemSyntax, SlotSyntax};
use crate::minecraft::{Edition, Enchantment, Item, ItemStack};
use crate::{Id, Result};

/// One command.
#[apply(output)]
pub struct KitCommand {
    /// With its slash.
    pub text: String,
    /// Whether it is too long for the chat, and so needs a command block.
    pub needs_a_block: bool,
    /// The item that the player must hold while they run it.
    pub holding: Option<Item>,
}

/// Writes the commands that give the nearest player a kit's items, books and totems. Their health, effects and totals are no items.
///
/// Each item has a `/give`, unless a player would then put some item elsewhere than the kit has it. Java's commands then
/// name every slot. Bedrock's only give, and cannot state prior work.
///
/// ```
/// use armorlab::kit::{Kit, kit_commands, read_kit};
/// use armorlab::minecraft::{Edition, Enchantment, Item, ItemStack};
///
/// let kit = Kit::default().with_main_hand(ItemStack::of(Item::Bow).with(Enchantment::Power, 5));
/// let text = &kit_commands(&kit, Edition::default())?[0].text;
/// assert_eq!(text, "/give @p bow[enchantments={power:5}] 1");
/// assert_eq!(read_kit(text)?.kit, kit);
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// A figure is past its limit, or the edition lacks an item, an enchantment or the off hand.
pub fn kit_commands(kit: &Kit, edition: Edition) -> Result<Vec<KitCommand>> {
    kit.check(edition)?;
    offered("offHand", kit.off_hand.is_empty() || edition.has_off_hand())?;
    Ok(kit.commands(edition))
}

impl Kit {
    pub(crate) fn commands(&self, edition: Edition) -> Vec<KitCommand> {
        let mut commands = self.item_commands(edition.commands().slots.filter(|_| !falls_into_place(self)), edition);
        for book in &self.books {
            commands.extend(giving("give @p", book, edition));
        }
        let totems = Some(self.player.totems).filter(|&totems| totems > 0);
        commands.extend(totems.map(|totems| KitCommand::of(format!("/give @p {TOTEM} {totems}"), edition)));
        commands
    }

    /// With no syntax for slots, they only give.
    pub(super) fn item_commands(&self, slots: Option<SlotSyntax>, edition: Edition) -> Vec<KitCommand> {
        let (mut commands, mut carried) = (Vec::new(), 0..);
        for (place, stack) in self.items() {
            let start = slots.map_or("give @p".into(), |slots| filling(place, &mut carried, slots));
            commands.extend(giving(&start, stack, edition));
        }
        commands
    }
}

impl KitCommand {
    pub(super) fn of(text: String, edition: Edition) -> Self {
        let needs_a_block = edition.commands().chat_line.is_some_and(|most| text.len() > most.into());
        Self { text, needs_a_block, holding: None }
    }
}

/// The command for an item, and any that must then enchant it.
fn giving(start: &str, stack: &ItemStack, edition: Edition) -> Vec<KitCommand> {
    let syntax = edition.commands().items;
    let mut commands = vec![KitCommand::of(format!("/{start} {}", item_argument(stack, syntax)), edition)];
    for enchantment in stack.enchantments.present().into_iter().filter(|_| syntax == ItemSyntax::Bare) {
        let text = format!("/enchant @p {} {}", name_among(enchantment, &BEDROCK_CURSES), stack.level(enchantment));
        commands.push(KitCommand { holding: Some(stack.item), ..KitCommand::of(text, edition) });
    }
    commands
}

/// Whether a player who is given its items in order puts each where the kit has it.
fn falls_into_place(kit: &Kit) -> bool {
    let mut filled = Kit::default();
    kit.items().all(|(place, stack)| filled.place_for(stack.item) == place && filled.put(place, *stack))
}

/// A command that fills a slot, up to its item. What is carried goes above the hotbar, of which the main hand is a slot.
fn filling(place: Place, carried: &mut impl Iterator<Item = u32>, syntax: SlotSyntax) -> String {
    let slot = match place {
        Place::Worn(slot) => format!("armor.{}", slot.id()),
        Place::MainHand if syntax == SlotSyntax::OneHanded => "weapon".into(),
        Place::MainHand => "weapon.mainhand".into(),
        Place::OffHand => "weapon.offhand".into(),
        Place::Carried => format!("inventory.{}", carried.next().unwrap_or(0)),
    };
    match syntax {
        SlotSyntax::OneHanded | SlotSyntax::Prefixed => format!("replaceitem entity @p slot.{slot}"),
        SlotSyntax::Plain => format!("replaceitem entity @p {slot}"),
        SlotSyntax::ItemCommand => format!("item replace entity @p {slot} with"),
    }
}

fn name_among(enchantment: Enchantment, other_names: &[(Enchantment, &'static str)]) -> &'static str {
    other_names.iter().find(|(known, _)| *known == enchantment).map_or(enchantment.id(), |(_, name)| name)
}

/// The properties that an item has, between brackets. Nothing if it has none.
fn bracketed(properties: impl IntoIterator<Item = Option<String>>, [open, close]: [char; 2]) -> String {
    let listed = properties.into_iter().flatten().collect::<Vec<_>>().join(",");
    if listed.is_empty() { listed } else { format!("{open}{listed}{close}") }
}

/// An item with its count.
fn item_argument(stack: &ItemStack, syntax: ItemSyntax) -> String {
    let (id, wear) = (stack.item.id(), stack.damage);
    let figure = |name: &str, figure: u32| (figure > 0).then(|| format!("{name}{figure}"));
    let enchantments = |[on_an_item, in_a_book]: [&str; 2], entry: &dyn Fn(Enchantment, u32) -> String, end: &str| {
        let entries: Vec<_> =
            stack.enchantments.present().into_iter().map(|kind| entry(kind, stack.level(kind))).collect();
        let start = if stack.is_book() { in_a_book } else { on_an_item };
        (!entries.is_empty()).then(|| format!("{start}{}{end}", entries.join(",")))
    };
    match syntax {
        ItemSyntax::Bare => format!("{id} 1 {wear}"),
        ItemSyntax::Numbered => {
            let number =
                |kind| ENCHANTMENT_NUMBERS.iter().find(|(known, _)| *known == kind).map_or(0, |(_, number)| *number);
            let entry = |kind, level| format!("{{id:{},lvl:{level}}}", number(kind));
            let levels = enchantments(["ench:[", "StoredEnchantments:["], &entry, "]");
            let tag = bracketed([levels, figure("RepairCost:", stack.penalty)], ['{', '}']);
            let (id, wear) = match SKULLS.iter().position(|&skull| skull == stack.item) {
                Some(variant) => (SKULL, variant as u32),
                None => (if stack.item == Item::CarvedPumpkin { PUMPKIN } else { id }, wear),
            };
            format!("minecraft:{id} 1 {wear} {tag}").trim_end().into()
        }
        ItemSyntax::Tagged => {
            let entry = |kind, level| format!("{{id:\"{}\",lvl:{level}}}", name_among(kind, &[SWEEPING]));
            let levels = enchantments(["Enchantments:[", "StoredEnchantments:["], &entry, "]");
            format!(
                "{id}{} 1",
                bracketed([figure("Damage:", wear), levels, figure("RepairCost:", stack.penalty)], ['{', '}'])
            )
        }
        ItemSyntax::Components | ItemSyntax::ComponentsWithLevels => {
            let entry = |kind: Enchantment, level| format!("{}:{level}", kind.id());
            let levels = if syntax == ItemSyntax::Components {
                enchantments(["enchantments={", "stored_enchantments={"], &entry, "}")
            } else {
                enchantments(["enchantments={levels:{", "stored_enchantments={levels:{"], &entry, "}}")
            };
            format!(
                "{id}{} 1",
                bracketed([figure("damage=", wear), levels, figure("repair_cost=", stack.penalty)], ['[', ']'])
            )
        }
    }
}
