//! The commands with which a player tries one hit in their own game.

use macro_rules_attribute::apply;

use super::stored_item::TOTEM;
use super::{Kit, KitCommand};
use crate::armor::{Damage, Encounter};
use crate::minecraft::attack::Strike;
use crate::minecraft::data::damage_types::PROJECTILE;
use crate::minecraft::editions::DamageSyntax;
use crate::minecraft::{Attack, DamageType, Difficulty, Edition, Effect, Hit, Player};
use crate::text::Decimal;
use crate::{Id, Result};

/// What each level of the Absorption effect gives.
const ABSORPTION_A_LEVEL: f32 = 4.0;
/// How long an effect lasts, which is time enough to type the rest.
const EFFECT_SECONDS: u32 = 600;
/// A level of Instant Health that fills any usual bar.
const FULL_HEALING: u32 = 5;

ids! {
    /// Why no command can set a hit up.
    pub enum CheckObstacle("check") {
        /// The edition has no `/damage`.
        NoCommand = "no_command",
        /// A raised shield must face an attacker.
        Shield = "shield",
        /// Armor or toughness totals that the pieces do not give.
        Totals = "totals",
        /// Breach is on an attacker's weapon.
        Breach = "breach",
        /// It lands inside another hit's invulnerability frames.
        SecondHit = "second_hit",
        /// No effect gives that health or absorption.
        Vitals = "vitals",
        /// The command's name for this kind of damage is not known.
        UnknownType = "unknown_type",
        /// Bedrock's command takes whole amounts alone.
        Fraction = "fraction",
    }
}

/// One hit as commands, and what should come of it.
#[apply(output)]
pub struct GameCheck {
    /// They empty the player's inventory, dress them and set their health and effects. None if there is an obstacle.
    pub set_up: Vec<KitCommand>,
    /// They deal the hit, and in Java then print the player's health.
    pub hit: Vec<KitCommand>,
    /// Whether the player must put the pieces on by hand, between the two.
    pub dresses_by_hand: bool,
    /// What that one hit does, with no burning or effect after it.
    pub expected: Option<Damage>,
    /// Whether the attack has weaker hits too, beside this one.
    pub is_the_strongest: bool,
    /// Why there are no commands.
    pub obstacle: Option<CheckObstacle>,
}

/// Writes the commands that dress the nearest player and deal an attack's strongest hit as a plain amount, after
/// difficulty. They so try the defenses, and not the strength of the attack.
///
/// ```
/// use armorlab::armor::Encounter;
/// use armorlab::kit::game_check;
/// use armorlab::minecraft::{Material, Player, ThreatKind};
///
/// let defender = Player::wearing(Material::Iron);
/// let check = game_check(&Encounter { defender, attack: ThreatKind::Zombie.into(), ..Encounter::default() })?;
/// assert_eq!(check.hit[0].text, "/damage @p 3 mob_attack");
/// assert_eq!(check.expected.map(|damage| damage.health_left), Some(18.62));
/// # Ok::<(), armorlab::Error>(())
/// ```
///
/// # Errors
///
/// As for [`armor_damage`](crate::armor::armor_damage).
pub fn game_check(encounter: &Encounter) -> Result<GameCheck> {
    encounter.check()?;
    Ok(GameCheck::of(encounter))
}

impl GameCheck {
    pub(crate) fn of(encounter: &Encounter) -> Self {
        let Encounter { defender, difficulty, edition, .. } = *encounter;
        let strike = encounter.attack.strike(difficulty, edition);
        let hit = Hit::of(
            strike.hit.kind.named_in(edition),
            as_typed(strike.hit.after_difficulty(difficulty, edition)).value() as f32,
        );
        let dealing = dealing(&defender, &strike, &hit, edition);
        let obstacle = dealing.as_ref().err().copied();
        // The commands reach this health by taking the rest from a full bar.
        let defender =
            Player { health: full_health() - as_typed(full_health() - defender.health).value() as f32, ..defender };
        let as_dealt = Encounter { defender, attack: Attack::Hit(hit), difficulty: Difficulty::Normal, edition };
        Self {
            set_up: if obstacle.is_none() { set_up(&encounter.defender, edition) } else { Vec::new() },
            hit: dealing.into_iter().flatten().map(|text| KitCommand::of(text, edition)).collect(),
            dresses_by_hand: edition.commands().slots.is_none(),
            expected: obstacle.is_none().then(|| as_dealt.survival().worst),
            is_the_strongest: strike.lowest < strike.hit.amount,
            obstacle,
        }
    }
}

fn as_typed(amount: f32) -> Decimal {
    Decimal::nearest_thousandth(amount.into())
}

fn full_health() -> f32 {
    Player::default().health
}

fn dealing(
    player: &Player,
    strike: &Strike,
    hit: &Hit,
    edition: Edition,
) -> std::result::Result<Vec<String>, CheckObstacle> {
    let syntax = edition.commands().damage.ok_or(CheckObstacle::NoCommand)?;
    let is_by_cause = syntax == DamageSyntax::ByCause;
    let has_odd_health = player.health > full_health() || (is_by_cause && player.health < full_health());
    let levels = player.absorption / ABSORPTION_A_LEVEL;
    let obstacles = [
        (player.blocking, CheckObstacle::Shield),
        (player.armor.or(player.toughness).is_some(), CheckObstacle::Totals),
        (strike.hit.breach > 0, CheckObstacle::Breach),
        (strike.hit.previous > 0.0 || strike.opening.is_some(), CheckObstacle::SecondHit),
        (has_odd_health || levels > levels.floor(), CheckObstacle::Vitals),
        (is_by_cause && hit.amount > hit.amount.floor(), CheckObstacle::Fraction),
    ];
    if let Some((_, obstacle)) = obstacles.into_iter().find(|(is_met, _)| *is_met) {
        return Err(obstacle);
    }
    let name = if is_by_cause { cause_of(hit.kind) } else { hit.kind.is_in(edition).then(|| hit.kind.id()) };
    let damage = format!("/damage @p {} {}", as_typed(hit.amount).canonical(), name.ok_or(CheckObstacle::UnknownType)?);
    Ok(if is_by_cause { vec![damage] } else { vec![damage, "/data get entity @p Health".into()] })
}

fn cause_of(kind: DamageType) -> Option<&'static str> {
    match kind {
        DamageType::Explosion | DamageType::PlayerExplosion => Some("entity_explosion"),
        DamageType::Lava | DamageType::Fall => Some(kind.id()),
        _ if kind.is_a_blow() => Some("entity_attack"),
        _ => kind.has_any(PROJECTILE).then_some("projectile"),
    }
}

fn set_up(player: &Player, edition: Edition) -> Vec<KitCommand> {
    let (healing_rule, clear, give) = match edition.commands().damage {
        Some(DamageSyntax::ByType { healing_rule }) => (healing_rule, "clear @p", "give @p"),
        _ => ("naturalregeneration", "@p clear", "@p"),
    };
    let effect = |effect: Effect, seconds: u32, level: u32| {
        (level > 0).then(|| format!("/effect {give} {} {seconds} {}", effect.id(), level - 1))
    };
    let lost = full_health() - player.health;
    let before_dressing = [
        Some("/gamemode survival @p".into()),
        Some("/difficulty normal".into()),
        Some(format!("/gamerule {healing_rule} false")),
        Some("/clear @p".into()),
        Some(format!("/effect {clear}")),
        effect(Effect::InstantHealth, 1, FULL_HEALING),
        (lost > 0.0).then(|| format!("/damage @p {} generic", as_typed(lost).canonical())),
        effect(Effect::Resistance, EFFECT_SECONDS, player.resistance),
        effect(Effect::FireResistance, EFFECT_SECONDS, player.fire_resistance.into()),
        effect(Effect::Absorption, EFFECT_SECONDS, (player.absorption / ABSORPTION_A_LEVEL) as u32),
        (player.totems > 0).then(|| format!("/item replace entity @p weapon.offhand with {TOTEM}")),
    ];
    let pieces = Kit::default().with_player(*player).item_commands(edition.commands().slots, edition);
    before_dressing.into_iter().flatten().map(|text| KitCommand::of(text, edition)).chain(pieces).collect()
}
