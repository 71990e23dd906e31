//! One potion dipped in another (`dodip`).

use super::NetHackAction;
use super::action_data::{AcidInWater, ActionData};
use super::keys;
use super::polymorph::{polymorph, resistance};
use super::scene::{Scenes, loose};
use crate::games::nethack::data::Class;
use crate::games::nethack::rules::Maker;
use crate::model::Rows;
use crate::model::spelling::{excerpt, squash};
use crate::model::{Action, Buc, Form, Item, Key, ObjectId, Refusal, Trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Lost {
        Explosion = Event("explosion", "both potions blew up"),
        Evaporation = Event("evaporation", "the mixture evaporated"),
    }
}

pub const DIP: NetHackAction = Action {
    name: "dip",
    summary: "what one potion becomes when it is dipped in another",
    example: "item=\"potion of levitation\" into=\"potion of enlightenment\"",
    outcomes: Lost::ALL,
    prepare,
};

const INTO: Key = Key("into", "the potion that it is dipped in");

struct Dip {
    facts: Arc<ActionData>,
    item: Item,
    diluted: bool,
    into: Item,
    recipe: Vec<Option<ObjectId>>,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    lead_to_fountain(form)?;
    let item = potion(
        game,
        form,
        Key("item", "the potion that is dipped"),
        Key("buc", "its status"),
        "healing",
    )?;
    let mut diluted = form.yes_no(Key("diluted", "whether it is diluted"), false)?;
    if item.object == game.action_data()?.ids.water {
        diluted = false;
        form.settle("diluted", "no");
    }
    let into = potion(game, form, INTO, Key("into_buc", "that one's status"), "speed")?;
    let recipe = game.action_data()?.mixture(item.object, into.object).to_vec();
    let dip = Dip { facts: game.action_data()?, item, diluted, into, recipe };
    Ok(game.usual()?.with_rows(Rows::NoClasses).each_trial(move |maker, record| {
        match dip.result(maker) {
            Ok(item) => record.yields(loose(item)),
            Err(lost) => record.set(lost, true),
        }
    }))
}

fn lead_to_fountain(form: &Form) -> Result<(), Refusal> {
    if !form.typed(INTO.0).is_some_and(|into| squash(into).ends_with("fountain")) {
        return Ok(());
    }
    let item = excerpt(form.typed("item").unwrap_or("long sword"));
    let reason =
        format!("a fountain has an action of its own: try `fountain method=dip item=\"{item}\"`");
    Err(Refusal::of_key(INTO.0, reason))
}

fn potion(
    game: &Scenes,
    form: &mut Form,
    key: Key,
    buc: Key,
    default: &str,
) -> Result<Item, Refusal> {
    let default = format!("potion of {default}");
    let named = keys::object(game, form, key, |facts| facts.class == Class::Potion, &default)?;
    keys::single(key, named)?;
    let facts = &game.objects[named.object];
    if facts.class != Class::Potion {
        let reason = format!(
            "only potions are modelled, and `{}` is the {}; for a dip in a fountain, try `fountain`",
            key.0, facts.name
        );
        return Err(Refusal::of_key(key.0, reason));
    }
    keys::with_buc(game, form, buc, named)
}

impl Dip {
    #[inline]
    fn result(&self, maker: &mut Maker) -> Result<Item, Lost> {
        let (named, item, into) = (&self.facts.ids, self.item, self.into);
        if into.object == named.water {
            self.in_water()
        } else if item.object == into.object {
            Ok(item)
        } else if [item.object, into.object].contains(&named.polymorph_potion) {
            let resists = maker.dice.percent(resistance(item));
            Ok(if resists { item } else { polymorph(maker, &self.facts, item) })
        } else {
            self.mix(maker).map(Item::plain)
        }
    }

    /// Holy and unholy water move the status one step. Plain water dilutes, and then washes out,
    /// anything but acid.
    fn in_water(&self) -> Result<Item, Lost> {
        Ok(match (self.into.buc, self.item.buc) {
            (Buc::Uncursed, _) if self.item.object == self.facts.ids.acid => {
                match self.facts.acid_in_water {
                    AcidInWater::Survives => self.item,
                    AcidInWater::Explodes => return Err(Lost::Explosion),
                }
            }
            (Buc::Uncursed, _) if self.diluted => Item::plain(self.facts.ids.water),
            (Buc::Uncursed, _) => self.item,
            (buc, own) if own == buc || own == Buc::Uncursed => Item { buc, ..self.item },
            _ => Item { buc: Buc::Uncursed, ..self.item },
        })
    }

    fn mix(&self, maker: &mut Maker) -> Result<ObjectId, Lost> {
        let named = &self.facts.ids;
        if self.item.buc == Buc::Cursed || self.item.object == named.acid || maker.dice.one_in(10) {
            return Err(Lost::Explosion);
        }
        if let Some(potion) = maker.dice.pick(&self.recipe) {
            return Ok(potion);
        }
        match if self.diluted { 1 } else { maker.dice.die(8) } {
            1 => Ok(named.water),
            2 | 3 => Ok(named.sickness),
            4 => Ok(maker.kind_of_class(Class::Potion)),
            _ => Err(Lost::Evaporation),
        }
    }
}
