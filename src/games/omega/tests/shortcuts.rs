//! What is worked out in one go, against the same thing done step by step.

use crate::games::omega::clock::PERIOD;
use crate::games::omega::flurry::Swing;
use crate::games::omega::status::Status;
use crate::games::omega::turn::Turn;
use crate::games::tests::figures::Frequencies;
use crate::random::{Dice, Distribution, Seed};

const TURNS: usize = 200_000;
const SWINGS: usize = 3;
/// Few enough that most turns with a sting are fatal.
const HP: i32 = 9;

#[test]
fn he_outlives_the_poison_that_he_can_wait_out() {
    for (level, max_hp) in [(0, 120), (3, 35), (20, 60), (31, 50), (32, 50), (50, 34), (50, 33)] {
        for (hp, poison) in (1..=max_hp).flat_map(|hp| (0..70).map(move |poison| (hp, poison))) {
            for minute in 0..PERIOD {
                let hero = Status { hp, poison, ..Status::healthy(level, max_hp) };
                let mut waited = hero;
                waited.outlast_poison(minute);
                assert_eq!(hero.outlives_poison(minute), !waited.is_dead(), "{hero:?} {minute}");
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    Sting,
    Slip,
}

/// The hero after one turn. A dead one is only known to have been stung or not.
fn described(hp: i32, stings: u8, slips: u8) -> String {
    format!("{:?}", (hp.max(0), if hp > 0 { stings } else { stings.min(1) }, slips))
}

/// Of ten swings, one slips, three miss, and six do 1d6, of which three sting.
fn swing_by_swing(dice: &mut Dice) -> String {
    let (mut hp, mut stings, mut slips) = (HP, 0, 0);
    for _ in 0..SWINGS {
        let face = dice.below(10);
        hp -= if face >= 4 { dice.die(6) } else { 0 };
        stings += u8::from(hp > 0 && face >= 7);
        slips += u8::from(hp > 0 && face == 0);
    }
    described(hp, stings, slips)
}

fn from_tables(turn: &Turn<Sequel>, dice: &mut Dice, minds_the_order: bool) -> String {
    let (mut hp, mut stings, mut slips) = (HP, 0, 0);
    let mut wound = |damage: i32, mut more: u8, sequel, dice: &mut Dice| {
        if hp <= damage && more > 0 && minds_the_order {
            more = turn.stung_before_dying(hp, dice).into();
        }
        hp -= damage;
        stings += more + u8::from(hp > 0 && sequel == Some(Sequel::Sting));
        slips += u8::from(hp > 0 && sequel == Some(Sequel::Slip));
        hp > 0
    };
    if let Some(plain) = turn.plain(dice) {
        wound(plain.damage.into(), plain.stings, None, dice);
    } else {
        let mut next = Some(turn.other(dice));
        while let Some(flurry) = next {
            let lives = wound(flurry.damage.into(), flurry.stings, flurry.sequel, dice);
            next = turn.after(flurry, dice).filter(|_| lives);
        }
    }
    described(hp, stings, slips)
}

#[test]
fn a_turn_in_one_draw_goes_as_its_swings_do_in_order() {
    let die = Distribution::even(1..=6);
    let swing = |_| Swing {
        damage: die.or_zero(0.5),
        sequels: vec![
            (Sequel::Sting, 0.3, die.clone()),
            (Sequel::Slip, 0.1, Distribution::certain(0)),
        ],
    };
    let turn = Turn::new(&[(); SWINGS].map(swing), HP + 3, |sequel| sequel == Sequel::Sting);
    let dice = &mut Dice::stream(Seed(1), 0);
    let slow: Frequencies = (0..TURNS).map(|_| swing_by_swing(dice)).collect();
    let mut differences = |minds_the_order| {
        let fast: Frequencies =
            (0..TURNS).map(|_| from_tables(&turn, dice, minds_the_order)).collect();
        fast.differences(&slow)
    };
    assert_eq!(differences(true), [""; 0]);
    assert!(!differences(false).is_empty());
}
