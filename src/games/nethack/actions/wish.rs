//! A granted wish (`readobjnam`).

use super::NetHackAction;
use super::action_data::ActionIds;
use super::keys;
use super::luck::Luck;
use super::scene::{Scenes, loose};
use super::wish_words::{self, Qualities};
use crate::games::nethack::data::{Class, ObjectFacts, ObjectFlag, Usage};
use crate::games::nethack::rules::Maker;
use crate::model::{
    Action, ArtifactId, Aspect, Buc, Column, Filling, Form, IdVec, Item, Key, Note, ObjectId,
    Particulars, Record, Refusal, Rows, Trial, Wished, outcomes,
};
use crate::random::{Dice, Weighted};
use std::sync::Arc;

outcomes! {
    enum Granted {
        Success = Event("success", "the kind, the number and each stated part came as asked"),
        Nothing = Event("nothing", "no object came"),
        Blessed = Event("blessed", "it came blessed"),
        Cursed = Event("cursed", "it came cursed"),
        Plus = Amount("plus", "the positive enchantment of a weapon, armor or ring"),
        Minus = Amount("minus", "the size of a negative one"),
        Charges = Amount("charges", "the charges of a wand or a magic marker"),
        Cancelled = Event("cancelled", "a wand came with -1 charges"),
    }
}

pub const WISH: NetHackAction = Action {
    name: "wish",
    summary: "what a granted wish brings",
    example: "item=\"blessed gray dragon scale mail\" enchantment=2..5 --outcome success",
    outcomes: Granted::ALL,
    prepare,
};

const ITEM: Key = Key("item", "what is wished for, in the words of the prompt");
const MOST_GOLD: u32 = 5000;
const MOST_ASKED: i32 = 10_000;

struct Wish {
    named: ActionIds,
    kinds: Weighted<ObjectId>,
    /// For each kind of object.
    qualities: IdVec<ObjectId, Qualities>,
    filling: Option<Filling>,
    artifact: Option<ArtifactId>,
    count: u32,
    buc: Option<Buc>,
    enchantment: Option<i8>,
    luck: Luck,
    other_artifacts: i32,
    /// Whether nothing can come of it.
    is_barred: bool,
    is_candle: bool,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let wished = form.wish(ITEM, "gray dragon scale mail")?;
    let (is_declined, wished) = (wished.is_none(), wished.unwrap_or_default());
    let (actions, details) = (game.action_data()?, wished.details);
    let count = read_count(game, form, &wished)?;
    let buc = keys::optional_buc(form, Key("buc", "the status asked for"), "any", details.buc)?;
    let key = Key("enchantment", "the enchantment or charges asked for");
    let typed = form.optional_number(key, -127..=127, "any")?.map(|number| number as i8);
    let enchantment = keys::agreed(key, typed, details.plus())?;
    enchantment.inspect(|number| form.settle(key.0, number));
    let luck = Luck::read(form)?;
    let others = 0..=game.artifacts.len() as i32 - 1;
    let other_artifacts = form.number(Key("artifacts", "how many others exist"), others, 0)?;
    let own = actions.quest_artifacts.get(&keys::role(game, form)?.role).copied();
    let scene = game.usual()?.with_rows(Rows::NoClasses).with_aspects(Aspect::Particulars);
    form.remarks.title("What a wish brings");
    // All but success.
    (1..Granted::ALL.len()).for_each(|outcome| form.remarks.only_if_seen(Column(outcome)));
    if is_declined {
        return Ok(scene.each_trial(|_, record| {
            record.set(Granted::Success, true);
            record.set(Granted::Nothing, true);
        }));
    }
    let wish = Wish {
        named: actions.ids,
        kinds: read_kinds(game, form, &wished)?,
        qualities: game
            .objects
            .ids()
            .map(|it| actions.wishes.qualities(game, &wished, it))
            .collect(),
        filling: details.filling,
        artifact: details.artifact,
        count,
        buc,
        enchantment,
        luck,
        other_artifacts,
        is_barred: own.is_some() && details.artifact == own
            || wished.objects.iter().all(|&it| actions.unwishable.has(it, details.artifact)),
        is_candle: wished.objects.iter().all(|it| actions.candles.contains(it)),
    };
    Ok(scene.each_trial(move |maker, record| {
        let asked = wish.kinds.draw(&mut maker.dice);
        match wish.grant(asked, maker) {
            Some(item) => wish.report(asked, item, &maker.data.objects[item.object], record),
            None => record.set(Granted::Nothing, true),
        }
    }))
}

/// A plural with no number asks for two.
fn read_count(game: &Scenes, form: &mut Form, wished: &Wished) -> Result<u32, Refusal> {
    let key = Key("count", "how many are asked for");
    let stacks = wished.objects.iter().all(|&it| game.objects[it].is(ObjectFlag::Stacks));
    let two = (wished.is_plural && stacks && !form.has(key.0)).then_some(2);
    keys::count(form, key, wished.details.count().or(two), MOST_ASKED)
}

/// Refuses words that the prompt does not know, and notes those that it passes over.
fn read_kinds(
    game: &Scenes,
    form: &mut Form,
    wished: &Wished,
) -> Result<Weighted<ObjectId>, Refusal> {
    let rules = &game.action_data()?.wishes;
    if let Some(word) = rules.unknown_word(wished) {
        return Err(Refusal::of_key(ITEM.0, format!("a wish cannot say `{word}`; leave it out")));
    }
    let ignored = wished.objects.iter().map(|&it| rules.qualities(game, wished, it).ignored);
    for quality in ignored.reduce(|all, one| all & one).unwrap_or_default() {
        let text =
            format!("The game does not make this {quality}, and that plays no part in success.");
        form.remarks.note(Note::new(text));
    }
    if wished.objects == [game.action_data()?.ids.uruk_hai_shield] {
        let text = "The game takes `Uruk-hai` for a monster's name, and gives any shield.";
        form.remarks.note(Note::new(text));
    }
    rules.kinds(game, &wished.objects).ok_or_else(|| {
        Refusal::of_key(
            ITEM.0,
            "the wish prompt has no one name for these objects; name one of them",
        )
    })
}

impl Wish {
    fn grant(&self, asked: ObjectId, maker: &mut Maker) -> Option<Item> {
        if self.is_barred {
            return None;
        } else if asked == maker.data.ids.gold {
            return Some(Item { quantity: self.count.min(MOST_GOLD), ..Item::plain(asked) });
        }
        let object = self.allowed_kind(asked, maker);
        let facts = &maker.data.objects[object];
        let mut item = maker.roll(object, false);
        let dice = &mut maker.dice;
        if self.artifact.is_some() {
            if dice.below(self.other_artifacts + 1) > 1 {
                return None;
            }
            (item.artifact, item.quantity) = (self.artifact, 1);
        } else if self.comes_in_number(object, facts, maker.data.ids.rock, dice) {
            item.quantity = self.count;
        }
        let mut negative = false;
        if let Some(asked) = self.enchantment {
            let plus;
            (plus, negative) = self.enchant(asked, item.enchantment_or_charges(), facts, dice);
            item = keys::with_plus(facts, item, plus);
        }
        if object == self.named.wishing {
            item.charges = if dice.one_in(10) { 0 } else { -1 };
        }
        item.buc = match self.buc {
            Some(_) if self.luck.is_bad() => Buc::Cursed,
            Some(asked) => asked,
            None if negative => Buc::Cursed,
            None => item.buc,
        };
        item.particulars = self.particulars(item, maker);
        Some(item)
    }

    fn particulars(&self, item: Item, maker: &mut Maker) -> Particulars {
        let Qualities { with, without, by_luck, .. } = self.qualities[item.object];
        let lost = if self.luck.is_bad() { without | by_luck } else { without };
        let particulars = item.particulars.with(with).without(lost);
        let filling = self.filling.and_then(|asked| wish_words::filling(maker, item.object, asked));
        filling.map_or(particulars, |filling| particulars.of(filling))
    }

    /// What cannot be wished for comes as its mundane likeness.
    fn allowed_kind(&self, asked: ObjectId, maker: &mut Maker) -> ObjectId {
        let (named, ids) = (&self.named, &maker.data.ids);
        match asked {
            object if object == named.magic_lamp => named.oil_lamp,
            object if object == ids.amulet_of_yendor => ids.imitation_amulet,
            object if object == named.bell_of_opening => ids.bell,
            object if object == named.book_of_the_dead => ids.blank_book,
            object if object == named.candelabrum => maker.kind_where(Class::Tool, |tool| {
                tool == named.tallow_candle || tool == named.wax_candle
            }),
            // The game takes its first word for a monster's name, and is left with `shield`.
            object if object == named.uruk_hai_shield => {
                let objects = &maker.data.objects;
                maker.kind_where(Class::Armor, |armor| objects[armor].usage == Some(Usage::Shield))
            }
            object => object,
        }
    }

    /// If not, there are as many as a random stack has.
    fn comes_in_number(
        &self,
        object: ObjectId,
        facts: &ObjectFacts,
        rock: ObjectId,
        dice: &mut Dice,
    ) -> bool {
        let shot = facts.class == Class::Weapon
            && matches!(facts.usage, Some(Usage::Ammunition | Usage::Missile));
        let certain = if shot || object == rock { 20 } else { 7 * u32::from(self.is_candle) };
        facts.is(ObjectFlag::Stacks) && (self.count <= certain || self.count < dice.die(6) as u32)
    }

    /// The enchantment that comes, and whether the wish counts as one for a negative one.
    fn enchant(&self, asked: i8, rolled: i8, facts: &ObjectFacts, dice: &mut Dice) -> (i8, bool) {
        let (size, mut negative) = (asked.saturating_abs(), asked < 0);
        let enchantable = matches!(facts.class, Class::Weapon | Class::Armor)
            || facts.usage == Some(Usage::WeaponTool)
            || (facts.class == Class::Ring && facts.is(ObjectFlag::Charged));
        let size = if enchantable {
            let size = if i32::from(size) > dice.die(5) && size > rolled { 0 } else { size };
            negative |= size > 2 && self.luck.is_bad();
            size
        } else if negative {
            i8::from(facts.class == Class::Wand)
        } else {
            size.min(rolled)
        };
        (if negative { -size } else { size }, negative)
    }

    fn report(&self, asked: ObjectId, item: Item, facts: &ObjectFacts, record: &mut Record) {
        let as_asked = item.object == asked
            && item.quantity == self.count
            && item.particulars.qualities().is_superset(self.qualities[asked].with)
            && self.filling.is_none_or(|filling| filling == item.particulars.filling())
            && self.buc.is_none_or(|buc| buc == item.buc)
            && self
                .enchantment
                .is_none_or(|enchantment| enchantment == item.enchantment_or_charges());
        record.set(Granted::Success, as_asked);
        record.set(Granted::Blessed, item.buc == Buc::Blessed);
        record.set(Granted::Cursed, item.buc == Buc::Cursed);
        let plus = item.enchantment_or_charges().max(0).unsigned_abs();
        let minus = item.enchantment_or_charges().min(0).unsigned_abs();
        if matches!(facts.class, Class::Weapon | Class::Armor | Class::Ring) {
            record.set(Granted::Plus, plus);
            record.set(Granted::Minus, minus);
        } else if facts.class == Class::Wand || item.object == self.named.marker {
            record.set(Granted::Charges, plus);
            record.set(Granted::Cancelled, minus);
        }
        record.yields(loose(item));
    }
}
