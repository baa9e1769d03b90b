use armorlab::fight::*;
use armorlab::minecraft::*;

use super::foes::read;
use super::kills::attacker;
use super::outlasting::dressed;

fn odds(fight: &Duel, ticks_a_slice: u32) -> Vec<Share> {
    let mut trials =
        FightTrials::new(&Repeated::default().with_duel(fight.clone()).with_runs(2000).with_seed(7)).unwrap();
    while !trials.advance(ticks_a_slice) {}
    trials.odds().shares
}

fn old(you: Fighter, rival: Fighter) -> Duel {
    Duel::default().with_edition(Edition::Java1_8).with_you(you).with_rival(rival)
}

#[test]
fn a_rival_who_cannot_hurt_dies_as_a_fed_victim_does() {
    let harmless = attacker("hand", "-").with_effects(AttackerEffects::default().with_weakness(1));
    let rival = dressed(Material::Diamond, "protection:4").with_saturation(20.0).with_attacker(harmless);
    let you = Fighter::default().with_attacker(attacker("netherite_sword", "sharpness:5"));
    let course = duel(&Duel::default().with_you(you).with_rival(rival)).unwrap().rival_first;
    assert_eq!((course.ending, course.ticks, course.you.health), (Ending::Win, 364, 20.0));
}

#[test]
fn a_player_who_eats_does_not_swing() {
    let eater = Fighter::default().with_supplies(vec![Supply::default().with_below(20.0)]);
    let tank = dressed(Material::Netherite, "protection:4").with_attacker(attacker("hand", "-"));
    let events = duel(&Duel::default().with_you(eater).with_rival(tank).with_ticks(50)).unwrap().you_first.events;
    let swings = events.iter().filter(|event| (event.side, event.kind) == (Side::Rival, EventKind::Hurt));
    assert_eq!(swings.map(|event| event.tick).collect::<Vec<_>>(), [0, 33, 46]);
}

#[test]
fn in_the_old_game_blows_are_whole_and_food_heals_slowly() {
    let course = duel(
        &old(Fighter::default(), Player { resistance: 5, ..Player::wearing(Material::Diamond) }.into()).with_ticks(25),
    )
    .unwrap()
    .you_first;
    assert_eq!((course.ending, course.ticks, course.you.healths.to_vec()), (Ending::Loss, 20, vec![12.0, 4.0, 0.0]));
}

#[test]
fn the_old_enchanted_apple_heals_every_three_ticks() {
    let idle = Fighter::default()
        .with_attacker(attacker("wooden_axe", "-").with_effects(AttackerEffects::default().with_weakness(9)));
    let fed = idle
        .clone()
        .with_player(Player { health: 1.0, ..Player::default() })
        .with_prepared(vec![Consumable::EnchantedGoldenApple]);
    assert_eq!(duel(&old(fed, idle).with_ticks(29)).unwrap().you_first.you.at(29), (11.0, 4.0));
}

#[test]
fn even_duelists_have_even_odds_whatever_the_slices() {
    let fighter = dressed(Material::Diamond, "protection:4").with_attacker(attacker("diamond_sword", "sharpness:5"));
    let fight = old(fighter.clone(), fighter);
    let shares = odds(&fight, u32::MAX);
    assert_eq!(shares, odds(&fight, 1));
    let chance = |first, ending| {
        shares.iter().find(|share| (share.first, share.ending) == (Some(first), ending)).unwrap().chance
    };
    assert!((0.52..0.65).contains(&chance(Side::You, Ending::Win)));
    crate::assert_close(chance(Side::You, Ending::Win), chance(Side::Rival, Ending::Loss), 0.06);
}

#[test]
fn thorns_hurts_the_attacker_at_its_rate() {
    let idle = attacker("hand", "-").with_effects(AttackerEffects::default().with_weakness(1));
    let gear = Gear { head: ItemStack::of(Item::NetheriteHelmet).with(Enchantment::Thorns, 3), ..Gear::default() };
    let fight = Duel::default().with_rival(Fighter::from(Player::from(gear)).with_attacker(idle)).with_ticks(1);
    // One blow, and 45 % of a mean of 3.
    crate::assert_close(odds(&fight, u32::MAX)[0].health, 20.0 - 0.45 * 3.0, 0.15);
}

#[test]
fn a_broken_weapon_leaves_bare_hands() {
    for (edition, sword, broken_at) in [("26.2", 4.0, 13), ("1.8.9", 5.0, 10)] {
        let link =
            format!("question=duel&edition={edition}&resistance=5&rival-armor=none&weapon=golden_sword,damage:30");
        let events = duel(&read(&link).duel.unwrap()).unwrap().you_first.events;
        let dealt = events.iter().filter(|event| event.side == Side::Rival).take(3).map(|event| event.amount);
        assert_eq!(dealt.collect::<Vec<_>>(), [sword, sword, 1.0]);
        assert_eq!(events.iter().find(|event| event.kind == EventKind::WeaponBroke).unwrap().tick, broken_at);
    }
}

#[test]
fn a_weapons_unbreaking_is_chance_only_where_it_could_break() {
    let has_chance =
        |weapon| duel(&read(&format!("question=duel&weapon={weapon},unbreaking:3")).duel.unwrap()).unwrap().has_chance;
    assert_eq!(["golden_sword", "iron_sword"].map(has_chance), [true, false]);
}
