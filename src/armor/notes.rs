use crate::minecraft::attack::{MOST_CRAFTED_STARS, Strike};
use crate::minecraft::data::damage_types::{DAMAGES_HELMET, EXPLOSION};
use crate::minecraft::editions::Helmet;
use crate::minecraft::steps::Target;
use crate::minecraft::{Attack, Attacker, Effect, Enchantment, Hit, Item, ItemStack, Mode, Surface};

ids! {
    /// Something to know beside a result.
    pub enum Note("note") {
        /// A level is higher than survival can reach.
        CommandLevel = "command_level",
        /// Survival cannot put these enchantments on that item, or together.
        CommandCombination = "command_combination",
        /// Modded armor or toughness is past the game's cap.
        AttributeCapped = "attribute_capped",
        /// The attack's strength assumes that an arrow keeps its launch speed.
        Approximate = "approximate",
        /// The attack is taken at its strongest, which it seldom is.
        Maximum = "maximum",
        /// A magic hit lands first, and the figures are the sum of both.
        OpeningMagic = "opening_magic",
        /// The shield stops this hit and is then disabled for five seconds.
        DisablesShield = "disables_shield",
        /// The hazard stops before it kills.
        NeverKills = "never_kills",
        /// The attack is not charged enough to be critical.
        NotCritical = "not_critical",
        /// The edition counts a fall by ticks, so the figure is for walking off an edge. A jump or a push shifts it.
        WalkingOff = "walking_off",
        /// In this edition slime is plain ground for a player who sneaks.
        NotSneaking = "not_sneaking",
        /// The helmet's wear is rolled, and the figure is the most that it can be.
        HelmetWearVaries = "helmet_wear_varies",
        /// A spear is never critical and jabs only at full charge, whatever was asked for.
        PlainJab = "plain_jab",
        /// A spear's charge attack is too slow to hurt.
        TooSlow = "too_slow",
        /// The attack is taken at its weakest, since its usual speed is not known.
        Minimum = "minimum",
        /// The edition's sources differ, and the range spans them.
        SourcesDiffer = "sources_differ",
        /// It is not known to what point of a player the edition measures a blast, and the range spans what it may be.
        BlastRange = "blast_range",
        /// Burning, Poison or Wither follows, and the edition's rules for that are not known. The verdict is the hit's alone.
        AftermathUnknown = "aftermath_unknown",
        /// The player crashes with no elytra on. What they wear counts as it is given.
        NoElytra = "no_elytra",
    }
}

pub(super) fn notes(target: &Target, attack: &Attack, strike: &Strike, is_range: bool) -> Vec<Note> {
    let defender = target.defender;
    let attacker = if let Attack::Weapon(attacker) = attack { *attacker } else { Attacker::default() };
    let any_item = |test: fn(&ItemStack) -> bool| defender.gear.worn().any(test) || test(&attacker.weapon);
    let surface_by_ticks = match attack {
        Attack::Fall(fall) if target.edition.counts_falls_by_ticks() => Some(fall.surface),
        _ => None,
    };
    let high_level = any_item(ItemStack::has_a_level_past_survival)
        || defender.resistance > Effect::Resistance.max_level()
        || strike.hit.breach > Enchantment::Breach.max_level()
        || attacker.effects.strength > Effect::Strength.max_level()
        || attacker.effects.weakness > Effect::Weakness.max_level()
        || matches!(attack, Attack::Threat(threat) if threat.bow_power > Some(Enchantment::Power.max_level()) || threat.stars > Some(MOST_CRAFTED_STARS as u32))
        || matches!(attack, Attack::Fall(fall) if fall.jump_boost > Effect::JumpBoost.max_level());
    let cracks_helmet = target.edition.rules().helmet == Helmet::SoftensAndCracks
        && strike.hit.kind.has_any(DAMAGES_HELMET)
        && defender.gear.head.item.is_armor();
    let is_felt = |kind| target.steps(&Hit::of(kind, 1.0)).stopped_by.is_none();
    let leaves_harm = strike.later_harm().is_some_and(is_felt) && target.steps(&strike.hit).stopped_by.is_none();
    let is_open = is_range && target.is_disputed(strike);
    let is_blast = strike.is_disputed && strike.hit.kind.has_any(EXPLOSION);
    [
        (Note::CommandLevel, high_level),
        (Note::CommandCombination, any_item(ItemStack::has_a_mix_past_survival)),
        (Note::AttributeCapped, defender.is_capped()),
        (Note::AftermathUnknown, leaves_harm && !target.edition.has_whole_fights()),
        (Note::Approximate, strike.approximate),
        (Note::Maximum, strike.is_maximum),
        (Note::OpeningMagic, strike.opening.is_some()),
        (Note::DisablesShield, strike.disables_shield && defender.blocking),
        (Note::NeverKills, strike.stops_at_health > 0.0),
        (Note::NotCritical, attacker.jumps() && !attacker.is_critical_at(attacker.charge)),
        (Note::WalkingOff, surface_by_ticks.is_some()),
        (Note::NotSneaking, surface_by_ticks == Some(Surface::SlimeBlock)),
        (Note::HelmetWearVaries, cracks_helmet),
        (Note::PlainJab, attacker.mode() == Mode::Jab && (attacker.critical || attacker.charge < 1.0)),
        (Note::NoElytra, matches!(attack, Attack::Crash(_)) && defender.gear.chest.item != Item::Elytra),
        (Note::TooSlow, strike.is_too_slow),
        (Note::Minimum, strike.is_minimum),
        (Note::SourcesDiffer, is_open && !is_blast),
        (Note::BlastRange, is_open && is_blast),
    ]
    .iter()
    .filter_map(|&(note, applies)| applies.then_some(note))
    .collect()
}
