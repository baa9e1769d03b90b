//! Whether the player hits back, and how many attacks land.

use super::foes::read_foes;
use super::victim::{CustomMob, read_custom_mob};
use crate::fight::{Foe, Outlast};
use crate::minecraft::{Edition, limits};
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::threats::THREAT;
use crate::params::name::Name;
use crate::params::param::{Flag, Param, Share};

pub(super) const FIGHT_BACK: Param<Flag> = Param::new("fight-back", Flag);
const SWINGS_LANDING: Param<Share> = Param::new("swings-landing", Share(limits::SHARE));
const ATTACKS_LANDING: Param<Share> = Param::new("attacks-landing", Share(limits::SHARE));

/// What keeps a player who outlasts from hitting back, if anything does.
pub(super) fn hindrance(form: &mut Form, edition: Edition) -> Option<Name> {
    let ((foes, _), _) = form.peek(|form| read_foes(form, edition));
    if !foes.iter().any(Foe::is_a_mob) {
        return Some(THREAT.name);
    }
    let (is_asked, _) = form.peek(|form| form.param(FIGHT_BACK).read());
    (!is_asked).then_some(FIGHT_BACK.name)
}

/// The shares of the player's swings and of the mobs' attacks that land.
pub(super) fn read_landing(form: &mut Form, hindrance: Option<Name>) -> [f32; 2] {
    let _ = form.param(FIGHT_BACK).set_aside_by(hindrance.filter(|&cause| cause != FIGHT_BACK.name)).read();
    [SWINGS_LANDING, ATTACKS_LANDING].map(|share| form.param(share).set_aside_by(hindrance).or(1.0) as f32)
}

/// Gives the first threat's mob the figures of a custom victim, and refuses mobs whose rules are not known.
pub(super) fn read_mobs(form: &mut Form, fight: &mut Outlast) {
    if let Some(first) = fight.foes.first_mut().filter(|foe| foe.is_a_mob()) {
        let CustomMob { health, armor, toughness } = read_custom_mob(form, fight.edition);
        *first = Foe { health, armor, toughness, ..*first };
    }
    if !fight.is_playable() {
        form.cannot_answer(FIGHT_BACK.name, EDITION.name, vec![(FIGHT_BACK.name.text(), "false".into())]);
        fight.fight_back = false;
    }
}
