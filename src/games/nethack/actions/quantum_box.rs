//! A quantum mechanic's box, which holds nothing until it is opened (`observe_quantum_cat`).

use super::super::make::Birth;
use super::lore::LORE;
use super::scene::Scene;
use crate::model::PlainAction;
use crate::model::{Action, Form, Item, Key, Place, Refusal, Thing, Trial, outcomes};

outcomes! {
    enum Observed {
        Box = Event("box", "the quantum mechanic has a box"),
        LiveCat = Event("live-cat", "a housecat came out of it"),
        DeadCat = Event("dead-cat", "it holds a housecat's corpse"),
        Contents = Amount("contents", "objects inside it"),
    }
}

pub const QUANTUM_BOX: PlainAction = Action {
    name: "quantum-box",
    summary: "the box that a new quantum mechanic may carry, as made or as opened",
    example: "opened=no,yes --given box",
    outcomes: Observed::ALL,
    prepare,
};

fn prepare(form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let opened = form.yes_no(Key("opened", "whether the hero looks inside"), true)?;
    let species = |name| LORE.stock.species_named(name).map_err(Refusal::new);
    let (mechanic, cat) = (species("quantum mechanic")?, species("housecat")?);
    let large_box = LORE.named.large_box;
    Ok(Scene::of_one_object().each_trial(move |maker, record| {
        maker.spawn(mechanic, Birth::InPlay);
        maker
            .made
            .retain(|thing| matches!(thing, Thing::Object(item, _) if item.object == large_box));
        if maker.made.is_empty() {
            return;
        }
        record.set(Observed::Box, true);
        if opened && maker.dice.one_in(2) {
            record.set(Observed::LiveCat, true);
            maker.made.push(Thing::Monster(cat));
        } else if opened {
            record.set(Observed::DeadCat, true);
            record.set(Observed::Contents, 1u32);
            maker.made.push(Thing::Object(Item::plain(maker.stock.known.corpse), Place::Container));
        }
    }))
}
