//! Getting fruit from a tree and a ring from a sink (`dokick`, `dig`).

use super::NetHackAction;
use super::luck::Luck;
use super::scene::{Scenes, loose};
use crate::games::nethack::data::Class;
use crate::games::nethack::hero::Gender;
use crate::games::nethack::rules::Maker;
use crate::model::{Action, Form, Item, Key, Place, Refusal, Thing, Trial, outcomes};
use std::iter::repeat_n;
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

outcomes! {
    enum FromTree {
        Bees = Amount("bees", "killer bees that came out"),
        Kicks = Amount("kicks", "kicks taken"),
    }
}

outcomes! {
    enum FromSink {
        Ring = Event("ring", "the ring came up"),
        Pudding = Event("pudding", "a black pudding came up"),
        Dishwasher = Event("dishwasher", "a succubus or incubus came"),
        Kicks = Amount("kicks", "kicks taken"),
    }
}

pub const TREE: NetHackAction = Action {
    name: "tree",
    summary: "the fruit and bees of one fresh tree",
    example: "method=kick-until-fruit --find \"eucalyptus leaf\"",
    outcomes: FromTree::ALL,
    prepare: prepare_tree,
};

pub const SINK: NetHackAction = Action {
    name: "sink",
    summary: "kicking one fresh sink for its ring",
    example: "--outcome pudding",
    outcomes: FromSink::ALL,
    prepare: prepare_sink,
};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum TreeMethod {
    KickUntilFruit,
    /// Until both the fruit and the swarm have come.
    KickUntilSpent,
    Cut,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SinkMethod {
    KickUntilRing,
    KickOnce,
}

const METHOD: Key = Key("method", "what the hero does to it");

fn prepare_tree(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let method = form.variant(METHOD, TreeMethod::KickUntilFruit)?;
    let luck = Luck::read(form)?;
    let facts = game.action_data()?;
    let bee = Thing::monster(facts.ids.killer_bee);
    Ok(game.usual()?.each_trial(move |maker, record| {
        let fruit = maker.dice.pick(&facts.fruits);
        if method == TreeMethod::Cut {
            if maker.dice.one_in(5) {
                maker.object(fruit, Place::Floor, false);
            }
            return;
        }
        let (mut kicks, mut fallen, mut bees) = (0, 0, 0);
        while fallen == 0 || (bees == 0 && method == TreeMethod::KickUntilSpent) {
            kicks += kicks_until_one_in(3, maker);
            if fallen == 0 && !maker.dice.one_in(15) {
                fallen = 8 - luck.below(7, maker.data.rules.luck, &mut maker.dice) as u32;
            } else if bees == 0 {
                bees = 2 + luck.below(4, maker.data.rules.luck, &mut maker.dice) as u32;
            }
        }
        record.set(FromTree::Kicks, kicks);
        record.set(FromTree::Bees, bees);
        record.yields(loose(Item { quantity: fallen, ..Item::plain(fruit) }));
        maker.made.extend(repeat_n(bee, bees as usize));
    }))
}

fn prepare_sink(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let once = form.variant(METHOD, SinkMethod::KickUntilRing)? == SinkMethod::KickOnce;
    let data = game.action_data()?;
    let gender = form.variant(Key("gender", "the hero's gender"), Gender::Female)?;
    let (pudding, washer) =
        (Thing::monster(data.ids.black_pudding), Thing::monster(data.dishwasher(gender)));
    Ok(game.usual()?.each_trial(move |maker, record| {
        let (mut kicks, mut ring, mut oozed, mut returned) = (0, false, false, false);
        while !ring && (kicks == 0 || !once) {
            kicks += kicks_until_one_in(5, maker);
            let mut hand = maker.dice.handful();
            if once && kicks > 1 {
                kicks = 1;
            } else if !oozed && hand.one_in(3) {
                oozed = true;
                maker.made.push(pudding);
            } else if !returned && hand.one_in(3) {
                returned = true;
                maker.made.push(washer);
            } else if hand.one_in(3) {
                ring = true;
                let kind = maker.kind_of_class(Class::Ring);
                maker.object(kind, Place::Floor, false);
            }
        }
        record.set(FromSink::Ring, ring);
        record.set(FromSink::Pudding, oozed);
        record.set(FromSink::Dishwasher, returned);
        record.set(FromSink::Kicks, kicks);
    }))
}

/// Most kicks do nothing. This counts them up to and including the next that might.
#[inline]
fn kicks_until_one_in(n: i32, maker: &mut Maker) -> u32 {
    let mut kicks = 1;
    while !maker.dice.one_in(n) {
        kicks += 1;
    }
    kicks
}
