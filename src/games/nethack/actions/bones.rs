//! Bones: whether they are left and found, and what they do to an object (`bones.c`).

use super::NetHackAction;
use super::keys::{self, USUAL_DEPTH};
use super::scene::{Scenes, loose};
use crate::games::nethack::data::ObjectFlag;
use crate::model::Rows;
use crate::model::{
    Action, Buc, Form, Item, Key, NamedObject, Refusal, Trial, each_trial, outcomes,
};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

outcomes! {
    enum Left {
        Bones = Event("bones", "a death may leave a bones file"),
        Loaded = Event("loaded", "the level's bones file was used"),
        Blessed = Event("blessed", "the item is found blessed"),
        Uncursed = Event("uncursed", "the item is found uncursed"),
        Cursed = Event("cursed", "the item is found cursed"),
    }
}

pub const BONES: NetHackAction = Action {
    name: "bones",
    summary: "a death on an eligible level, an arrival there, or one item left in the bones",
    example: "event=death depth=4,8,20 --outcome bones",
    outcomes: Left::ALL,
    prepare,
};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Event {
    Death,
    Arrival,
    Item,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Kept {
    None,
    Inventory,
    Sack,
}

const ITEM: Key = Key("item", "what the hero dies with, for event=item");
const PLACE: Key = Key("place", "where the hero keeps it");

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let mut event = form.variant(Key("event", "what is tried"), Event::Death)?;
    // The last two levels of Gehennom leave no bones.
    let depth = keys::depth(form, game.dungeon.deepest.0.saturating_sub(2), USUAL_DEPTH)?;
    let named = form.object(ITEM, |_| true, "none")?;
    let stated = named.and_then(|named| named.details.buc);
    let buc = keys::optional_buc(form, Key("buc", "its status"), "none", stated)?;
    let kept = form.variant(PLACE, Kept::None)?;
    if named.is_some() && !form.has("event") {
        event = Event::Item;
        form.settle("event", "item");
    }
    match (event, named) {
        (Event::Item, Some(named)) => {
            let buc = buc.unwrap_or(Buc::Uncursed);
            form.settle("buc", buc);
            form.settle(PLACE.0, if kept == Kept::Sack { "sack" } else { "inventory" });
            bequeath(game, named, buc, kept)
        }
        (Event::Item, None) => Err(Refusal::of_key(ITEM.0, "event=item needs an `item`")),
        _ if named.is_some() || buc.is_some() || kept != Kept::None => {
            Err(Refusal::of_key("event", "`item`, `buc` and `place` go only with event=item"))
        }
        (Event::Death, _) => Ok(each_trial(move |dice, mut record| {
            record.set(Left::Bones, !dice.one_in(1 + depth.get() / 4));
        })),
        (Event::Arrival, _) => {
            Ok(each_trial(|dice, mut record| record.set(Left::Loaded, dice.one_in(3))))
        }
    }
}

fn bequeath(
    game: &Scenes,
    named: NamedObject,
    buc: Buc,
    kept: Kept,
) -> Result<Box<dyn Trial>, Refusal> {
    keys::single(ITEM, named)?;
    let (names, facts) = (game.action_data()?.ids, &game.objects[named.object]);
    let unique = facts.is(ObjectFlag::Unique);
    let bulky = [game.ids.large_box, game.ids.chest, names.ice_box, game.ids.boulder];
    if kept == Kept::Sack && (unique || bulky.contains(&named.object)) {
        let reason = format!("the {} will not go in a sack: set place=inventory", facts.name);
        return Err(Refusal::of_key(PLACE.0, reason));
    }
    let changes = [
        (game.ids.amulet_of_yendor, game.ids.imitation_amulet),
        (names.bell_of_opening, game.ids.bell),
        (names.candelabrum, names.wax_candle),
        (names.book_of_the_dead, game.ids.blank_book),
        (names.crysknife, names.worm_tooth),
    ];
    let change = changes.into_iter().find(|change| change.0 == named.object);
    let object = change.map_or(named.object, |change| change.1);
    let is_gold = object == game.ids.gold;
    let item =
        Item { object, ..keys::item(game, named, if is_gold { Buc::Uncursed } else { buc }) };
    let curses_in_five = match kept {
        _ if unique => 5,
        _ if is_gold => 0,
        Kept::Sack => 0,
        Kept::None | Kept::Inventory => 4,
    };
    Ok(game.usual()?.with_rows(Rows::NoClasses).each_trial(move |maker, record| {
        let buc = if maker.dice.chance(curses_in_five, 5) { Buc::Cursed } else { item.buc };
        let status = match buc {
            Buc::Blessed => Left::Blessed,
            Buc::Uncursed => Left::Uncursed,
            Buc::Cursed => Left::Cursed,
        };
        record.set(status, true);
        record.yields(loose(Item { buc, ..item }));
    }))
}
