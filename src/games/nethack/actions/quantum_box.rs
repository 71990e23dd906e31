//! A quantum mechanic's box, whose cat is neither alive nor dead until it is opened (`observe_quantum_cat`).

use super::NetHackAction;
use super::scene::Scenes;
use crate::games::nethack::rules::Birthplace;
use crate::model::Rows;
use crate::model::{Action, Form, Item, Key, Place, Refusal, Thing, Trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Observed {
        Box = Event("box", "the quantum mechanic has a box"),
        LiveCat = Event("live-cat", "a housecat came out of it"),
        DeadCat = Event("dead-cat", "it holds a housecat's corpse"),
        Contents = Amount("contents", "objects inside it"),
    }
}

pub const QUANTUM_BOX: NetHackAction = Action {
    name: "quantum-box",
    summary: "the box that a new quantum mechanic may carry, as made or as opened",
    example: "opened=no,yes --given box",
    outcomes: Observed::ALL,
    prepare,
};

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let opened = form.yes_no(Key("opened", "whether the hero looks inside"), true)?;
    let ids = game.action_data()?.ids;
    let (mechanic, cat, large_box) = (ids.quantum_mechanic, ids.housecat, game.ids.large_box);
    let corpse = game.ids.corpse;
    Ok(game.usual()?.with_rows(Rows::NoClasses).each_trial(move |maker, record| {
        maker.give_birth(mechanic, None, Birthplace::IN_PLAY);
        let is_corpse =
            |thing: &Thing| matches!(thing, Thing::Object(item, _) if item.object == corpse);
        let came_with_corpse = maker.made.iter().any(is_corpse);
        maker
            .made
            .retain(|thing| matches!(thing, Thing::Object(item, _) if item.object == large_box));
        if maker.made.is_empty() {
            return;
        }
        record.set(Observed::Box, true);
        if opened && maker.dice.one_in(2) {
            record.set(Observed::LiveCat, true);
            maker.made.push(Thing::monster(cat));
        } else if opened || came_with_corpse {
            record.set(Observed::DeadCat, opened);
            record.set(Observed::Contents, 1u32);
            maker.made.push(Thing::Object(Item::plain(maker.data.ids.corpse), Place::Container));
        }
    }))
}
