//! Prints the TypeScript types of everything that crosses the JavaScript boundary.

use std::collections::BTreeMap;

use armorlab::{anvil, armor, cyberpunk, durability, export, fight, params, screens};
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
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

macro_rules! declare {
    ($($root:ty),+) => {{
        let mut declarations = Declarations::default();
        $(declarations.visit::<$root>();)+
        declarations.0
    }};
}

/// Prints a calculator's parameter names as a type, so that a misspelt one fails to compile.
fn print_names(type_name: &str, reading: &params::Reading) {
    let names: Vec<_> = reading.fields.iter().map(|field| format!("{:?}", field.name)).collect();
    println!("/** The names of one calculator's parameters. */\nexport type {type_name} = {};\n", names.join(" | "));
}

fn main() {
    let declarations = declare![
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
        armor::Slot,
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
        params::AnvilInput,
        params::FightInput,
        params::ArmorInput,
        params::DurabilityInput,
        params::TooltipInput,
        params::Show,
        params::Tool,
        params::View,
        screens::anvil::AnvilScreen,
        screens::armor::ArmorScreen,
        screens::armor::CompareScreen,
        screens::armor::SearchScreen,
        screens::armor::ThreatsScreen,
        screens::durability::DurabilityScreen,
        screens::durability::PasteScreen,
        screens::durability::PlannerScreen,
        screens::durability::RepairScreen,
        screens::durability::TargetScreen,
        screens::figures::Sheet,
        screens::fight::FightScreen,
        screens::fight::PlayedScreen,
        screens::fight::WeaponsScreen,
        screens::tooltip::TooltipScreen
    ];
    for declaration in declarations.values() {
        println!("{declaration}");
    }
    let language = &params::Language::NEUTRAL;
    print_names("AnvilParam", &params::AnvilInput::read(&[], language).1);
    print_names("ArmorParam", &params::ArmorInput::read(&[], language).1);
    print_names("DurabilityParam", &params::DurabilityInput::read(&[], language).1);
    print_names("FightParam", &params::FightInput::read(&[], language).1);
    print_names("TooltipParam", &params::TooltipInput::read(&[], language).1);
}
