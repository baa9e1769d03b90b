//! Who is attacked.

use crate::Id;
use crate::fight::Victim;
use crate::minecraft::data::mob_traits::{WEARS_ARMOR, WEARS_BODY_ARMOR, WEARS_WOLF_ARMOR};
use crate::minecraft::editions::Feature;
use crate::minecraft::{Creature, Edition, Material, Player, limits};
use crate::params::choices::Choices;
use crate::params::form::Form;
use crate::params::minecraft::EDITION;
use crate::params::minecraft::gear::{Sets, read_gear};
use crate::params::minecraft::player::{ARMOR, HEALTH, RESISTANCE, TOUGHNESS, read_blocking, read_player, read_totems};
use crate::params::name::{Name, Owner};
use crate::params::param::{Choice, Flag, Param, choice};

pub(crate) const VICTIM: Param<Choice<Creature>> = choice("victim").shared();
const WOLF_ARMOR: Param<Flag> = Param::new("wolf-armor", Flag);
const FED: Param<Flag> = Param::new("fed", Flag);

/// What stands in place of a mob's own figures.
#[derive(Default)]
pub(super) struct CustomMob {
    pub health: Option<f32>,
    pub armor: Option<f32>,
    pub toughness: Option<f32>,
}

pub(super) const OF_A_CUSTOM_MOB: [Name; 3] = [HEALTH.name, ARMOR.name, TOUGHNESS.name];

/// It takes over the parameters that were read as those of a player who is the victim.
pub(super) fn read_custom_mob(form: &mut Form, edition: Edition) -> CustomMob {
    let read = |form: &mut Form| {
        let [health, armor, toughness] = [
            form.param(HEALTH).within(limits::MOB_HEALTH).read(None),
            form.param(ARMOR).read(None),
            form.param(TOUGHNESS).offered_if(edition.has_toughness(), EDITION.name).read(None),
        ]
        .map(|figure| figure.map(|figure| figure as f32));
        CustomMob { health, armor, toughness }
    };
    form.owned_by(Owner::Victim, |form| form.read_again(read))
}

pub(super) fn read_victim(form: &mut Form, edition: Edition) -> Victim {
    let kind = form.param(VICTIM).or(&Choices::offering(|kind: Creature| kind.is_in(edition)), Creature::Zombie);
    let (player, body) = form.owned_by(Owner::Victim, |form| read_state(form, kind, edition));
    let has_wolf_armor = edition.mob(kind).has_any(WEARS_WOLF_ARMOR) && !edition.is_recorded();
    let wolf_armor = form.param(WOLF_ARMOR).offered_if(has_wolf_armor, VICTIM.name).read();
    let custom = if kind == Creature::Player { CustomMob::default() } else { read_custom_mob(form, edition) };
    Victim {
        kind,
        player: Player {
            armor: player.armor.or(custom.armor),
            toughness: player.toughness.or(custom.toughness),
            ..player
        },
        mob_health: custom.health,
        body,
        wolf_armor,
        fed: form
            .param(FED)
            .offered_if(edition.has(Feature::NaturalHealing), EDITION.name)
            .offered_if(kind == Creature::Player, VICTIM.name)
            .read(),
    }
}

/// The victim as a player is read, as far as it takes that, and the material of its body armor.
fn read_state(form: &mut Form, kind: Creature, edition: Edition) -> (Player, Material) {
    let mob = edition.mob(kind);
    let (is_dressed, is_barded) = (mob.has_any(WEARS_ARMOR), mob.has_any(WEARS_BODY_ARMOR) && !edition.is_recorded());
    let sets = Sets {
        materials: Choices::offering(|material: Material| {
            !is_barded || (mob.body_armor(material).is_some() && edition.has_body_armor(material))
        }),
        usual: Material::None,
        withdrawn_by: (!is_dressed && !is_barded).then_some(VICTIM.name),
        is_kept_in_link: false,
    };
    let unless = |counts: bool| (!counts).then_some(VICTIM.name);
    let body =
        |form: &mut Form| (Player::default(), Material::from_id(sets.read(form, false).id).unwrap_or(Material::None));
    let pieces = |form: &mut Form| (Player::from(read_gear(form, &sets, edition)), Material::None);
    let dressed = form.one_of(VICTIM.name, &[(unless(is_barded), &body), (unless(is_dressed), &pieces)]);
    let (as_a_mob, body) = dressed.map_or((Player::default(), Material::None), |(dressed, _)| dressed);
    let resistance = form.param(RESISTANCE).or(0);
    let as_a_player = form.counting_if(kind == Creature::Player, VICTIM.name, |form| {
        let player = read_player(form, as_a_mob.gear, edition);
        Player { blocking: read_blocking(form, edition), totems: read_totems(form, edition), ..player }
    });
    (Player { resistance, ..if kind == Creature::Player { as_a_player } else { as_a_mob } }, body)
}
