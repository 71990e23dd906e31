//! Offering fresh corpses at an altar (`dosacrifice`).

use super::super::scene::{Scenes, loose};
use super::super::{NetHackAction, keys};
use super::corpses::{self, Meat};
use super::fortune::Fortune;
use super::gifts::{ArtifactSet, Gifts};
use super::wrath::{self, Deity, Standing, Wrath};
use super::{above_zero, only_if};
use crate::games::layers::words;
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Species, Trait};
use crate::games::nethack::hero::{Align, Hero};
use crate::games::nethack::rules::Maker;
use crate::model::{
    Action, ArtifactId, Form, Item, Key, MonsterId, Note, Record, Refusal, Rows, Trial, outcomes,
};
use crate::random::Dice;
use std::sync::Arc;
use strum::VariantArray;

outcomes! {
    enum Effect {
        Gift = Event("gift", "an artifact was given"),
        Sacrifices = Amount("sacrifices", "corpses that were offered"),
        AltarConverted = Event("altar-converted", "the altar took the hero's alignment"),
        HeroConverted = Event("hero-converted", "the hero took the altar's"),
        LuckGained = Amount("luck-gained", "the net rise in Luck"),
        LuckLost = Amount("luck-lost", "the net fall in Luck"),
        Minion = Event("minion", "a hostile minion was called"),
        Angry = Event("angry", "the altar's god was insulted"),
        Timeout = Amount("timeout", "the prayer timeout afterwards"),
    }
}

pub const SACRIFICE: NetHackAction = Action {
    name: "sacrifice",
    summary: "offering fresh corpses at an altar with no priest",
    example: "method=offer-until-gift role=wizard",
    outcomes: Effect::ALL,
    prepare,
};

words! {
    pub enum ConvertedRecord { Shifted, Cleared }
}

const METHOD: Key = Key("method", "how many corpses");
const GIFT_LEVEL: i32 = 3;
/// The value of the best corpse that counts in full.
const MOST_VALUE: i32 = 24;
/// The most that the record can be raised to, by turn 1000: 10, and 1 for each 200 turns.
const RECORD_LIMIT: i32 = 15;

struct Offering {
    repeats: bool,
    difficulty: i32,
    is_undead: bool,
    unicorn: Option<Align>,
    start: Rite,
    gifts: Gifts,
    earlier_gifts: i32,
    /// How many exist, those gifts included.
    artifacts: i32,
    converted_record: ConvertedRecord,
}

/// What sacrifices change.
#[derive(Clone, Copy)]
struct Rite {
    hero: Standing,
    align: Align,
    altar: Align,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let methods = [("offer", false), ("offer-until-gift", true)];
    let repeats = form.choice(METHOD, methods.into_iter(), "offer")?;
    let key = Key("monster", "the species of each corpse");
    let species = form.monster(key, |it| corpses::is_left_by(&game.species[it]), "jackal")?;
    let altars = Align::VARIANTS.iter().map(|&align| (align.into(), Some(align)));
    let altars = [("coaligned", None)].into_iter().chain(altars);
    let altar = form.choice(Key("altar", "the altar's alignment"), altars, "coaligned")?;
    let hero = keys::whole_hero(game, form, "valkyrie")?;
    let xl = keys::hero_level_or(form, 5)?.into();
    let (luck, record) = (Fortune::read(form)?, wrath::record(form)?);
    let timeout = form.number(Key("timeout", "the prayer timeout"), 0..=30_000, 0)?;
    let all = game.artifacts.len() as i32;
    let earlier_gifts = form.number(Key("gifts", "the gifts so far"), 0..=all, 0)?;
    let others = form.number(Key("artifacts", "other artifacts that exist"), 0..=all, 0)?;

    check_corpse(game, species, hero)?;
    let facts = &game.species[species];
    let standing = Standing { xl, luck, record, anger: 0, timeout };
    let offering = Offering {
        repeats,
        difficulty: facts.difficulty.into(),
        is_undead: facts.has(Trait::Undead),
        unicorn: unicorn(facts),
        start: Rite { hero: standing, align: hero.align, altar: altar.unwrap_or(hero.align) },
        gifts: Gifts::new(game, &*game.everyday()?, hero),
        earlier_gifts,
        artifacts: earlier_gifts + others,
        converted_record: game.everyday()?.converted_record,
    };
    offering.check()?;
    offering.describe(form, game, facts);
    let scene = game.usual()?.with_rows(Rows::Artifacts);
    Ok(scene.each_trial(move |maker, record| offering.make(maker, record)))
}

fn unicorn(species: &Species) -> Option<Align> {
    let is_its_own = |align: &Align| align.sign() == species.alignment.signum();
    Align::VARIANTS.iter().copied().find(is_its_own).filter(|_| species.is_unicorn())
}

fn check_corpse(game: &GameData, species: MonsterId, hero: Hero) -> Result<(), Refusal> {
    let facts = &game.species[species];
    let reason = if !corpses::is_left_by(facts) {
        format!(
            "no fresh corpse is left by {}: name another monster",
            game.catalog.one(&facts.name)
        )
    } else if game.everyday()?.corpses[species].meat.contains(Meat::Rider) {
        "offering a Rider is not modelled: name another monster".to_owned()
    } else if corpses::race_of(facts) == Some(hero.race) {
        format!(
            "offering the hero's own race, {}, is not modelled: name another monster",
            hero.race
        )
    } else {
        return Ok(());
    };
    Err(Refusal::of_key("monster", reason))
}

impl Offering {
    #[inline]
    fn make(&self, maker: &mut Maker, record: &mut Record) {
        let (mut rite, game, dice) = (self.start, maker.data, &mut maker.dice);
        let gift = loop {
            record.add(Effect::Sacrifices, 1);
            let gift = self.offer(&mut rite, game, dice, record);
            if gift.is_some() || !self.repeats {
                break gift;
            }
        };
        if let Some(gift) = gift {
            record.set(Effect::Gift, true);
            record.yields(loose(Item {
                artifact: Some(gift),
                ..Item::plain(game.artifacts[gift].base)
            }));
        }
        let luck = rite.hero.luck.own - self.start.hero.luck.own;
        record.set(Effect::LuckGained, above_zero(luck));
        record.set(Effect::LuckLost, above_zero(-luck));
        record.set(Effect::Timeout, rite.hero.timeout as u32);
    }

    #[inline]
    fn offer(
        &self,
        rite: &mut Rite,
        game: &GameData,
        dice: &mut Dice,
        record: &mut Record,
    ) -> Option<ArtifactId> {
        let is_coaligned = rite.altar == rite.align;
        let mut value =
            self.difficulty + 1 + i32::from(self.is_undead && rite.align != Align::Chaotic);
        match self.unicorn {
            None => {}
            Some(unicorn) if unicorn == rite.altar => {
                let god = if is_coaligned { Deity::Own } else { Deity::Other };
                rite.hero.upset(god);
                record.set(Effect::Minion, rite.hero.suffer(god, dice) == Wrath::Minion);
                record.set(Effect::Angry, true);
                return None;
            }
            Some(_) if is_coaligned => {
                rite.hero.record = (rite.hero.record + 5).min(RECORD_LIMIT);
                value += 3;
            }
            Some(unicorn) if unicorn == rite.align => rite.hero.record = -1,
            Some(_) => {}
        }
        if is_coaligned {
            return self.at_own_altar(rite, value, dice);
        } else if rite.hero.record < 0 {
            rite.convert_hero(self.converted_record);
            record.set(Effect::HeroConverted, true);
        } else {
            rite.contest_altar(game, dice, record);
        }
        None
    }

    /// A corpse does one thing: it mends the record, cuts the timeout, earns a gift or brings Luck.
    #[inline]
    fn at_own_altar(&self, rite: &mut Rite, value: i32, dice: &mut Dice) -> Option<ArtifactId> {
        let hero = &mut rite.hero;
        if hero.record < 0 {
            hero.record = (hero.record + value.min(MOST_VALUE)).min(0);
        } else if hero.timeout > 0 {
            let best = if rite.align == Align::Chaotic { 500 } else { 300 };
            hero.timeout = (hero.timeout - value * best / MOST_VALUE).max(0);
            if hero.luck.own < 0 {
                hero.luck.own = if hero.timeout == 0 { 0 } else { hero.luck.own + 1 };
            }
        } else {
            let is_earned = hero.xl >= GIFT_LEVEL
                && hero.luck.own >= 0
                && dice.one_in(10 + 2 * self.earlier_gifts * self.artifacts);
            if let Some(gift) = is_earned.then(|| self.gift(rite.altar, dice)).flatten() {
                hero.timeout = hero.about(300 + 50 * self.artifacts, dice);
                return Some(gift);
            }
            hero.luck.change(value * 5 / MOST_VALUE);
            hero.luck.own = hero.luck.own.max(0);
        }
        None
    }

    /// The earlier gifts matter only now, so only now are they drawn.
    fn gift(&self, god: Align, dice: &mut Dice) -> Option<ArtifactId> {
        let mut given = ArtifactSet::default();
        for _ in 0..self.earlier_gifts {
            self.gifts.give(self.start.align, &mut given, dice);
        }
        self.gifts.give(god, &mut given, dice)
    }

    fn is_insult(&self) -> bool {
        self.unicorn == Some(self.start.altar)
    }

    fn converts_hero(&self) -> bool {
        let Rite { hero, align, altar } = self.start;
        altar != align && !self.is_insult() && (hero.record < 0 || self.unicorn == Some(align))
    }

    /// Why no number of these corpses would earn a gift.
    fn bar_to_a_gift(&self) -> Option<&'static str> {
        let Rite { hero, align, altar } = self.start;
        let is_spent = match self.converts_hero() {
            true => self.gifts.most(altar) == 0,
            false => self.gifts.most(align) == self.earlier_gifts,
        };
        match () {
            () if hero.xl < GIFT_LEVEL => Some("a gift needs xl=3 or more"),
            () if self.is_insult() => {
                Some("a unicorn of the altar's alignment only insults its god")
            }
            () if is_spent => Some("this god has no artifact left to give"),
            () => None,
        }
    }

    fn check(&self) -> Result<(), Refusal> {
        let most = self.gifts.most(self.start.align);
        if self.earlier_gifts > most {
            return Err(Refusal::of_key(
                "gifts",
                format!("this hero can get {most} gifts at most"),
            ));
        }
        match self.bar_to_a_gift().filter(|_| self.repeats) {
            Some(bar) => Err(Refusal::of_key(METHOD.0, format!("no gift would ever come: {bar}"))),
            None => Ok(()),
        }
    }

    fn describe(&self, form: &mut Form, game: &GameData, species: &Species) {
        use Effect::*;
        let (Rite { hero, align, altar }, repeats) = (self.start, self.repeats);
        if repeats {
            form.remarks.title(format!("Sacrificing {} corpses until a gift comes", species.name));
            form.remarks.title("Sacrificing until a gift comes");
        } else {
            form.remarks.title(format!("Sacrificing {}", game.catalog.one(&species.name)));
        }
        form.remarks.title("Sacrificing at an altar");
        let bar = self.bar_to_a_gift().or(match () {
            () if repeats => None,
            () if altar != align => Some("a gift needs a coaligned altar"),
            () if hero.record < 0 && self.unicorn.is_none() => Some("a bad record is mended first"),
            () if hero.timeout > 0 => Some("a gift needs timeout=0"),
            () if hero.luck.own < 0 => Some("a gift needs Luck of 0 or more"),
            () => None,
        });
        bar.inspect(|bar| form.remarks.note(Note::new(format!("No gift can come: {bar}."))));

        let is_contested = altar != align && !self.is_insult() && !self.converts_hero();
        let may_draw_minion =
            self.is_insult() || is_contested && hero.xl > 7 && hero.record > 3 * RECORD_LIMIT / 4;
        only_if(form, bar.is_none(), &[Gift]);
        only_if(form, is_contested, &[AltarConverted]);
        only_if(form, self.converts_hero(), &[HeroConverted]);
        only_if(form, is_contested || self.converts_hero(), &[LuckLost]);
        let is_worth_luck = 5 * (self.difficulty + 2) >= MOST_VALUE || self.unicorn.is_some();
        only_if(form, is_worth_luck || is_contested || hero.luck.own < 0, &[LuckGained]);
        only_if(form, may_draw_minion, &[Minion]);
        only_if(form, self.is_insult(), &[Angry]);
        let sets_timeout = bar.is_none() || self.is_insult() || self.converts_hero();
        only_if(form, sets_timeout || hero.timeout > 0, &[Timeout]);
        form.remarks.goes_without_saying(if repeats { Gift } else { Sacrifices });
        form.remarks.likeliest_first();
    }
}

impl Rite {
    fn convert_hero(&mut self, rule: ConvertedRecord) {
        self.hero.record = match rule {
            ConvertedRecord::Shifted => {
                self.hero.record + i32::from(self.align.sign()) * (RECORD_LIMIT / 2)
            }
            ConvertedRecord::Cleared => 0,
        };
        self.align = self.altar;
        self.hero.luck.change(-3);
        self.hero.timeout += 300;
    }

    /// The altar's god may answer with a minion, the sooner if the altar is lost.
    fn contest_altar(&mut self, game: &GameData, dice: &mut Dice, record: &mut Record) {
        let hero = &mut self.hero;
        let is_won = dice.chance(hero.xl + 2, hero.xl + 8);
        hero.luck.change(if is_won { 1 } else { -1 });
        let notable = if is_won { 3 * RECORD_LIMIT / 4 } else { 7 * RECORD_LIMIT / 8 };
        let is_noticed = hero.luck.total().below(hero.xl, game.rules.luck, dice) > 6
            && dice.die(hero.record) > notable;
        record.add(Effect::Minion, is_noticed.into());
        if is_won {
            self.altar = self.align;
            record.set(Effect::AltarConverted, true);
        }
    }
}
