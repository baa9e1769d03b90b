//! Writes what the web front knows of the crate into a folder: the types that cross the JavaScript boundary, the list of
//! calculators, the kind of each item, and a chart's limit.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs, io};

use armorlab::calculator::{Calculator, Job, SERIES, Sheet};
use armorlab::minecraft::{Enchantment, Item, Slot};
use armorlab::{Id, Tool, anvil, armor, cyberpunk, durability, export, fight, params};
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default().with_large_int("number");
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        match self.0.insert(T::ident(&config), text.clone()) {
            Some(known) => assert!(known == text, "two types are named {}", T::ident(&config)),
            None => T::visit_dependencies(self),
        }
    }
}

/// The types of `lib/core.js` and of the widgets that no calculator's own types lead to.
fn shared_declarations() -> Declarations {
    let mut declarations = Declarations::default();
    macro_rules! declare {
        ($($root:ty),+) => { $(declarations.visit::<$root>();)+ };
    }
    declare![
        anvil::AnvilStep,
        anvil::AnvilUse,
        anvil::Mended,
        anvil::Orbs,
        anvil::Pair,
        anvil::SearchProgress,
        anvil::Stripped,
        armor::Comparison,
        armor::MaterialTableOptions,
        armor::Outfit,
        armor::Scenario,
        Slot,
        armor::ThreatRow,
        armor::Thresholds,
        cyberpunk::Curves,
        durability::MatrixOptions,
        durability::PastedRules,
        durability::Progress,
        export::Format,
        export::Table,
        fight::FightOdds,
        fight::KillRow,
        fight::Outcome,
        fight::Script,
        fight::Shortcuts,
        fight::WeaponRow,
        params::Show,
        Tool,
        params::View,
        Sheet
    ];
    declarations
}

/// Declares a calculator's types, and gives its entry in the type `Calculators`.
struct Declare<'a>(Tool, &'a mut Declarations);

impl Job for Declare<'_> {
    type Output = String;

    fn run<C: Calculator>(self) -> String {
        let Self(tool, declarations) = self;
        <(C::Input, C::Screen, C::Sections)>::visit_generics(declarations);
        // So that a misspelt parameter fails to compile.
        let (_, reading) = C::parse(&[], &params::Language::NEUTRAL);
        let names: Vec<_> = reading.fields.iter().map(|field| format!("{:?}", field.name)).collect();
        let param = format!("{tool:?}Param");
        let text =
            format!("/** The names of one calculator's parameters. */\nexport type {param} = {};\n", names.join(" | "));
        declarations.0.insert(param.clone(), text);
        let [input, screen] =
            [C::Input::ident, C::Screen::ident].map(|name| name(&Config::default().with_large_int("number")));
        format!("{:?}: {{ input: {input}; screen: {screen}; param: {param} }}", tool.id())
    }
}

fn types() -> String {
    let mut declarations = shared_declarations();
    let entries: Vec<_> = Tool::ALL.iter().map(|&tool| tool.run(Declare(tool, &mut declarations))).collect();
    let all: Vec<_> = declarations.0.into_values().collect();
    format!(
        "{}\n/** The types of each calculator. */\nexport type Calculators = {{ {} }};\n",
        all.join("\n"),
        entries.join("; ")
    )
}

/// For the pictures and the item picker.
fn item_kinds() -> String {
    let entry = |item: &Item| Some(format!("{}: {:?}", item.id(), [item.kind().id(), item.tier()?]));
    let entries: Vec<_> = Item::ALL.iter().filter_map(entry).collect();
    format!("export const TIERED_ITEMS: Record<string, [kind: string, tier: string]> = {{ {} }};\n", entries.join(", "))
}

/// For the list of how often an item was worked.
fn penalties() -> String {
    format!("export const PENALTY_BY_USES: number[] = {:?};\n", anvil::usual_penalties())
}

/// For the rows of levels, and the names that show none.
fn highest_levels() -> String {
    let entries: Vec<_> = Enchantment::ALL.iter().map(|kind| format!("{}: {}", kind.id(), kind.max_level())).collect();
    format!("export const HIGHEST_LEVELS: Record<string, number> = {{ {} }};\n", entries.join(", "))
}

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name the folder to write to"))?);
    fs::write(folder.join("types.ts"), types())?;
    fs::write(folder.join("calculators.json"), format!("{:?}\n", Tool::IDS))?;
    fs::write(folder.join("limits.ts"), format!("export const MOST_SERIES: number = {};\n", SERIES.max))?;
    fs::write(folder.join("items.ts"), item_kinds() + &penalties() + &highest_levels())
}
