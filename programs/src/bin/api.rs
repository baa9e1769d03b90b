//! The wasm file behind `lib/core.js`.

#![no_main]
#![allow(clippy::missing_errors_doc, reason = "the comments here become JavaScript's, and every function throws alike")]

use armorlab::wasm::{Answer, answer, api, play_for, read, run_for, search_for, thrown};
use armorlab::{anvil, armor, cyberpunk, durability, enchanting, fight, kit};
use wasm_bindgen::prelude::*;

/// Exports functions that take one object.
macro_rules! export {
    ($($(#[doc = $doc:tt])+ $name:ident as $js:ident($input:tt) -> $output:tt = $run:expr;)+) => {$(
        $(#[doc = $doc])+
        #[wasm_bindgen(js_name = $js, unchecked_return_type = $output)]
        pub fn $name(#[wasm_bindgen(unchecked_param_type = $input)] input: &JsValue) -> Answer {
            answer($run(input))
        }
    )+};
}

/// Adapts a function whose object is one of the crate's inputs.
fn reads<I: serde::de::DeserializeOwned, O>(
    run: fn(&I) -> armorlab::Result<O>,
) -> impl Fn(&JsValue) -> armorlab::Result<O> {
    move |input| run(&read(input)?)
}

export! {
    /// Follows one hit through every defense.
    armor_damage as armorDamage("Scenario") -> "Damage" = reads(armor::armor_damage);
    /// Tells whether a player survives an attack, and how many like it they can take.
    survival as survival("Encounter") -> "Survival" = reads(armor::survival);
    /// Sets every mob attack and hazard against a player.
    threat_table as threatTable("Encounter") -> "ThreatRow[]" = reads(armor::threat_table);
    /// How many such hits each new piece lasts on average.
    piece_lifetimes as pieceLifetimes("Encounter") -> "PerSlot<number | null>" = reads(armor::piece_lifetimes);
    /// The highest fall, the largest hit and the closest blast that a player survives, and their time in lava.
    survival_thresholds as survivalThresholds("Encounter") -> "Thresholds" = reads(armor::survival_thresholds);
    /// Damage taken with armor alone, for every full set.
    material_table as materialTable("MaterialTableOptions") -> "MaterialTable" = reads(armor::material_table);
    /// Compares up to four loadouts.
    compare_loadouts as compareLoadouts("Loadouts") -> "Comparison" = reads(armor::compare_loadouts);
    /// The best legal enchantment sets against weighted threats.
    best_enchantments as bestEnchantments("Advice") -> "Outfit[]" = reads(armor::best_enchantments);
    /// The best whole sets among owned pieces.
    best_outfits as bestOutfits("Advice & { owned: Wardrobe }") -> "Outfit[]" = api::best_outfits;

    /// The odds of wear for each of the mod's percents.
    durability_matrix as durabilityMatrix("MatrixOptions") -> "MatrixRow[]" = reads(durability::durability_matrix);
    /// The matrix, with an item's life on each row.
    lifetime_matrix as lifetimeMatrix("Usage & { percents?: number[] }") -> "LifetimeRow[]" = api::lifetime_matrix;
    /// The exact lifetime of an item.
    item_lifetime as itemLifetime("Usage") -> "Lifetime" = reads(durability::item_lifetime);
    /// The exact distribution of an item's life, for a chart.
    lifetime_distribution as lifetimeDistribution("Usage") -> "Distribution | null" = reads(durability::lifetime_distribution);
    /// The chance that an item lasts at least a number of uses.
    chance_of_lasting as chanceOfLasting("Usage & { uses: number }") -> "number" = api::chance_of_lasting;
    /// The smallest percents that give a number of uses.
    percents_needed as percentsNeeded("Usage & { uses: number }") -> "PercentsNeeded" = api::percents_needed;
    /// Rolls lifetimes by the mod's rule, all at once.
    simulate_lifetimes as simulateLifetimes("Usage & Trial") -> "Progress" = api::simulate_lifetimes;
    /// Rolls single uses, and returns the wear of each.
    roll_uses as rollUses("Usage & { count: number; seed: number }") -> "number[]" = api::roll_uses;
    /// Every item's life under the mod's game rules.
    plan_lifetimes as planLifetimes("Plan") -> "PlannedItem[]" = reads(durability::plan_lifetimes);
    /// The commands that turn a new world's rules, or those of `from`, into a plan's.
    rule_commands as ruleCommands("Plan & { from?: Plan }") -> "string[]" = api::rule_commands;
    /// Reads pasted `/gamerule` commands.
    read_rule_commands as readRuleCommands("{ commands: string }") -> "PastedRules" = api::read_rule_commands;

    /// One use of an anvil.
    anvil_step as anvilStep("AnvilUse") -> "AnvilStep" = reads(anvil::anvil_step);
    /// The best order in which to combine some pieces, all at once.
    anvil_plan as anvilPlan("AnvilOrder") -> "AnvilPlan" = reads(anvil::anvil_plan);
    /// The places of the pieces to take out of an order that is refused as too much work.
    pieces_to_take_out as piecesToTakeOut("AnvilOrder") -> "number[]" = reads(anvil::pieces_to_take_out);
    /// One piece, or two of the same item, through a grindstone.
    grind as grind("Pair") -> "Stripped" = reads(anvil::grind);
    /// Two of the same item in a crafting grid.
    craft_together as craftTogether("Pair") -> "ItemStack | null" = reads(anvil::craft_together);
    /// The ways to repair an item, side by side.
    repair_options as repairOptions("Pair") -> "Repair[]" = reads(anvil::repair_options);
    /// An item with Mending after some orbs.
    mend as mend("Orbs") -> "Mended" = reads(anvil::mend);
    /// The experience that Mending needs to keep up with a use.
    mending_needs as mendingNeeds("Usage") -> "MendingNeeds" = reads(anvil::mending_needs);

    /// The chance that one slot of an enchanting table gives all of a wish.
    table_odds as tableOdds("TableQuestion") -> "TableOdds" = reads(enchanting::table_odds);
    /// The chance of every enchantment and level in one slot.
    enchantment_odds as enchantmentOdds("TableQuestion") -> "EnchantmentOdds[]" = reads(enchanting::enchantment_odds);
    /// The odds with the bookshelves and the slot that give a wish most often.
    best_table_odds as bestTableOdds("TableQuestion") -> "TableOdds" = reads(enchanting::best_table_odds);
    /// The odds of a wish for every slot and number of bookshelves, and for every level.
    table_odds_chart as tableOddsChart("TableQuestion") -> "OddsChart" = reads(enchanting::table_odds_chart);
    /// The best way to a wish: a table, a librarian or loot.
    how_to_enchant as howToEnchant("TableQuestion") -> "WishAdvice" = reads(enchanting::how_to_enchant);
    /// The chance that a librarian sells a book, and what it costs.
    librarian_odds as librarianOdds("Trade") -> "LibrarianOdds" = reads(enchanting::librarian_odds);

    /// The hits and ticks that one attack takes to kill a mob or a player.
    time_to_kill as timeToKill("Kill") -> "KillTime" = reads(fight::time_to_kill);
    /// The same for every mob.
    kill_table as killTable("Kill") -> "KillRow[]" = reads(fight::kill_table);
    /// The lowest enchantment levels that save a hit, and a mace's one-shot height.
    kill_shortcuts as killShortcuts("Kill") -> "Shortcuts" = reads(fight::kill_shortcuts);
    /// Ranks attackers against one victim.
    rank_weapons as rankWeapons("Kill & Arsenal") -> "WeaponRow[]" = api::rank_weapons;
    /// Plays a player's fight against some threats.
    outlast as outlast("Outlast") -> "Outcome" = reads(fight::outlast);
    /// Plays a duel, once for each striking first.
    duel as duel("Duel") -> "Rounds" = reads(fight::duel);
    /// Plays a script of events on a player, tick by tick.
    timeline as timeline("Script") -> "Course" = reads(fight::timeline);

    /// The fewest levels that make a whole kit, with each held book used once.
    kit_cost as kitCost("KitOrder") -> "KitCost" = reads(kit::kit_cost);
    /// The commands that dress a player and deal a hit in their own game, and what should come of it.
    game_check as gameCheck("Encounter") -> "GameCheck" = reads(kit::game_check);

    /// What Cyberpunk 2077's armor blocks, and what the stock tooltip says instead.
    tooltip_reduction as tooltipReduction("Build") -> "Tooltip" = reads(cyberpunk::tooltip_reduction);
    /// Effective health, what more armor buys, and the next level that weakens it.
    armor_outlook as armorOutlook("Build & Question") -> "Outlook" = api::armor_outlook;
    /// Reduction against armor, and effectiveness against level.
    armor_curves as armorCurves("Build") -> "Curves" = reads(cyberpunk::armor_curves);
    /// One hit through resistance, mitigation, armor, the floor and the cap.
    cyberpunk_hit as cyberpunkHit("IncomingHit") -> "TakenHit" = reads(cyberpunk::cyberpunk_hit);
    /// Which of two builds takes less, and what mitigation is worth in armor.
    compare_builds as compareBuilds("TwoBuilds") -> "BuildChoice" = reads(cyberpunk::compare_builds);

    /// Writes a table as wikitext, Markdown, HTML or CSV.
    export_table as exportTable("Table & { format: Format }") -> "string" = api::export_table;
    /// Makes text safe to place in a format.
    escape_text as escapeText("{ text: string; format: Format }") -> "string" = api::escape_text;
}

/// Reads a kit from Java's commands and replies. Every Minecraft calculator takes the query.
#[wasm_bindgen(js_name = readKit, unchecked_return_type = "{ query: string; problems: PasteProblem[] }")]
pub fn read_kit(#[wasm_bindgen(unchecked_param_type = "{ text: string }")] input: &JsValue) -> Answer {
    api::read_kit(input)
}

/// The commands that give a kit. By default they are for the edition that its query names.
#[wasm_bindgen(js_name = kitCommands, unchecked_return_type = "KitCommands")]
pub fn kit_commands(
    #[wasm_bindgen(unchecked_param_type = "{ query: string; edition?: Edition }")] input: &JsValue,
) -> Answer {
    api::kit_commands(input)
}

/// `lib/core.js` wraps this to supply the languages.
#[wasm_bindgen(js_name = readLinkIn, unchecked_return_type = "unknown")]
pub fn read_link(
    #[wasm_bindgen(unchecked_param_type = "unknown")] input: &JsValue,
    language_of: &js_sys::Function,
) -> Answer {
    api::read_link(input, language_of)
}

/// A simulation that runs in slices, so that a page stays responsive. The result does not depend on the slices.
#[wasm_bindgen]
pub struct Simulation(durability::Simulation);

#[wasm_bindgen]
impl Simulation {
    /// Takes what `simulateLifetimes` takes.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Usage & Trial")] input: &JsValue) -> Result<Self, JsValue> {
        api::start_simulation(input).map(Self).map_err(|error| thrown(&error))
    }

    /// Rolls for about this many milliseconds, and returns what is known so far.
    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "Progress")]
    pub fn run_for(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue) -> Answer {
        let milliseconds = read(milliseconds).map_err(|error| thrown(&error))?;
        answer(Ok(run_for(&mut self.0, milliseconds)))
    }
}

/// A search for an anvil order that runs in slices. The plan does not depend on the slices.
#[wasm_bindgen]
pub struct AnvilSearch(anvil::AnvilSearch);

#[wasm_bindgen]
impl AnvilSearch {
    /// Takes what `anvilPlan` takes.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "AnvilOrder")] input: &JsValue) -> Result<Self, JsValue> {
        reads(anvil::AnvilSearch::new)(input).map(Self).map_err(|error| thrown(&error))
    }

    /// Searches for about this many milliseconds. The plan is `null` until it is proved the best.
    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "SearchProgress")]
    pub fn run_for(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue) -> Answer {
        answer(read(milliseconds).and_then(|milliseconds| search_for(&mut self.0, milliseconds)))
    }
}

/// One fight played many times, in slices. The odds do not depend on the slices.
#[wasm_bindgen]
pub struct FightTrials(fight::FightTrials);

#[wasm_bindgen]
impl FightTrials {
    /// Takes one of `kill`, `outlast` and `duel`, with `runs` and `seed`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Repeated")] input: &JsValue) -> Result<Self, JsValue> {
        reads(fight::FightTrials::new)(input).map(Self).map_err(|error| thrown(&error))
    }

    /// Plays for about this many milliseconds.
    #[wasm_bindgen(js_name = runFor, unchecked_return_type = "FightOdds")]
    pub fn run_for(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue) -> Answer {
        answer(read(milliseconds).map(|milliseconds| play_for(&mut self.0, milliseconds)))
    }
}
