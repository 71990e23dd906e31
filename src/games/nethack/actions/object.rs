//! `try object`: one random object.

use super::NetHackAction;
use super::keys::{any_depth, hero_level};
use super::scene::Scenes;
use crate::games::nethack::data::ClassTable;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::rules::{LevelContext, Location, Maker, NoMap};
use crate::games::nethack::shortcuts::Sifter;
use crate::model::{
    Action, Aspect, Buc, Column, Form, HeroWords, Key, Place, Record, Refusal, Rows, Thing, Trial,
    Xl, outcomes,
};
use std::sync::Arc;
use std::sync::OnceLock;
use strum::VariantArray;

pub const OBJECT: NetHackAction = Action {
    name: "object",
    summary: "one random object, as a level makes it",
    example: "class=wand",
    outcomes: NewObject::ALL,
    prepare,
};

outcomes! {
    enum NewObject {
        Blessed = Event("blessed", "it is blessed"),
        Cursed = Event("cursed", "it is cursed"),
        Artifact = Event("artifact", "it is an artifact"),
        Plus = Amount("plus", "a positive enchantment on a weapon, armor or ring"),
        Minus = Amount("minus", "the size of a negative one"),
        Charges = Amount("charges", "the charges of a wand, tool or spellbook"),
    }
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let classes = game.class_odds.iter().map(|odds| (odds.class.into(), Some(odds.class)));
    let classes = [("any", None)].into_iter().chain(classes);
    let class = form.choice(Key("class", "draw from this class alone"), classes, "any")?;
    let used = |table: &&ClassTable| game.class_odds.iter().any(|odds| odds.percent(**table) > 0);
    let tables = ClassTable::VARIANTS.iter().filter(used).map(|&table| (table.into(), table));
    let table = form.choice(
        Key("table", "where it is made, which sets the odds of each class"),
        tables,
        "main",
    )?;
    let depth = any_depth(game, form, table == ClassTable::Gehennom)?;
    let xl = Some(Xl::Fixed(hero_level(form)?));
    let hero = Hero::new(game, &HeroWords { xl, ..HeroWords::default() })?;
    let region = match table {
        ClassTable::Main | ClassTable::Container => Region::Doom,
        ClassTable::Gehennom => Region::Gehennom,
        ClassTable::RogueLevel => Region::RogueLevel,
    };
    let level = LevelContext { region, ..LevelContext::ordinary(depth) };
    form.remarks.title(format!("One random {}", class.map_or("object", Into::into)));
    form.remarks.title("One random object");
    (0..NewObject::ALL.len()).for_each(|outcome| form.remarks.only_if_seen(Column(outcome)));
    class.inspect(|_| form.remarks.show_people(Rows::NoClasses));
    let treasure = OnceLock::new();
    let scene = game.on(hero, level).with_aspects(Aspect::Particulars);
    Ok(scene.each_trial(move |maker, record| {
        if table == ClassTable::Container {
            let sampler = treasure.get_or_init(|| {
                let rules = maker.rules;
                let recipe = class
                    .map_or_else(|| rules.treasure(false), |it| rules.treasure_of_class(it, false));
                Sifter::new(maker.odds, 0).sift(&recipe, Place::Floor.into())
            });
            maker.make(sampler, &Location::only(Place::Floor), &mut NoMap::default());
        } else {
            let kind = match class {
                Some(class) => maker.kind_of_class(class),
                None => maker.random_kind(),
            };
            maker.object(kind, Place::Floor, true);
        }
        report(maker, record);
    }))
}

#[inline(always)]
fn report(maker: &Maker, record: &mut Record) {
    let Some(&Thing::Object(item, _)) = maker.made.first() else { return };
    let above_zero = |number: i8| number.max(0) as u32;
    record.set(NewObject::Blessed, item.buc == Buc::Blessed);
    record.set(NewObject::Cursed, item.buc == Buc::Cursed);
    record.set(NewObject::Artifact, item.artifact.is_some());
    record.set(NewObject::Plus, above_zero(item.enchantment));
    record.set(NewObject::Minus, above_zero(-item.enchantment));
    record.set(NewObject::Charges, above_zero(item.charges));
}
