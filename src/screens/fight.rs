//! The fight widget.

use macro_rules_attribute::apply;

use super::gear::{Bar, GearMenu};
use super::{CompactInputs, texts};
use crate::Id;
use crate::fight::forecast::Forecaster;
pub use crate::fight::rescue::Remedy;
pub use crate::fight::survey::{FightOutlook, Prospect};
pub use crate::fight::weaker::Weaker;
use crate::fight::{Course, Duel, FightTrials, Foe, Kill, KillRow, KillTime, Outlast, Rounds, Shortcuts};
use crate::minecraft::data::mob_traits::HOSTILE;
use crate::minecraft::data::threats::Pace;
use crate::minecraft::{
    Attacker, Basis, Creature, Edition, Enchantment, Gear, Item, ItemStack, Player, SECOND, ThreatKind,
};
use crate::params::fight::{
    OwnedWeapon, THREAT_EVERY, VICTIM, changes_to_take, presets, rearmed, weapon_params, write_weapon,
};
use crate::params::minecraft::attacker::{Armed, HEIGHT, UnfitLevel, WEAPON};
use crate::params::minecraft::gear::MATERIAL;
use crate::params::minecraft::threats::THREAT;
use crate::params::name::Owner;
use crate::params::{FightQuestion, FightState, Params, Reading};

/// Ticks and attacks that one call may spend on a fight's odds and advice: about 10 ms. The rest goes in slices.
const QUICK_STEPS: u32 = 100_000;

/// The first screen.
#[apply(output)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct FightScreen {
    reading: Reading,
    inputs: CompactInputs,
    question: FightQuestion,
    /// Ticks in a second.
    second: u32,
    has_chance: bool,
    fights_back: bool,
    is_capped: bool,
    blocks_with_swords: bool,
    basis: Option<Basis>,
    /// With the lowest roll of each critical arrow, and then with the highest.
    kill: Option<[KillTime; 2]>,
    foes: Vec<FoeRow>,
    /// The parameters that the first threat's attack reads.
    #[cfg_attr(feature = "typescript", ts(type = "FightParam[]"))]
    threat_controls: Vec<String>,
    /// Whether the game leaves the pace to the player, and to the rival.
    own_paces: [bool; 2],
    /// The player's weapon, and the rival's.
    held: [ItemStack; 2],
    unfit: Vec<UnfitLevel>,
    pieces: Gear,
    rival_pieces: Gear,
    victim_pieces: Gear,
    gear: GearMenu,
    menu: FightMenu,
}

/// What the widget's lists offer.
#[apply(output)]
pub struct FightMenu {
    enchantments: Vec<Enchantment>,
    hostile: Vec<Creature>,
    presets: Vec<Preset>,
}

/// Threats to start from.
#[apply(output)]
pub struct Preset {
    id: &'static str,
    changes: Params,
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

ids! {
    /// What a threat does, or does not do, beside its hits.
    pub enum FoeRemark("remark") {
        Swallowed = "swallowed",
        OutOfReach = "out_of_reach",
        EmptyHunger = "empty_hunger",
        PoisonsFirst = "poisons_first",
        LaunchSpeed = "launch_speed",
        HighEnd = "high_end",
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
    remark: Option<FoeRemark>,
}

impl FoeRow {
    fn of(row: usize, fight @ Outlast { difficulty, edition, .. }: &Outlast) -> Self {
        let foe = fight.foes[row];
        let (pace, ticks) = match foe.attack.pace(*difficulty, *edition) {
            Pace::Every(ticks) => (PaceKind::Every, [ticks; 2]),
            Pace::About(ticks) => (PaceKind::About, [ticks; 2]),
            Pace::Burst { cycle, .. } => (PaceKind::Burst, [cycle; 2]),
            Pace::Between { least, most, .. } => (PaceKind::Between, [least, most]),
            Pace::Contact | Pace::Sweeping => (PaceKind::Contact, [0; 2]),
            Pace::Once => (PaceKind::Once, [0; 2]),
            Pace::Unknown => (PaceKind::Unknown, [0; 2]),
        };
        let strike = foe.attack.strike(*difficulty, *edition);
        let remark = match foe.attack.threat_kind() {
            _ if fight.is_swallowed(row) => Some(FoeRemark::Swallowed),
            Some(ThreatKind::WardenSonicBoom) => Some(FoeRemark::OutOfReach),
            Some(ThreatKind::Starving) => Some(FoeRemark::EmptyHunger),
            Some(ThreatKind::WitchHarming) => Some(FoeRemark::PoisonsFirst),
            _ if foe.has_unknown_odds(*difficulty, *edition) => Some(FoeRemark::HighEnd),
            _ if strike.approximate => Some(FoeRemark::LaunchSpeed),
            _ => None,
        };
        let is_worst_case = strike.is_maximum && remark != Some(FoeRemark::Swallowed);
        Self { foe, pace, ticks, is_worst_case, remark }
    }
}

pub(crate) fn with_both_rolls(kill: &Kill) -> [KillTime; 2] {
    let critical = kill.attacker.critical || kill.has_chance();
    [kill.time(), Kill { attacker: Attacker { critical, ..kill.attacker }, ..*kill }.time()]
}

fn usual_controls(state: &FightState, first_foe: Option<&FoeRow>) -> Vec<String> {
    match state.question {
        FightQuestion::Kill if state.armed[0].attacker.weapon.item == Item::Mace => {
            texts(&[WEAPON.name, VICTIM.name, HEIGHT.name])
        }
        FightQuestion::Outlast if state.fight.outlast.as_ref().is_some_and(|outlast| outlast.fight_back) => {
            texts(&[WEAPON.name, MATERIAL.name, THREAT.name])
        }
        FightQuestion::Outlast if first_foe.is_some_and(|row| row.pace == PaceKind::Unknown) => {
            texts(&[MATERIAL.name, THREAT.name, THREAT_EVERY.name])
        }
        FightQuestion::Kill => texts(&[WEAPON.name, VICTIM.name]),
        FightQuestion::Outlast => texts(&[MATERIAL.name, THREAT.name]),
        FightQuestion::Duel => vec![WEAPON.name.text(), WEAPON.name.of(Owner::Rival)],
    }
}

pub(crate) fn overview(state: &FightState, reading: Reading) -> FightScreen {
    let FightState { question, edition, fight, armed, gears: [you, rival, victim], .. } = state;
    let foes = fight.outlast.iter().flat_map(|outlast| (0..outlast.foes.len()).map(|row| FoeRow::of(row, outlast)));
    let foes: Vec<_> = foes.collect();
    let fights_back = fight.outlast.as_ref().is_some_and(|outlast| outlast.fight_back);
    let in_use = match question {
        FightQuestion::Outlast if !fights_back => &[],
        FightQuestion::Kill | FightQuestion::Outlast => &armed[..1],
        FightQuestion::Duel => &armed[..],
    };
    FightScreen {
        inputs: CompactInputs::new(&reading, usual_controls(state, foes.first())),
        reading,
        question: *question,
        second: SECOND,
        has_chance: fight.has_chance(),
        fights_back,
        is_capped: fight.is_capped(),
        blocks_with_swords: edition.has_blocking() && !edition.has_shields(),
        basis: fight.basis(),
        kill: fight.kill.as_ref().map(with_both_rolls),
        foes,
        threat_controls: state.threat_controls.clone(),
        own_paces: armed.each_ref().map(|armed| armed.attacker.has_own_pace()),
        held: armed.each_ref().map(|armed| armed.attacker.weapon),
        unfit: in_use.iter().flat_map(|armed| armed.unfit.clone()).collect(),
        pieces: *you,
        rival_pieces: *rival,
        victim_pieces: *victim,
        gear: GearMenu::of(*edition),
        menu: FightMenu {
            enchantments: Enchantment::OF_WEAPONS.into(),
            hostile: Creature::ALL.iter().copied().filter(|&kind| edition.mob(kind).has_any(HOSTILE)).collect(),
            presets: presets(*edition).map(|(id, changes)| Preset { id, changes }).collect(),
        },
    }
}

/// The answer to a question that is no kill. Its code loads apart.
#[apply(output)]
pub struct PlayedScreen {
    /// The run of the link's seed.
    course: Option<Course>,
    rounds: Option<Rounds>,
    /// If it is not done, a [`Forecasting`] finishes it.
    forecast: Option<Forecast>,
}

/// Plays the fight.
pub fn played(state: &FightState) -> PlayedScreen {
    let fight = &state.fight;
    PlayedScreen {
        course: fight.outlast.as_ref().map(Outlast::course),
        rounds: fight.duel.as_ref().map(Duel::rounds),
        forecast: fight.kill.is_none().then(|| Forecasting::new(state).advance(QUICK_STEPS)),
    }
}

/// A remedy that has been tried.
#[apply(output)]
pub struct FightAdvice {
    /// What to do.
    pub remedy: Remedy,
    /// The chance of lasting or winning that the result then gives.
    pub chance: f64,
    /// The edit that takes it.
    pub changes: Params,
}

/// The odds of a fight, and what would better them.
#[apply(output)]
pub struct Forecast {
    /// Whether all is worked out. The odds come first.
    pub done: bool,
    /// The odds so far.
    pub outlook: FightOutlook,
    /// The player's hearts before and after a typical run of outlasting.
    hearts: Option<Bar>,
    /// None where the player needs none.
    pub advice: Option<Vec<FightAdvice>>,
    /// Whether some remedies were left untried, since the fight is so long.
    pub is_cut_short: bool,
    /// Armor that is worse and yet lasts longer.
    pub weaker: Option<Weaker>,
}

/// A forecast while it is worked out. Its result does not depend on the slices.
pub struct Forecasting {
    forecaster: Forecaster,
    full_health: Option<f32>,
}

impl Forecasting {
    /// Starts on the fight that some parameters describe.
    pub fn new(FightState { fight, .. }: &FightState) -> Self {
        let full = |outlast: &Outlast| outlast.player.player.health.max(Player::default().health);
        Self { forecaster: Forecaster::new(fight), full_health: fight.outlast.as_ref().map(full) }
    }

    /// Plays whole runs until about this many ticks and attacks are played.
    pub fn advance(&mut self, steps: u32) -> Forecast {
        let done = self.forecaster.advance(steps);
        let (outlook, findings) = (self.forecaster.outlook(), self.forecaster.findings());
        let advice =
            |&(remedy, chance): &(Remedy, f64)| FightAdvice { remedy, chance, changes: changes_to_take(remedy) };
        Forecast {
            done,
            hearts: self.full_health.map(|full| Bar::new(full, outlook.typical[0].healths[0])),
            outlook,
            advice: findings.map(|findings| findings.remedies.iter().map(advice).collect()),
            is_cut_short: findings.is_some_and(|findings| findings.is_cut_short),
            weaker: findings.and_then(|findings| findings.weaker),
        }
    }
}

/// Every victim against the weapon.
pub fn victims(state: &FightState) -> Vec<KillRow> {
    state.fight.kill.as_ref().map(Kill::table).unwrap_or_default()
}

/// What would kill sooner.
pub fn shortcuts(state: &FightState) -> Option<Shortcuts> {
    state.fight.kill.as_ref().map(|kill| kill.shortcuts(state.armed[0].critical))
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
    /// The edit that puts it in hand.
    changes: Params,
    is_in_hand: bool,
    time: KillTime,
}

/// One of each kind, with those of the held enchantments that it takes, for a player who has listed none.
fn usual_weapons(armed: &Armed, edition: Edition) -> Vec<Attacker> {
    use Item::{Bow, Crossbow, DiamondAxe, DiamondSpear, DiamondSword, Mace, NetheriteAxe, NetheriteSword, Trident};
    let all = [NetheriteSword, DiamondSword, NetheriteAxe, DiamondAxe, Mace, DiamondSpear, Trident, Bow, Crossbow];
    let held = &armed.attacker;
    let like_held = |item: Item| {
        let levels = held.weapon.enchantments.only(|enchantment| item.supports(enchantment));
        rearmed(armed, Attacker::holding(ItemStack::of(item).with_enchantments(levels)), edition)
    };
    all.into_iter().filter(|&item| item != held.weapon.item && item.is_in(edition)).map(like_held).collect()
}

/// Gathers the ranking.
pub fn weapons(FightState { fight, weapons: owned, armed, edition, .. }: FightState) -> Option<WeaponsScreen> {
    let kill = fight.kill?;
    let in_hand = write_weapon(&kill.attacker, edition);
    let listed = owned.iter().filter(|weapon| weapon.counts).map(|weapon| weapon.attacker);
    let others = listed.filter(|attacker| write_weapon(attacker, edition) != in_hand);
    let mut attackers = if owned.is_empty() { usual_weapons(&armed[0], edition) } else { others.collect() };
    attackers.insert(0, kill.attacker);
    let ranked = kill.ranking(&attackers).into_iter();
    let rows = ranked.map(|row| RankedWeapon {
        attacker: attackers[row.place],
        entry: write_weapon(&attackers[row.place], edition),
        changes: weapon_params(&attackers[row.place], edition),
        is_in_hand: row.place == 0,
        time: row.time,
    });
    Some(WeaponsScreen { owned, in_hand, rows: rows.collect() })
}

/// Starts the simulation that some parameters describe.
pub fn trials(state: FightState) -> FightTrials {
    FightTrials::of_checked(state.fight)
}
