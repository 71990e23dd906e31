//! Magic lamps, and smoky and milky potions (`dorub`, `dodrink`, `djinni_from_bottle`).

use super::super::scene::{Scene, Scenes};
use super::super::{NetHackAction, keys};
use super::only_if;
use crate::games::layers::{Fields, Read, words};
use crate::games::nethack::hero::{Align, Hero};
use crate::games::nethack::rules::{LevelContext, Maker};
use crate::model::spelling::indefinite;
use crate::model::{
    Action, Buc, Column, Form, Key, MonsterId, Outcome, OutcomeKind, Record, Refusal, Trial,
    outcomes,
};
use std::sync::Arc;

outcomes! {
    enum Freed {
        Wish = Event("wish", "the djinni granted a wish"),
        Tame = Event("tame", "it became a pet"),
        Peaceful = Event("peaceful", "it stayed, peaceful"),
        Vanished = Event("vanished", "it left"),
        Hostile = Event("hostile", "it stayed, hostile"),
        Djinni = Event("djinni", "a djinni came out"),
    }
}

/// Each action has one more outcome after those.
const OWN: Column = Column(Freed::ALL.len());

const fn with_own(
    name: &'static str,
    kind: OutcomeKind,
    meaning: &'static str,
) -> [Outcome; OWN.0 + 1] {
    let mut all = [Outcome { name, kind, meaning }; _];
    all.split_at_mut(OWN.0).0.copy_from_slice(Freed::ALL);
    all
}

pub const RUB: NetHackAction = Action {
    name: "rub",
    summary: "rubbing a magic lamp",
    example: "method=rub-until-djinni buc=all",
    outcomes: &with_own("rubs", OutcomeKind::Amount, "times that it was rubbed"),
    prepare: rub,
};

pub const BOTTLE: NetHackAction = Action {
    name: "bottle",
    summary: "who is inside a smoky or a milky potion that is quaffed",
    example: "buc=blessed earlier=0..3 --outcome wish",
    outcomes: &with_own("ghost", OutcomeKind::Event, "a ghost came out"),
    prepare: bottle,
};

words! {
    enum Method { Rub, RubUntilDjinni }
    enum Look { Smoky, Milky }
    enum Annoyed { AsBorn, Hostile }
}

#[derive(Clone, Copy)]
pub struct DjinniRules {
    annoyed: Annoyed,
    most: Option<u8>,
}

impl DjinniRules {
    pub fn read(group: &mut Fields) -> Read<Self> {
        Ok(Self { annoyed: group.get("annoyed")?, most: group.optional("most")? })
    }
}

/// A lamp or a bottle with a djinni in it.
struct Vessel {
    buc: Buc,
    djinni: MonsterId,
    annoyed: Annoyed,
}

fn rub(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let repeats = form.variant(Key("method", "how often"), Method::Rub)? == Method::RubUntilDjinni;
    let buc = form.variant(Key("buc", "the lamp's status"), Buc::Uncursed)?;
    let (lamp, scene) = Vessel::new(game, buc, keys::align(form)?)?;
    let how = if repeats { "until its djinni comes" } else { "once" };
    form.remarks.title(format!("Rubbing {} magic lamp {how}", indefinite(buc.into())));
    form.remarks.title(format!("Rubbing a magic lamp {how}"));
    form.remarks.title("Rubbing a magic lamp");
    form.remarks.goes_without_saying(if repeats { Freed::Djinni.into() } else { OWN });
    Ok(scene.each_trial(move |maker, record| {
        loop {
            record.add(OWN, 1);
            if maker.dice.one_in(3) {
                return lamp.open(maker, record);
            } else if !repeats {
                return;
            }
        }
    }))
}

fn bottle(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    use Freed::*;
    let look = form.variant(Key("look", "the potion's appearance"), Look::Smoky)?;
    let buc = form.variant(Key("buc", "its status"), Buc::Uncursed)?;
    let earlier = Key("earlier", "djinn, or ghosts, that the game has made in any way");
    let earlier = form.number(earlier, 0..=u8::MAX.into(), 0)?;
    let (bottle, scene) = Vessel::new(game, buc, keys::align(form)?)?;
    let any_left = game.everyday()?.djinni.most.is_none_or(|most| earlier < most.into());
    form.remarks.title(format!("Quaffing a {look} potion"));
    form.remarks.title("Quaffing a smoky or a milky potion");
    only_if(form, look == Look::Smoky, &[Wish, Tame, Peaceful, Vanished, Hostile, Djinni]);
    only_if(form, look == Look::Milky, &[OWN]);
    if look == Look::Milky {
        form.remarks.unused(&["buc", "align"]);
    }
    Ok(scene.each_trial(move |maker, record| match look {
        _ if !(any_left && maker.dice.one_in(13 + 2 * earlier)) => {}
        Look::Smoky => bottle.open(maker, record),
        Look::Milky => record.set(OWN, true),
    }))
}

impl Vessel {
    fn new(game: &Scenes, buc: Buc, align: Align) -> Result<(Self, Scene), Refusal> {
        let (data, hero) = (game.everyday()?, Hero { align, ..keys::usual_hero(game)? });
        let vessel = Self { buc, djinni: data.ids.djinni, annoyed: data.djinni.annoyed };
        Ok((vessel, game.on(hero, LevelContext::ordinary(keys::USUAL_DEPTH))))
    }

    /// A blessing or a curse settles it four times in five, and else leaves the other four moods.
    #[inline]
    fn open(&self, maker: &mut Maker, record: &mut Record) {
        use Freed::*;
        const MOODS: [Freed; 5] = [Wish, Tame, Peaceful, Vanished, Hostile];
        let moods = match (self.buc, maker.dice.chance(4, 5)) {
            (Buc::Uncursed, _) => &MOODS[..],
            (Buc::Blessed, true) => &[Wish],
            (Buc::Blessed, false) => &MOODS[1..],
            (Buc::Cursed, true) => &[Hostile],
            (Buc::Cursed, false) => &MOODS[..4],
        };
        let mood = match (maker.dice.pick(moods), self.annoyed) {
            (Hostile, Annoyed::AsBorn) if maker.is_born_peaceful(self.djinni) => Peaceful,
            (mood, _) => mood,
        };
        record.set(Djinni, true);
        record.set(mood, true);
    }
}
