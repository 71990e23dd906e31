//! Writing Elbereth in the dust with a finger (`doengrave`, `sengr_at`).

use super::super::NetHackAction;
use super::super::scene::Scenes;
use crate::games::layers::words;
use crate::model::{Action, Form, Key, Note, Refusal, Trial, each_trial, outcomes};
use crate::random::Odds;
use enumset::EnumSet;
use std::sync::Arc;
use strum::VariantArray;

outcomes! {
    enum Engraved {
        Works = Event("works", "the text scares monsters"),
    }
}

pub const ENGRAVE: NetHackAction = Action {
    name: "engrave",
    summary: "writing Elbereth in the dust with a finger",
    example: "state=none,blind,confused",
    outcomes: Engraved::ALL,
    prepare,
};

words! {
    enum State { Blind, Confused, Stunned, Hallucinating }
    pub enum WordWorks { Anywhere, Alone }
}

const LETTERS: usize = "Elbereth".len();
/// The prompt takes 255 characters.
const MOST_TIMES: i32 = 255 / LETTERS as i32;
/// Dust alone makes one letter in so many slip.
const DUST: i32 = 25;
/// A slip gives any of 94 characters, and the letter will do in either case.
const SLIP_SPOILS: f64 = 92.0 / 94.0;

impl State {
    fn slips_one_in(self) -> i32 {
        match self {
            Self::Blind => 11,
            Self::Confused => 7,
            Self::Stunned => 4,
            Self::Hallucinating => 2,
        }
    }
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let states = State::VARIANTS.iter().map(|&state| (state.into(), state));
    let states = form.several(Key("state", "what ails the hero, joined by `+`"), states)?;
    let times = form.number(Key("times", "how often the word is written"), 1..=MOST_TIMES, 1)?;

    let causes = EnumSet::from_iter(states).iter().map(State::slips_one_in).chain([DUST]);
    let steady: f64 = causes.map(|one_in| 1.0 - 1.0 / f64::from(one_in)).product();
    let letter = 1.0 - (1.0 - steady) * SLIP_SPOILS;
    let word = Odds::new([letter; LETTERS].iter().product());
    let can_work = times == 1 || game.everyday()?.word_works == WordWorks::Anywhere;
    form.remarks.title("Writing Elbereth in the dust");
    if !can_work {
        form.remarks
            .note(Note::new("The whole text must be the word, so repeating it never works."));
    }
    Ok(each_trial(move |dice, mut record| {
        record.set(Engraved::Works, can_work && (0..times).any(|_| dice.happens(word)));
    }))
}
