//! The fight widget.

use macro_rules_attribute::apply;

use super::gear::{Bar, GearMenu};
use super::{Changes, CompactInputs};
use crate::Id;
use crate::armor::notes;
use crate::armor::{PerSlot, Piece};
pub use crate::fight::rescue::{RescueProgress, RescueSearch};
use crate::fight::{
    Arm, Attacker, Consumable, Course, Creature, Difficulty, Duel, FightTrials, Fighter, Foe, GameEnchantment, Kill,
    KillRow, KillTime, Missile, Rounds, SECOND, Shortcuts, Weapon,
};
use crate::minecraft::creature::HOSTILE;
use crate::minecraft::threat_timing::Pace;
use crate::params::{FightQuestion, FightState, OwnedWeapon, PRESETS, Reading, rearmed, write_weapon};

/// The effects that survival gives go this high.
pub(super) const EFFECT_LEVELS: [(&str, u32); 5] = [
    ("strength", notes::MAX_STRENGTH),
    ("weakness", notes::MAX_WEAKNESS),
    ("resistance", notes::MAX_RESISTANCE),
    ("haste", 2),
    ("mining_fatigue", 3),
];

/// Ticks and attacks that one call may spend on a fight and its rescue: about 10 ms. A longer search goes in slices.
const QUICK_STEPS: u32 = 100_000;

/// The first screen.
#[apply(output)]
pub struct FightScreen {
    reading: Reading,
    inputs: CompactInputs,
    question: FightQuestion,
    /// Ticks in a second.
    second: u32,
    has_chance: bool,
    /// With the lowest roll of each critical arrow, and then with the highest.
    kill: Option<[KillTime; 2]>,
    foes: Vec<FoeRow>,
    /// Whether the game leaves the pace to the player, and to the rival.
    own_paces: [bool; 2],
    pieces: PerSlot<Piece>,
    gear: GearMenu,
    menu: FightMenu,
}

/// What the widget's lists offer.
#[apply(output)]
pub struct FightMenu {
    enchantments: Vec<GameEnchantment>,
    /// The highest level in survival of each of those, and of each effect.
    max_levels: Vec<(&'static str, u32)>,
    hostile: Vec<Creature>,
    potions: Vec<Consumable>,
    presets: Vec<Preset>,
}

/// Threats to start from.
#[apply(output)]
pub struct Preset {
    id: &'static str,
    changes: Changes,
}

ids! {
    /// How well the game fixes a threat's pace.
    pub enum PaceKind("pace") {
        Every = "every",
        About = "about",
        Contact = "contact",
        Burst = "burst",
        Between = "between",
        Once = "once",
        Unknown = "unknown",
    }
}

/// A threat, with the game's own pace for it.
#[apply(output)]
pub struct FoeRow {
    foe: Foe,
    pace: PaceKind,
    /// The least and the most between its attacks.
    ticks: [u16; 2],
    /// Whether it is taken at its strongest.
    is_worst_case: bool,
}

impl FoeRow {
    fn of(foe: Foe, difficulty: Difficulty) -> Self {
        let (pace, ticks) = match foe.threat.pace(difficulty) {
            Pace::Every(ticks) => (PaceKind::Every, [ticks; 2]),
            Pace::About(ticks) => (PaceKind::About, [ticks; 2]),
            Pace::Burst { cycle, .. } => (PaceKind::Burst, [cycle; 2]),
            Pace::Between { least, most, .. } => (PaceKind::Between, [least, most]),
            Pace::Contact => (PaceKind::Contact, [0; 2]),
            Pace::Once => (PaceKind::Once, [0; 2]),
            Pace::Unknown => (PaceKind::Unknown, [0; 2]),
        };
        let strike = foe.strike(difficulty);
        Self { foe, pace, ticks, is_worst_case: strike.is_maximum || strike.approximate }
    }
}

fn menu() -> FightMenu {
    let levelled = Attacker::ENCHANTMENTS.iter().chain(&[
        GameEnchantment::Protection,
        GameEnchantment::Thorns,
        GameEnchantment::Unbreaking,
    ]);
    let preset = |[id, threat, seconds, others]: [&'static str; 4]| {
        let changes =
            [("threat", threat), ("count", ""), ("threat-every", ""), ("threat-for", seconds), ("threats", others)];
        Preset { id, changes: changes.iter().map(|&(name, text)| (name.into(), text.into())).collect() }
    };
    FightMenu {
        enchantments: Attacker::ENCHANTMENTS.into(),
        max_levels: levelled.map(|own| (own.id(), own.max_level())).chain(EFFECT_LEVELS).collect(),
        hostile: Creature::ALL.iter().copied().filter(|own| own.has_any(HOSTILE)).collect(),
        potions: Consumable::ALL.iter().copied().filter(|own| own.is_potion()).collect(),
        presets: PRESETS.into_iter().map(preset).collect(),
    }
}

pub(super) fn with_both_rolls(kill: &Kill) -> [KillTime; 2] {
    let critical = kill.attacker.critical || kill.has_chance();
    [kill.time(), Kill { attacker: Attacker { critical, ..kill.attacker }, ..*kill }.time()]
}

/// Gathers the first screen.
pub fn overview((state, reading): (FightState, Reading)) -> FightScreen {
    let FightState { question, edition, fight, you, rival, .. } = &state;
    let foes = fight.outlast.iter().flat_map(|own| own.foes.iter().map(|&foe| FoeRow::of(foe, own.difficulty)));
    let foes: Vec<_> = foes.collect();
    let usual = match question {
        FightQuestion::Kill if you.attacker.weapon == Weapon::Mace.into() => vec!["weapon", "victim", "height"],
        FightQuestion::Outlast if foes.first().is_some_and(|own| own.pace == PaceKind::Unknown) => {
            vec!["material", "threat", "threat-every"]
        }
        FightQuestion::Kill => vec!["weapon", "victim"],
        FightQuestion::Outlast => vec!["material", "threat"],
        FightQuestion::Duel => vec!["weapon", "rival-weapon"],
    };
    FightScreen {
        inputs: CompactInputs::new(&reading, usual),
        reading,
        question: *question,
        second: SECOND,
        has_chance: fight.has_chance(),
        kill: fight.kill.as_ref().map(with_both_rolls),
        foes,
        own_paces: [&you.attacker, rival].map(Attacker::has_own_pace),
        pieces: PerSlot::from_fn(|slot| you.pieces().get(slot).piece()),
        gear: GearMenu::of(*edition),
        menu: menu(),
    }
}

/// The answer to a question that is no kill. Its code loads apart.
#[apply(output)]
pub struct PlayedScreen {
    course: Option<Course>,
    /// If it is not done, [`rescue_search`] finds it.
    search: Option<RescueProgress>,
    /// The player's hearts before and after outlasting.
    hearts: Option<Bar>,
    rounds: Option<Rounds>,
}

/// Plays the fight.
pub fn played(FightState { fight, .. }: &FightState) -> PlayedScreen {
    let (course, search) = fight.outlast.as_ref().map(|own| own.course_and_rescue(QUICK_STEPS)).unzip();
    let hearts = course.as_ref().map(|own| Bar::new(Fighter::default().health, own.you.health));
    PlayedScreen { course, search, hearts, rounds: fight.duel.as_ref().map(Duel::rounds) }
}

/// Starts the search for what would let the player last.
pub fn rescue_search(state: FightState) -> RescueSearch {
    RescueSearch::new(&state.fight.outlast.unwrap_or_default())
}

/// Every victim against the weapon.
pub fn victims(state: &FightState) -> Vec<KillRow> {
    state.fight.kill.as_ref().map(Kill::table).unwrap_or_default()
}

/// What would kill sooner.
pub fn shortcuts(state: &FightState) -> Option<Shortcuts> {
    state.fight.kill.as_ref().map(Kill::shortcuts)
}

/// The ranking of weapons.
#[apply(output)]
pub struct WeaponsScreen {
    /// The list, with those that are set aside.
    owned: Vec<OwnedWeapon>,
    /// The weapon in hand as an entry for the list.
    in_hand: String,
    rows: Vec<RankedWeapon>,
}

/// A weapon's place in the ranking.
#[apply(output)]
pub struct RankedWeapon {
    attacker: Attacker,
    /// As the list holds it.
    entry: String,
    is_in_hand: bool,
    time: KillTime,
}

/// One of each kind, with those of the held enchantments that it takes, for a player who has listed none.
fn usual_weapons(Kill { attacker: held, edition, .. }: &Kill) -> Vec<Attacker> {
    use Weapon::{DiamondAxe, DiamondSpear, DiamondSword, Mace, NetheriteAxe, NetheriteSword, Trident};
    let melee = [NetheriteSword, DiamondSword, NetheriteAxe, DiamondAxe, Mace, DiamondSpear, Trident].map(Arm::from);
    let all = melee.into_iter().chain([Missile::Bow, Missile::Crossbow].map(Arm::from));
    let like_held = |weapon: Arm| {
        let unfit = held.enchantments.present().into_iter().filter(|&own| !weapon.supports(own));
        rearmed(held, weapon, unfit.fold(held.enchantments, |levels, own| levels.with(own, 0)), *edition)
    };
    all.filter(|&own| own != held.weapon && !own.modes(*edition).is_empty()).map(like_held).collect()
}

/// Gathers the ranking.
pub fn weapons(FightState { fight, weapons: owned, .. }: FightState) -> Option<WeaponsScreen> {
    let kill = fight.kill?;
    let in_hand = write_weapon(&kill.attacker);
    let listed =
        owned.iter().filter(|own| own.counts && write_weapon(&own.attacker) != in_hand).map(|own| own.attacker);
    let mut attackers = if owned.is_empty() { usual_weapons(&kill) } else { listed.collect() };
    attackers.insert(0, kill.attacker);
    let ranked = kill.ranking(&attackers).into_iter();
    let rows = ranked.map(|row| RankedWeapon {
        attacker: attackers[row.place],
        entry: write_weapon(&attackers[row.place]),
        is_in_hand: row.place == 0,
        time: row.time,
    });
    Some(WeaponsScreen { owned, in_hand, rows: rows.collect() })
}

/// Starts the simulation that some parameters describe.
pub fn trials(state: FightState) -> FightTrials {
    FightTrials::of_checked(state.fight)
}
