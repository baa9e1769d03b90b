use super::{Calculator, Figure, Measure};
use crate::Result;
use crate::kit::GameCheck;
use crate::minecraft::steps::Target;
use crate::params::kit::Saved;
use crate::params::minecraft::EDITION;
use crate::params::{KitInput, KitState, KitUse, Reading, Show};
use crate::screens::kit::{Costing, KitScreen, QUICK_TRIES, highest_fall, overview};
use crate::screens::kit_text::{CommandsScreen, KitCommands, Pasting};
use crate::screens::kit_trials::{BossFight, ItemLife};

impl Calculator for KitState {
    type Input = KitInput;
    type Screen = KitScreen;
    type Sections = (BossFight, ItemLife, CommandsScreen, KitCommands, GameCheck, Pasting, KitUse, Saved);
    type Work = Option<Costing>;

    fn input(self) -> KitInput {
        self.input
    }

    fn overview(self, reading: Reading) -> Result<KitScreen> {
        Ok(overview(self, reading))
    }

    fn measure(&self, show: Show, work: &mut Self::Work) -> Option<Measure> {
        let encounter = &self.input.encounter;
        let mut notes = Vec::new();
        let figure = match show {
            Show::HighestFall => {
                notes.extend((encounter.defender.totems > 0).then_some("without_totem"));
                Ok(Figure::of(highest_fall(encounter)))
            }
            Show::ArmorPoints => Ok(Figure::of(Some(
                Target::new(&encounter.defender, encounter.difficulty, encounter.edition).armor().into(),
            ))),
            _ => {
                let cost = work.get_or_insert_with(|| Costing::new(self)).advance(QUICK_TRIES)?.cost;
                let total = if show == Show::Points { cost.points as f64 } else { cost.levels.into() };
                notes.extend((!cost.is_proved).then_some("unproved"));
                let obstacle = cost.items.iter().find_map(|item| item.obstacle);
                obstacle.map_or(Ok(Figure::of(Some(total)).estimated_if(encounter.edition.is_recorded())), |why| {
                    Err(why.into())
                })
            }
        };
        notes.extend((self.given != self.counted).then_some("partly_lacking"));
        Some(Measure { notes, ..Measure::new(figure, &[EDITION.name]) })
    }
}
