//! Giving gold to a temple's priest (`priest_talk`).

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use super::only_if;
use crate::model::{Action, Form, Key, Note, Refusal, Trial, each_trial, outcomes};
use crate::random::Dice;
use std::sync::Arc;

outcomes! {
    enum Boon {
        Protection = Event("protection", "a donation bought protection; the mean is how many did"),
        Points = Amount("points", "the points of protection that were gained"),
        Clairvoyance = Event("clairvoyance", "a donation bought clairvoyance"),
    }
}

pub const DONATE: NetHackAction = Action {
    name: "donate",
    summary: "giving gold to a peaceful priest in a temple",
    example: "xl=1 donations=1..10 --outcome points",
    outcomes: Boon::ALL,
    prepare,
};

/// For each level of the hero: where clairvoyance starts, where protection does, and where it ends.
const RATES: [i32; 3] = [200, 400, 600];
const MOST_GOLD: i32 = 1_000_000;
const MOST_POINTS: i32 = 20;

fn prepare(_: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let xl = i32::from(keys::hero_level(form)?);
    let [pious, devoted, selfless] = RATES.map(|rate| rate * xl);
    let offer = Key("offer", "the gold given each time; by default 400 for each level");
    let offer = form.number(offer, 1..=MOST_GOLD, devoted)?;
    let kept =
        form.number(Key("kept", "the gold in hand after each donation"), 0..=MOST_GOLD, 0)?;
    let before = form.number(Key("protection", "the points that the hero has"), 0..=100, 0)?;
    let donations = form.number(Key("donations", "how many times it is given"), 1..=1000, 1)?;

    let protects = (devoted..selfless).contains(&offer);
    let foresees = (pious..devoted).contains(&offer) && kept < 2 * offer;
    let times = if donations == 1 { String::new() } else { format!(", {donations} times") };
    form.remarks.title(format!("Donating {offer} gold at level {xl}{times}"));
    form.remarks.title("Donating to a priest");
    only_if(form, protects, &[Boon::Points]);
    only_if(form, (pious..devoted).contains(&offer), &[Boon::Clairvoyance]);
    if !protects {
        let note = format!("At level {xl}, protection costs from {devoted} to {}.", selfless - 1);
        form.remarks.note(Note::new(note));
    }
    Ok(each_trial(move |dice, mut record| {
        let mut points = before;
        for _ in 0..if protects { donations } else { 0 } {
            let gain = gain(points, dice);
            record.add(Boon::Protection, (gain > 0).into());
            points += gain;
        }
        record.set(Boon::Points, (points - before) as u32);
        record.set(Boon::Clairvoyance, if foresees { donations as u32 } else { 0 });
    }))
}

#[inline]
fn gain(points: i32, dice: &mut Dice) -> i32 {
    match points {
        0 => dice.between(2, 4),
        ..9 => 1,
        9..MOST_POINTS => dice.one_in(points).into(),
        MOST_POINTS.. => 0,
    }
}
