//! What goes on turn by turn as the hero explores: waking monsters, searching and hunger.

use crate::games::rogue::data::RogueData;
use crate::games::rogue::hero;
use crate::games::rogue::monsters::Temper;
use crate::games::rogue::objects::Power;
use crate::games::rogue::rings::Rings;
use crate::model::{Action, ActionOf, Form, Key, Refusal, Trial, each_trial, outcomes};
use crate::random::{Distribution, Geometric};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

/// About a ration and a half.
const MOST_TURNS: i32 = 2000;

pub const WAKE: ActionOf<RogueData> = Action {
    name: "wake",
    summary: "shake a sleeping monster, by entering or leaving its room or by a turn next to it",
    example: "monster=troll shakes=2",
    outcomes: WakeOutcome::ALL,
    prepare: wake,
};

outcomes! {
    enum WakeOutcome {
        Woke = Event("woke", "it wakes"),
    }
}

fn wake(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let species = &data.monsters[hero::monster(form)?];
    let shakes = form.number(Key("shakes", "how many times"), 1..=MOST_TURNS, 1)? as u32;
    let stealth = Rings::read(data, form)?.has(Power::Stealth);
    let guard =
        form.yes_no(Key("treasure_room", "whether it guards one, and so is mean"), false)?;
    let held = form.yes_no(Key("held", "whether a scroll of hold monster holds it"), false)?;
    let blind = form.yes_no(Key("blind", "whether the hero is, and so shakes nothing"), false)?;
    let temper =
        if guard && species.temper == Temper::Calm { Temper::Mean } else { species.temper };
    let wakes = Geometric::new(if held || blind { 0.0 } else { temper.wakes(stealth) });
    Ok(each_trial(move |dice, mut record| {
        record.set(WakeOutcome::Woke, wakes.next(dice, 0, shakes).is_some());
    }))
}

pub const SEARCH: ActionOf<RogueData> = Action {
    name: "search",
    summary: "search next to a hidden trap or secret door until it is found",
    example: "for='secret door' within=5",
    outcomes: SearchOutcome::ALL,
    prepare: search,
};

outcomes! {
    enum SearchOutcome {
        Found = Event("found", "it is found within the turns allowed"),
        Turns = Amount("turns", "how many turns finding it takes"),
    }
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
enum Hidden {
    #[strum(serialize = "trap")]
    Trap,
    #[strum(serialize = "secret door")]
    SecretDoor,
}

fn search(_: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let one_in = match form.variant(Key("for", "what is hidden"), Hidden::Trap)? {
        Hidden::Trap => 2,
        Hidden::SecretDoor => 5,
    };
    let allowed = form.number(Key("within", "the turns allowed"), 1..=MOST_TURNS, 1)? as u32;
    let meaning = "one for the search command and one for each ring of searching";
    let each_turn = form.number(Key("searches_a_turn", meaning), 1..=3, 1)? as u32;
    Ok(each_trial(move |dice, mut record| {
        let mut searches = 1u32;
        while !dice.one_in(one_in) {
            searches += 1;
        }
        let turns = searches.div_ceil(each_turn);
        record.set(SearchOutcome::Found, turns <= allowed);
        record.set(SearchOutcome::Turns, turns);
    }))
}

pub const HUNGER: ActionOf<RogueData> = Action {
    name: "hunger",
    summary: "the food that some turns use up, by the rings worn",
    example: "rings='regeneration;slow digestion' turns=100",
    outcomes: HungerOutcome::ALL,
    prepare: hunger,
};

outcomes! {
    enum HungerOutcome {
        Eaten = Amount("food", "units of food used; a ration is about 1,300"),
        Gained = Amount("food-gained", "units gained instead, which slow digestion can bring about"),
    }
}

/// `stomach` and `ring_eat`.
fn hunger(data: &Arc<RogueData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let rings = Rings::read(data, form)?;
    let turns = form.number(Key("turns", "how many pass"), 1..=MOST_TURNS, 1)?;
    let amulet = form.yes_no(Key("amulet", "whether he has it, which saves 1 a turn"), false)?;
    let of_rings = rings.0.iter().filter_map(|ring| ring.hunger);
    let base = Distribution::certain(1 - i32::from(amulet));
    let eaten =
        of_rings.fold(base, |sum, hunger| sum.plus(&hunger.each_turn())).times(turns).table();
    Ok(each_trial(move |dice, mut record| {
        let eaten = eaten.draw(dice);
        let outcome = if eaten < 0 { HungerOutcome::Gained } else { HungerOutcome::Eaten };
        record.set(outcome, eaten.unsigned_abs());
    }))
}
