//! `try monster`: one monster with its pack.

use super::super::edition::Edition;
use super::super::hero::{Align, Hero};
use super::super::make::{Birth, Region, Site};
use super::super::stock::Stock;
use super::making::{depth, each_game, hero_level};
use crate::model::PlainAction;
use crate::model::{Action, Form, HeroWords, Key, Refusal, Thing, Trial, Xl, outcomes};
use strum::VariantArray;

pub const fn action(edition: Edition) -> PlainAction {
    Action {
        name: "monster",
        summary: "one new monster, with its pack",
        example: "monster=dwarf",
        outcomes: Outcome::ALL,
        prepare: match edition {
            Edition::NetHack => |form| prepare(form, Edition::NetHack),
            Edition::SlashEm => |form| prepare(form, Edition::SlashEm),
        },
    }
}

outcomes! {
    enum Outcome {
        Stacks = Amount("stacks", "the stacks that it is given, gold included"),
    }
}

fn prepare(form: &mut Form, edition: Edition) -> Result<Box<dyn Trial>, Refusal> {
    let stock = Stock::of(edition);
    let key = Key("monster", "its species, or `random` for the first of a random group");
    let species = form.monster_or(key, "random", "random")?;
    let branches = [("main", Region::Doom), ("gehennom", Region::Gehennom)];
    let region = form.choice(Key("branch", "where it is made"), branches.into_iter(), "main")?;
    let depth = depth(form, edition, region == Region::Gehennom)?;
    let hero = hero(form, stock)?;
    let site = Site { region, ..Site::ordinary(depth) };
    Ok(each_game(stock, hero, site, move |maker, batch, trial| {
        let Some(born) = species.or_else(|| maker.random_species()) else { return };
        maker.spawn(born, Birth::InPlay);
        if species.is_none() {
            batch.yields(trial, Thing::Monster(born));
        }
        maker.made.iter().for_each(|&thing| batch.yields(trial, thing));
        batch.set(trial, Outcome::Stacks, maker.made.len() as u32);
    }))
}

/// The hero decides who is peaceful, and a peaceful monster gets nothing that would hide it.
fn hero(form: &mut Form, stock: &Stock) -> Result<Hero, Refusal> {
    let xl = Some(Xl::Fixed(hero_level(form)?));
    // A part that is left unset may not be able to take its default.
    let mut part = |key: Key, names: Vec<&'static str>, default| {
        let name = form.choice(key, names.into_iter().map(|name| (name, name)), default)?;
        Ok::<_, Refusal>(form.has(key.0).then(|| name.to_owned()))
    };
    let roles = stock.roles.iter().map(|facts| facts.role.into()).collect();
    let races = stock.races.iter().map(|facts| facts.race.into()).collect();
    let role = part(Key("role", "the hero's role"), roles, "wizard")?;
    let race = part(Key("race", "the hero's race"), races, "human")?;
    let aligns = Align::VARIANTS.iter().map(Into::into).collect();
    let align = part(Key("align", "the hero's alignment"), aligns, "neutral")?;
    let hero = Hero::new(stock, &HeroWords { xl, role, race, align, gender: None })?;
    form.settle("role", hero.role);
    form.settle("race", hero.race);
    form.settle("align", hero.align);
    Ok(hero)
}
