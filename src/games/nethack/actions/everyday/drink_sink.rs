//! Quaffing from a sink (`drinksink`).

use super::super::NetHackAction;
use super::super::scene::{Scenes, loose};
use crate::games::layers::words;
use crate::games::nethack::data::Class;
use crate::games::nethack::rules::Maker;
use crate::model::{Action, Form, Item, Key, ObjectId, Record, Refusal, Rows, Trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Effect {
        Ring = Event("ring", "a ring was found"),
        Potion = Event("potion", "the hero drank a random potion"),
        Experience = Event("experience", "the hero gained a point of experience"),
        Polymorph = Event("polymorph", "the hero polymorphed"),
        Elemental = Event("elemental", "a water elemental came"),
        Rat = Event("rat", "a sewer rat came"),
        Scalded = Event("scalded", "the water was boiling"),
        Vomit = Event("vomit", "the water was sewage"),
        Broken = Event("broken", "the sink became a fountain"),
        Quaffs = Amount("quaffs", "times that the hero drank"),
    }
}

pub const DRINK_SINK: NetHackAction = Action {
    name: "drink-sink",
    summary: "quaffing from a sink that still has its ring",
    example: "method=quaff-until-broken",
    outcomes: Effect::ALL,
    prepare,
};

words! {
    enum Method { Quaff, QuaffUntilBroken }
}

/// Each takes one face of a die of 20, and the other faces are only water.
const EFFECTS: [Effect; 9] = {
    use Effect::*;
    [Ring, Potion, Experience, Polymorph, Elemental, Rat, Scalded, Vomit, Broken]
};

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let method = form.variant(Key("method", "how often"), Method::Quaff)?;
    let (repeats, water) = (method == Method::QuaffUntilBroken, game.everyday()?.ids.water);
    if repeats {
        form.remarks.title("Quaffing from a sink until it breaks");
    }
    form.remarks.title("Quaffing from a sink");
    form.remarks.goes_without_saying(if repeats { Effect::Broken } else { Effect::Quaffs });
    form.remarks.show_people(Rows::NoObjects);
    Ok(game.usual()?.each_trial(move |maker, record| {
        let mut has_ring = true;
        while quaff(&mut has_ring, water, maker, record) != Some(Effect::Broken) && repeats {}
    }))
}

#[inline]
fn quaff(
    has_ring: &mut bool,
    water: ObjectId,
    maker: &mut Maker,
    record: &mut Record,
) -> Option<Effect> {
    record.add(Effect::Quaffs, 1);
    let effect = *EFFECTS.get(maker.dice.below(20) as usize)?;
    if effect == Effect::Ring {
        let ring = std::mem::take(has_ring).then(|| maker.kind_of_class(Class::Ring))?;
        record.yields(loose(maker.roll(ring, true)));
    } else if effect == Effect::Potion {
        record.yields(loose(Item::plain(maker.kind_where(Class::Potion, |it| it != water))));
    }
    record.add(effect, 1);
    Some(effect)
}
