mod readings;
mod rules;

use armorlab::Id;
use armorlab::armor::{Encounter, Survival, survival};
use armorlab::fight::*;
use armorlab::minecraft::*;

const BEDROCK: Edition = Edition::Bedrock;

fn encounter(defender: &Player, attack: Attack) -> Encounter {
    Encounter { defender: *defender, attack, edition: BEDROCK, ..Encounter::default() }
}

fn result_of(attack: impl Into<Attack>) -> Survival {
    survival(&encounter(&Player::default(), attack.into())).unwrap()
}

fn kill(attacker: Attacker, kind: Creature) -> Kill {
    Kill::default().with_edition(BEDROCK).with_attacker(attacker).with_victim(Victim::default().with_kind(kind))
}

fn script(player: Fighter, cues: Vec<Cue>, ticks: u32) -> Script {
    let unhealed = Script::default().with_edition(BEDROCK).with_natural_regeneration(false);
    unhealed.with_player(player).with_cues(cues).with_ticks(ticks)
}

fn play(player: Fighter, cues: Vec<Cue>, ticks: u32) -> Course {
    timeline(&script(player, cues, ticks)).unwrap()
}

fn siege(player: Fighter, foe: Foe) -> Outlast {
    Outlast::default().with_edition(BEDROCK).with_natural_regeneration(false).with_player(player).with_foes(vec![foe])
}
