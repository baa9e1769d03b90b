use super::attack::USUAL_FALL;
use super::gear::piece_of_set;
use crate::armor::{Attack, Defender, Edition, Fall, Goal, PerSlot, Slot, Threat};
use crate::params::form::Form;
use crate::{Error, ErrorCode, Id, Limit};

const NAME: Limit = Limit::whole(0.0, 60.0);
const PIECES: Limit = Limit::whole(1.0, 4.0);

/// A loadout is one piece that stands for a whole set, or four from head to feet.
pub(super) fn read_loadouts(form: &mut Form, player: &Defender, edition: Edition) -> (Vec<Defender>, Vec<String>) {
    let (mut defenders, mut names) = (vec![*player], vec![form.label("name-1", NAME)]);
    for number in ["2", "3", "4"] {
        let parameter = ["loadout-", number].concat();
        let default = if number == "2" { "iron,protection:4" } else { "" };
        let slot_of = |place: usize, count| if count == 1 { Slot::Feet } else { Slot::ALL[place] };
        let pieces = match form.pieces(&parameter, default, PIECES, edition, &slot_of)[..] {
            [] => None,
            [set] => Some(PerSlot::from_fn(|slot| piece_of_set(set, set.material, slot))),
            [head, chest, legs, feet] => Some(PerSlot { head, chest, legs, feet }),
            _ => {
                form.refuse(Error::new(ErrorCode::Missing, &parameter).with_limit(Limit { min: PIECES.max, ..PIECES }));
                form.last().value.clear();
                None
            }
        };
        let name = form.label(&["name-", number].concat(), NAME);
        if let Some(pieces) = pieces {
            defenders.push(Defender { armor: None, toughness: None, ..player.with_pieces(pieces) });
            names.push(name);
        }
    }
    (defenders, names)
}

/// Besides the threats there are `current`, the calculator's own attack, and `fall`.
pub(super) fn read_goals(form: &mut Form, current: Attack, edition: Edition) -> Vec<Goal> {
    let mut ids = vec!["current", "fall"];
    ids.extend(Threat::ids_where(|threat| threat.is_in(edition)));
    let usual = if edition.is_modern() { "creeper:1;skeleton_arrow:1;lava:1" } else { "creeper:1" };
    let is_usual = matches!(current, Attack::Threat(Threat::Creeper | Threat::SkeletonArrow | Threat::Lava));
    let default = [if is_usual { "" } else { "current:1;" }, usual].concat();
    let goal = |&(id, weight): &(&str, f64)| {
        let other = if id == "fall" { Attack::Fall(Fall { height: USUAL_FALL, ..Fall::default() }) } else { current };
        Goal { attack: Threat::from_id(id).map_or(other, Attack::Threat), weight }
    };
    form.weighted("threats", &default, Threat::GROUP, ids).iter().map(goal).collect()
}
