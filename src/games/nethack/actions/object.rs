//! `try object`: one random object.

use super::super::edition::Edition;
use super::super::hero::Hero;
use super::super::make::{Maker, Region, Site};
use super::super::stock::{Class, ClassTable, Stock};
use super::making::{depth, each_game, hero_level};
use crate::model::PlainAction;
use crate::model::{
    Action, Batch, Buc, Form, HeroWords, Key, Place, Refusal, Thing, Trial, Xl, outcomes,
};
use strum::VariantArray;

pub const fn action(edition: Edition) -> PlainAction {
    Action {
        name: "object",
        summary: "one random object, as a level makes it",
        example: "class=wand",
        outcomes: Outcome::ALL,
        prepare: match edition {
            Edition::NetHack => |form| prepare(form, Edition::NetHack),
            Edition::SlashEm => |form| prepare(form, Edition::SlashEm),
        },
    }
}

outcomes! {
    enum Outcome {
        Blessed = Event("blessed", "it is blessed"),
        Cursed = Event("cursed", "it is cursed"),
        Artifact = Event("artifact", "it is an artifact"),
        Plus = Amount("plus", "a positive enchantment on a weapon, armor or ring"),
        Minus = Amount("minus", "the size of a negative one"),
        Charges = Amount("charges", "the charges of a wand, tool or spellbook"),
    }
}

fn prepare(form: &mut Form, edition: Edition) -> Result<Box<dyn Trial>, Refusal> {
    let stock = Stock::of(edition);
    let classes = stock.class_odds.iter().map(|odds| (odds.class.into(), Some(odds.class)));
    let classes = [("any", None)].into_iter().chain(classes);
    let class = form.choice(Key("class", "draw from this class alone"), classes, "any")?;
    let used = |table: &&ClassTable| stock.class_odds.iter().any(|odds| odds.percent(**table) > 0);
    let tables = ClassTable::VARIANTS.iter().filter(used).map(|&table| (table.into(), table));
    let table = form.choice(
        Key("table", "where it is made, which sets the odds of each class"),
        tables,
        "main",
    )?;
    let depth = depth(form, edition, table == ClassTable::Gehennom)?;
    let xl = Some(Xl::Fixed(hero_level(form)?));
    let hero = Hero::new(stock, &HeroWords { xl, ..HeroWords::default() })?;
    let region = match table {
        ClassTable::Main | ClassTable::Container => Region::Doom,
        ClassTable::Gehennom => Region::Gehennom,
        ClassTable::RogueLevel => Region::RogueLevel,
    };
    let site = Site { region, ..Site::ordinary(depth) };
    Ok(each_game(stock, hero, site, move |maker, batch, trial| {
        match (table, class) {
            (ClassTable::Container, None) => maker.treasures(1, Place::Floor, false),
            (ClassTable::Container, Some(class)) => {
                let object = maker.kind_of_class(class);
                maker.treasure(object, Place::Floor, false);
            }
            (_, None) => maker.random_object(Place::Floor, true),
            (_, Some(class)) => maker.object_of_class(class, Place::Floor, true),
        }
        record(maker, batch, trial);
    }))
}

#[inline(always)]
fn record(maker: &Maker, batch: &mut Batch, trial: usize) {
    maker.made.iter().for_each(|&thing| batch.yields(trial, thing));
    let Some(&Thing::Object(item, _)) = maker.made.first() else { return };
    let enchanted = (Class::Weapon | Class::Armor | Class::Ring)
        .contains(maker.stock.objects[item.object].class);
    let above_zero = |number: i8| number.max(0) as u32;
    batch.set(trial, Outcome::Blessed, item.buc == Buc::Blessed);
    batch.set(trial, Outcome::Cursed, item.buc == Buc::Cursed);
    batch.set(trial, Outcome::Artifact, item.artifact.is_some());
    batch.set(
        trial,
        if enchanted { Outcome::Plus } else { Outcome::Charges },
        above_zero(item.enchantment),
    );
    batch.set(trial, Outcome::Minus, above_zero(-item.enchantment));
}
