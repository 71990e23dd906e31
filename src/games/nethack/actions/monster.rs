//! `try monster`: one monster with its pack.

use super::NetHackAction;
use super::keys::{any_depth, hero_level};
use super::scene::Scenes;
use crate::games::nethack::data::GameData;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::{Align, Hero};
use crate::games::nethack::rules::{Birthplace, LevelContext};
use crate::model::{Action, Aspect, Form, HeroWords, Key, Refusal, Thing, Trial, Xl, outcomes};
use std::sync::Arc;
use strum::VariantArray;

pub const MONSTER: NetHackAction = Action {
    name: "monster",
    summary: "one new monster, with its pack",
    example: "monster=dwarf",
    outcomes: NewMonster::ALL,
    prepare,
};

outcomes! {
    enum NewMonster {
        Stacks = Amount("stacks", "the stacks that it is given, gold included"),
    }
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let key = Key("monster", "its species, or `random` for the first of a random group");
    let species = form.monster_or(key, "random", "random")?;
    let branches = [("main", Region::Doom), ("gehennom", Region::Gehennom)];
    let region = form.choice(Key("branch", "where it is made"), branches.into_iter(), "main")?;
    let depth = any_depth(game, form, region == Region::Gehennom)?;
    let hero = hero(form, game)?;
    let level = LevelContext { region, ..LevelContext::ordinary(depth) };
    let scene = game.on(hero, level).with_aspects(Aspect::Particulars | Aspect::Attitude);
    Ok(scene.each_trial(move |maker, record| {
        let Some(born) = species.or_else(|| maker.random_species()) else { return };
        maker.give_birth(born, None, Birthplace::IN_PLAY);
        record.set(NewMonster::Stacks, maker.made.len() as u32);
        let is_judged = maker.aspects.contains(Aspect::Attitude);
        maker.made.extend((species.is_none() || is_judged).then_some(Thing::monster(born)));
        if is_judged {
            maker.temper();
        }
    }))
}

/// The hero decides who is peaceful, and a peaceful monster gets nothing that would hide it.
fn hero(form: &mut Form, game: &GameData) -> Result<Hero, Refusal> {
    let xl = Some(Xl::Fixed(hero_level(form)?));
    // A part that is left unset may not be able to take its default.
    let mut part = |key: Key, names: Vec<&'static str>, default| {
        let name = form.choice(key, names.into_iter().map(|name| (name, name)), default)?;
        Ok::<_, Refusal>(form.has(key.0).then(|| name.to_owned()))
    };
    let roles = game.roles.iter().map(|facts| facts.role.into()).collect();
    let races = game.races.iter().map(|facts| facts.race.into()).collect();
    let role = part(Key("role", "the hero's role"), roles, "wizard")?;
    let race = part(Key("race", "the hero's race"), races, "human")?;
    let aligns = Align::VARIANTS.iter().map(Into::into).collect();
    let align = part(Key("align", "the hero's alignment"), aligns, "neutral")?;
    let hero = Hero::new(game, &HeroWords { xl, role, race, align, ..HeroWords::default() })?;
    form.settle("role", hero.role);
    form.settle("race", hero.race);
    form.settle("align", hero.align);
    Ok(hero)
}
