use armorlab::Id;
use proptest::prelude::*;

use super::*;
use crate::{assert_close, refusal, seeded};

fn advice(defender: &Player, goals: &[(Attack, f64)]) -> Advice {
    Advice {
        defender: *defender,
        goals: goals.iter().map(|&(attack, weight)| Goal { attack, weight }).collect(),
        ..Advice::default()
    }
}

/// The searches' score, by the plain calculator.
fn score(advice: &Advice, pieces: &Gear) -> f64 {
    let weighted = |goal: &Goal| {
        f64::from(face(&Player { gear: *pieces, ..advice.defender }, goal.attack).worst.damage) * goal.weight
    };
    advice.goals.iter().map(weighted).sum::<f64>() / advice.goals.iter().map(|goal| goal.weight).sum::<f64>()
}

fn every_set(owned: [&[ItemStack]; 4]) -> Vec<Gear> {
    let pick = |mut index: usize| {
        Gear::from_fn(|slot| {
            let pieces = owned[slot as usize];
            let piece = pieces[index % pieces.len()];
            index /= pieces.len();
            piece
        })
    };
    (0..owned.iter().map(|pieces| pieces.len()).product()).map(pick).collect()
}

#[test]
fn curves_cross_where_the_better_chestplate_changes() {
    let leather = Player {
        gear: Gear {
            chest: ItemStack::of(Item::LeatherChestplate).with(Enchantment::Protection, 4),
            ..Gear::default()
        },
        ..Player::default()
    };
    let diamond =
        Player { gear: Gear { chest: ItemStack::of(Item::DiamondChestplate), ..Gear::default() }, ..Player::default() };
    let attack = Attack::Hit(hit(10.0, DamageType::PlayerAttack));
    let compared =
        compare_loadouts(&Loadouts { defenders: vec![leather, diamond, diamond], attack, ..Loadouts::default() })
            .unwrap();
    assert_eq!((compared.best, compared.crossings.len()), (vec![0], 2));
    assert_eq!((compared.crossings[0].better_below, compared.crossings[0].better_above), (1, 0));
    assert_close(compared.crossings[0].dealt, 8.74, 0.001);
    for (dealt, taken) in compared.dealt.iter().zip(compared.taken[0].iter()) {
        assert_eq!(*taken, f64::from(melee(&leather, *dealt as f32)));
    }
}

#[test]
fn against_a_creeper_one_blast_protection_is_enough() {
    let best =
        best_enchantments(&advice(&Player::wearing(Material::Diamond), &[(Attack::from(ThreatKind::Creeper), 1.0)]))
            .unwrap();
    assert_eq!(
        (best[0].pieces.legs.level(Enchantment::Protection), best[0].pieces.feet.level(Enchantment::BlastProtection)),
        (4, 4)
    );
    assert!(best.iter().any(|outfit| outfit.against[0].wasted_points == 4));
}

#[test]
fn the_best_piece_alone_is_not_in_the_best_set() {
    let (leather, diamond) = (
        ItemStack::of(Item::LeatherChestplate).with(Enchantment::Protection, 4),
        ItemStack::of(Item::DiamondChestplate),
    );
    let advice = advice(&Player::default(), &[(Attack::Hit(hit(10.0, DamageType::PlayerAttack)), 1.0)]);
    let alone = Wardrobe { chest: vec![leather, diamond], ..Wardrobe::default() };
    let Gear { head, legs, feet, .. } = Gear::of(Material::Diamond);
    let with_others = Wardrobe { head: vec![head], legs: vec![legs], feet: vec![feet], ..alone.clone() };
    assert_eq!(best_outfits(&advice, &alone).unwrap()[0].pieces.chest, leather);
    assert_eq!(best_outfits(&advice, &with_others).unwrap()[0].pieces.chest, diamond);
}

#[test]
fn a_runner_up_may_hold_a_piece_that_is_worse_in_every_way() {
    let advice = advice(&Player::default(), &[(Attack::Hit(hit(10.0, DamageType::PlayerAttack)), 1.0)]);
    let owned = Wardrobe {
        head: vec![Item::DiamondHelmet.into(), ItemStack::of(Item::LeatherHelmet).with(Enchantment::Protection, 1)],
        chest: [Item::NetheriteChestplate, Item::DiamondChestplate, Item::DiamondChestplate]
            .map(ItemStack::of)
            .to_vec(),
        ..Wardrobe::default()
    };
    let found = best_outfits(&advice, &owned).unwrap();
    assert_close(found[1].score, 6.93, 0.005);
    assert_close(found[2].score, 7.54, 0.005);
}

#[test]
fn the_searches_know_where_poison_stops() {
    let against_poison = |health| {
        let advice = advice(&Player { health, ..Player::default() }, &[(Attack::from(ThreatKind::Poison1), 1.0)]);
        [best_enchantments(&advice), best_outfits(&advice, &Wardrobe::default())].map(|found| found.unwrap()[0].score)
    };
    assert_eq!((against_poison(1.0), against_poison(2.0)), ([0.0; 2], [1.0; 2]));
}

#[test]
fn the_deciding_goal_is_the_one_with_the_largest_weighted_lead() {
    let deciding = |goals: &[(Attack, f64)], chest: [ItemStack; 2]| {
        let owned = Wardrobe { chest: chest.to_vec(), ..Wardrobe::default() };
        let found = best_outfits(&advice(&Player::default(), goals), &owned).unwrap();
        [found[0].deciding_goal, found[1].deciding_goal]
    };
    let [lava, zombie] = [ThreatKind::Lava, ThreatKind::Zombie].map(Attack::from);
    let chests = [Item::IronChestplate, Item::DiamondChestplate].map(ItemStack::of);
    assert_eq!(deciding(&[(zombie, 1.0), (lava, 1.0)], chests), [Some(1), None]);
    assert_eq!(deciding(&[(zombie, 5.0), (lava, 1.0)], chests), [Some(0), None]);
    assert_eq!(deciding(&[(fall(9.0), 1.0)], chests), [None, None]);
}

#[test]
fn lists_have_limits() {
    let advice = advice(&Player::default(), &[(fall(9.0), 1.0)]);
    assert_eq!(refusal(best_enchantments(&Advice::default())), "goals missing");
    assert_eq!(
        refusal(best_outfits(&advice, &Wardrobe { legs: vec![ItemStack::EMPTY; 17], ..Wardrobe::default() })),
        "owned.legs too_many"
    );
    assert_eq!(
        refusal(compare_loadouts(&Loadouts { defenders: vec![Player::default(); 5], ..Loadouts::default() })),
        "defenders too_many"
    );
}

/// The weight of the goals that kill, and the mean damage with what follows each hit, worked out one attack at a time.
fn standing(advice: &Advice, gear: &Gear) -> (f64, f64) {
    let against = |goal: &Goal, health| {
        let defender = Player { gear: *gear, health, ..advice.defender };
        survival(&Encounter { defender, attack: goal.attack, ..Encounter::default() }).unwrap()
    };
    let later =
        |goal: &Goal| against(goal, 1024.0).aftermath.map_or(0.0, |after| f64::from(after.damage) * goal.weight);
    let weight = |goals: Vec<&Goal>| goals.iter().map(|goal| goal.weight).sum::<f64>();
    let lethal = weight(advice.goals.iter().filter(|goal| !against(goal, 20.0).survives).collect());
    (lethal, score(advice, gear) + advice.goals.iter().map(later).sum::<f64>() / weight(advice.goals.iter().collect()))
}

fn in_order(mut standings: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    standings.sort_by(|one, other| one.partial_cmp(other).unwrap());
    standings
}

fn goals() -> impl Strategy<Value = Vec<(Attack, f64)>> {
    prop::collection::vec((prop::sample::select(ThreatKind::ALL).prop_map(Attack::from), 1.0..5.0), 1..4)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_three_sets_found_are_the_best_of_all(goals in goals(), owned in properties::SLOTS.map(|slot| prop::collection::vec(properties::piece(slot), 1..5))) {
        let advice = advice(&Player::default(), &goals);
        let [head, chest, legs, feet] = owned.clone();
        let found = best_outfits(&advice, &Wardrobe { head, chest, legs, feet }).unwrap();
        let sets = every_set(owned.each_ref().map(Vec::as_slice));
        let different = sets.iter().enumerate().filter(|(place, set)| !sets[..*place].contains(set));
        let standings = in_order(different.map(|(_, set)| standing(&advice, set)).collect());
        prop_assert_eq!(found.len(), standings.len().min(3));
        for (outfit, (lethal, least)) in found.iter().zip(standings) {
            assert_close(outfit.score, least, 1e-5);
            assert_close(standing(&advice, &outfit.pieces).0, lethal, 1e-9);
            assert_close(standing(&advice, &outfit.pieces).1, least, 1e-5);
        }
    }

    #[test]
    fn no_legal_enchantments_beat_those_found(goals in goals(), lower in 0..4_u32) {
        let advice = advice(&Player::wearing(Material::Iron), &goals);
        let options = |slot, level| Enchantment::PROTECTIONS.map(|kind| worn(Material::Iron, slot).with(kind, level));
        let helmets = [options(Slot::Head, lower), options(Slot::Head, 4)].concat();
        let boots = options(Slot::Feet, 4).map(|piece| piece.with(Enchantment::FeatherFalling, 4));
        let sets = every_set([&helmets, &options(Slot::Chest, 4), &options(Slot::Legs, 4), &boots]);
        let (_, least) = in_order(sets.iter().map(|set| standing(&advice, set)).collect())[0];
        assert_close(best_enchantments(&advice).unwrap()[0].score, least, 1e-5);
    }
}
