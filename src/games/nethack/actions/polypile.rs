//! One zap of a wand of polymorph at a pile (`bhito`, `create_polymon`).

use super::NetHackAction;
use super::action_data::{ActionData, MOST_APPEARANCES};
use super::keys::{self, USUAL_DEPTH};
use super::luck::Luck;
use super::polymorph::{polymorph, resistance};
use super::scene::{Scenes, loose};
use crate::games::nethack::data::{Class, Material, ObjectFlag};
use crate::games::nethack::rules::{LevelContext, Maker, uncursed};
use crate::model::{
    Action, Buc, Filling, Form, Id, Item, Key, Note, ObjectId, Record, Refusal, Thing, Trial,
    outcomes,
};
use std::sync::Arc;

outcomes! {
    enum Zapped {
        Resisted = Amount("resisted", "items that were not affected"),
        Shuddered = Amount("shuddered", "items that shuddered and were destroyed"),
        Golem = Event("golem", "a monster rose from the pile"),
        Absorbed = Amount("absorbed", "further items that the monster used up"),
    }
}

pub const POLYPILE: NetHackAction = Action {
    name: "polypile",
    summary: "a pile of single items after one zap of a wand of polymorph",
    example: "item=\"potion of fruit juice\" count=10 --find \"potion of gain level\"",
    outcomes: Zapped::ALL,
    prepare,
};

const LARGEST_PILE: i32 = 1000;

struct Pile {
    facts: Arc<ActionData>,
    item: Item,
    count: u32,
    luck: Luck,
    /// Whether each item has the charges that it was made with.
    freshly_charged: bool,
    is_unchanged: bool,
    /// What it always turns into: a crocodile's corpse makes boots.
    becomes: Option<Item>,
    resists_percent: i32,
    shudders_one_in: i32,
    first_of_class: ObjectId,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let key = Key("item", "what the pile is made of");
    let named = keys::object(game, form, key, |_| true, "potion of fruit juice")?;
    let count = keys::count(
        form,
        Key("count", "how many separate items"),
        named.details.count(),
        LARGEST_PILE,
    )?;
    let mut item = keys::with_buc(game, form, Key("buc", "their status"), named)?;
    let luck = Luck::read(form)?;
    let level = LevelContext::ordinary(keys::depth(form, game.dungeon.deepest.0, USUAL_DEPTH)?);

    let ids = game.action_data()?.ids;
    if item.object == ids.crysknife {
        item.object = ids.worm_tooth;
        form.remarks.note(Note::new("A crysknife turns into a worm tooth when it is put down."));
    }
    let is_crocodile = item.object == game.ids.corpse
        && named.details.filling == Some(Filling::Species(ids.crocodile));
    let buc = uncursed(item.buc);
    let becomes = is_crocodile.then_some(Item { buc, ..Item::plain(ids.low_boots) });
    let facts = &game.objects[item.object];
    let unique = facts.is(ObjectFlag::Unique);
    if count > 1 && (unique || item.artifact.is_some()) {
        return Err(Refusal::of_key("count", "a game has only one of these: set count=1"));
    }
    let polymorph = &game.action_data()?.polymorph;
    if let Some(lasts) = polymorph.lasts {
        let (least, most) = lasts.range().into_inner();
        let note = format!(
            "A changed object goes back after {least} to {most} turns, unless it is fixed."
        );
        form.remarks.note(Note::new(note));
    }
    let pile = Pile {
        facts: game.action_data()?,
        item,
        count,
        luck,
        freshly_charged: named.details.plus().is_none()
            && matches!(facts.class, Class::Wand | Class::Tool | Class::Spellbook),
        is_unchanged: polymorph.unchanged.has(item.object, item.artifact),
        becomes,
        resists_percent: if unique || polymorph.immune.has(item.object, item.artifact) {
            100
        } else {
            resistance(item)
        },
        shudders_one_in: match item.buc {
            _ if facts.class == Class::Wand => 3,
            Buc::Cursed => 3,
            Buc::Uncursed => 8,
            Buc::Blessed => 12,
        },
        first_of_class: game.objects.find(|it| it.class == facts.class).unwrap_or(item.object),
    };
    let scene = game.on(keys::usual_hero(game)?, level);
    Ok(scene.each_trial(move |maker, record| pile.zap(maker, record)))
}

impl Pile {
    fn zap(&self, maker: &mut Maker, record: &mut Record) {
        let (mut resisted, mut shuddered, mut stirred) = (0u32, 0u32, false);
        for _ in 0..self.count {
            let mut item = self.item;
            if self.freshly_charged {
                item.charges = maker.roll(item.object, false).charges;
            }
            let mut hand = maker.dice.handful();
            if hand.below(100) < self.resists_percent {
                resisted += 1;
            } else if hand.one_in(self.shudders_one_in) {
                shuddered += 1;
                stirred |= hand.one_in(self.luck.0 + 45);
                continue;
            } else if !self.is_unchanged {
                item = self.becomes.unwrap_or_else(|| polymorph(maker, &self.facts, item));
            }
            maker.made.push(loose(item));
        }
        record.set(Zapped::Resisted, resisted);
        record.set(Zapped::Shuddered, shuddered);
        if stirred && maker.made.len() > 1 {
            record.set(Zapped::Golem, true);
            record.set(Zapped::Absorbed, self.raise_golem(maker));
        }
    }

    /// A golem of the material that shuddered takes nearly all of that material from the pile, and
    /// seldom anything else (`polyuse`). Returns how many items it took.
    #[cold]
    fn raise_golem(&self, maker: &mut Maker) -> u32 {
        let objects = &maker.data.objects;
        let appearances = self.facts.appearances_of(objects[self.item.object].class);
        let mut shuffled = [Material::None; MOST_APPEARANCES];
        let shuffled = &mut shuffled[..appearances.len()];
        shuffled.copy_from_slice(appearances);
        maker.dice.shuffle(shuffled);
        let material_of = |object: ObjectId| {
            let shuffled = shuffled.get(object.index().wrapping_sub(self.first_of_class.index()));
            shuffled.copied().unwrap_or(objects[object].material)
        };
        let material = material_of(self.item.object);
        let golem = maker.dice.pick(self.facts.golems_of(material));
        let mut appetite = i32::from(maker.data.species[golem].weight);
        let before = maker.made.len();
        maker.made.retain(|thing| {
            let Thing::Object(item, _) = thing else { return true };
            let alike = material_of(item.object) == material;
            let taken = appetite > 0 && alike != maker.dice.one_in(appetite + 1);
            appetite -= i32::from(taken);
            !taken
        });
        let absorbed = before - maker.made.len();
        maker.made.push(Thing::monster(golem));
        absorbed as u32
    }
}
