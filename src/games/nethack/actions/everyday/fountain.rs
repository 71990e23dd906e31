//! Quaffing from a fountain, and dipping in one (`drinkfountain`, `dipfountain`, `dryup`).

use super::super::scene::{Scenes, loose};
use super::super::{NetHackAction, keys};
use super::fortune::Fortune;
use super::only_if;
use super::wetting::{Dipped, DippedAcid, Weakness};
use crate::games::layers::words;
use crate::games::nethack::data::{Class, Material};
use crate::games::nethack::hero::Align;
use crate::games::nethack::rules::{LevelContext, Maker};
use crate::model::{
    Action, Buc, Depth, Form, Item, Key, Note, Record, Refusal, Rows, Trial, outcomes,
};
use std::sync::Arc;

outcomes! {
    enum Effect {
        Excalibur = Event("excalibur", "the sword became Excalibur"),
        Wish = Event("wish", "a water demon granted a wish"),
        Demon = Event("demon", "a water demon came, whether or not it granted one"),
        Nymph = Event("nymph", "a water nymph came"),
        Snakes = Event("snakes", "water moccasins came; the mean is how many"),
        Attributes = Amount("attributes", "the points of attributes that a magic fountain gave"),
        Gem = Event("gem", "a gem or a piece of glass was found"),
        Coins = Event("coins", "coins were found"),
        Gush = Event("gush", "the fountain overflowed"),
        Refresh = Event("refresh", "the draught was refreshing"),
        SelfKnowledge = Event("self-knowledge", "the hero was enlightened"),
        SeeInvisible = Event("see-invisible", "the hero learned to see invisible"),
        DetectMonsters = Event("detect-monsters", "monsters were shown"),
        Scare = Event("scare", "monsters fled from bad breath"),
        Vomit = Event("vomit", "the water was foul"),
        Poison = Event("poison", "the water was contaminated"),
        Curse = Event("curse", "the draught that curses, or the item turning cursed"),
        Uncurse = Event("uncurse", "the water glowed and lifted the item's curse"),
        Cursed = Event("cursed", "the item ended up cursed"),
        Rust = Event("rust", "the item ended up rusty; the mean is its levels of rust"),
        Blanked = Event("blanked", "the scroll or spellbook went blank"),
        Water = Event("water", "the potion turned to water"),
        Exploded = Event("exploded", "the acid was lost"),
        Dried = Event("dried", "the fountain is gone"),
        Uses = Amount("uses", "quaffs or dips"),
    }
}

pub const FOUNTAIN: NetHackAction = Action {
    name: "fountain",
    summary: "quaffing from or dipping in a fresh fountain outside town",
    example: "method=dip-until-dry item=\"long sword\" align=lawful xl=5",
    outcomes: Effect::ALL,
    prepare,
};

words! {
    enum Method { Quaff, QuaffUntilDry, Dip, DipUntilDry }
    enum Magic { No, Yes, Unknown }
}

const ITEM: Key = Key("item", "what is dipped; a long sword if none is named");
const BUC: Key = Key("buc", "its status; uncursed if none is given");
const EXCALIBUR_LEVEL: u8 = 5;
/// A demon grants a wish this many times in 100, less the depth.
const GRATITUDE: i32 = 20;

struct Visit {
    repeats: bool,
    magic: Magic,
    luck: Fortune,
    depth: Depth,
    /// `None` for a quaff.
    dip: Option<FountainDip>,
}

#[derive(Clone, Copy)]
struct FountainDip {
    weakness: Weakness,
    buc: Buc,
    acid: DippedAcid,
    /// Whether the Lady of the Lake may notice the item, and whether she would bless it.
    tempts_lady: bool,
    is_lawful: bool,
}

/// One fountain, as its uses leave it.
struct Fountain<'v> {
    visit: &'v Visit,
    is_magic: bool,
    is_looted: bool,
}

/// How one use ends.
#[derive(PartialEq, Eq)]
enum After {
    MayDry,
    Stays,
    Dry,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let usual = if form.has(ITEM.0) { Method::Dip } else { Method::Quaff };
    let method = form.variant(Key("method", "what the hero does"), usual)?;
    let dips = matches!(method, Method::Dip | Method::DipUntilDry);
    let named = form.object(ITEM, |_| true, if dips { "long sword" } else { "none" })?;
    let buc = keys::optional_buc(form, BUC, "none", named.and_then(|it| it.details.buc))?;
    let magic = form.variant(Key("magic", "whether it is magic, as 1 in 7 is"), Magic::No)?;
    let (align, xl) = (keys::align(form)?, keys::hero_level(form)?);
    let (luck, depth) = (Fortune::read(form)?, keys::any_depth(game, form, false)?);

    let repeats = matches!(method, Method::QuaffUntilDry | Method::DipUntilDry);
    let until = if repeats { " until it dries up" } else { "" };
    let dip = match (named, dips) {
        (None, false) if buc.is_none() => {
            form.remarks.title(format!("Quaffing from a fountain{until}"));
            form.remarks.unused(&["item", "buc", "align", "xl"]);
            None
        }
        (Some(named), true) => {
            keys::single(ITEM, named)?;
            if named.object == game.ids.gold {
                return Err(Refusal::of_key(ITEM.0, "dipping gold is not modelled"));
            }
            let (data, buc) = (game.everyday()?, buc.unwrap_or(Buc::Uncursed));
            form.settle(BUC.0, buc);
            let name = game.catalog.one(keys::name_of(game, named));
            form.remarks.title(format!("Dipping {name} in a fountain{until}"));
            form.remarks.title(format!("Dipping in a fountain{until}"));
            form.remarks.unused(&["magic"]);
            let is_sword = named.object == data.ids.long_sword && named.details.artifact.is_none();
            let dip = FountainDip {
                weakness: Weakness::of(game, &data, named.object)?,
                buc,
                acid: data.wetting.acid,
                tempts_lady: is_sword && xl >= EXCALIBUR_LEVEL,
                is_lawful: align == Align::Lawful,
            };
            if is_sword && !(dip.tempts_lady && dip.is_lawful) {
                form.remarks.note(Note::new("Excalibur needs align=lawful and xl=5 or more."));
            }
            Some(dip)
        }
        (None, true) => return Err(Refusal::of_key(ITEM.0, "name the `item` that is dipped")),
        (_, false) => {
            let reason = "`item` and `buc` go only with method=dip or method=dip-until-dry";
            return Err(Refusal::of_key("method", reason));
        }
    };
    form.remarks.title("Using a fountain");
    let visit = Visit { repeats, magic, luck, depth, dip };
    visit.rule_out(form);
    let scene = game.on(keys::usual_hero(game)?, LevelContext::ordinary(depth));
    Ok(scene.each_trial(move |maker, record| visit.play(maker, record)))
}

impl Visit {
    fn rule_out(&self, form: &mut Form) {
        use Effect::*;
        let (dip, repeats) = (self.dip, self.repeats);
        let has = |test: fn(FountainDip) -> bool| dip.is_some_and(test);
        let may_bless = dip.is_none() && self.magic != Magic::No && self.luck.own >= 0;
        let is_plain = !may_bless || self.magic == Magic::Unknown || repeats;
        only_if(form, may_bless, &[Attributes]);
        only_if(form, is_plain, &[Demon, Nymph, Snakes, Gem, Gush, Curse, Dried]);
        only_if(form, is_plain && self.depth.get() < GRATITUDE, &[Wish]);
        let draughts = [SelfKnowledge, SeeInvisible, DetectMonsters, Scare, Vomit, Poison];
        only_if(form, is_plain && dip.is_none(), &draughts);
        only_if(form, dip.is_none(), &[Refresh]);
        only_if(form, dip.is_some(), &[Coins, Cursed]);
        only_if(form, has(|dip| dip.tempts_lady && dip.is_lawful), &[Excalibur]);
        only_if(form, repeats || !has(|dip| dip.buc == Buc::Cursed), &[Curse]);
        only_if(form, dip.is_some_and(|dip| repeats || dip.buc == Buc::Cursed), &[Uncurse]);
        only_if(form, has(|dip| matches!(dip.weakness, Weakness::Rusts(..))), &[Rust]);
        only_if(form, has(|dip| dip.weakness == Weakness::Fades), &[Blanked]);
        only_if(form, repeats && has(|dip| dip.weakness == Weakness::Dilutes), &[Water]);
        only_if(form, has(|dip| dip.weakness == Weakness::Explodes), &[Exploded]);
        form.remarks.goes_without_saying(if repeats { Dried } else { Uses });
        form.remarks.show_people(Rows::NoObjects);
    }

    #[inline]
    fn play(&self, maker: &mut Maker, record: &mut Record) {
        let is_magic = match self.magic {
            Magic::Unknown => maker.dice.one_in(7),
            known => known == Magic::Yes,
        };
        let mut fountain = Fountain { visit: self, is_magic, is_looted: false };
        let mut item =
            self.dip.map(|dip| (dip, Dipped::new(dip.weakness, dip.buc, &mut maker.dice)));
        loop {
            record.add(Effect::Uses, 1);
            let after = match &mut item {
                Some((dip, item)) => fountain.dip(dip, item, maker, record),
                None => fountain.quaff(maker, record),
            };
            let is_dry = after == After::Dry || after == After::MayDry && maker.dice.one_in(3);
            record.set(Effect::Dried, is_dry);
            if item.is_some_and(|(_, item)| item.is_lost) {
                return record.set(Effect::Exploded, true);
            } else if is_dry || !self.repeats {
                break;
            }
        }
        if let Some((_, item)) = item {
            record.set(Effect::Cursed, item.buc == Buc::Cursed);
            record.set(Effect::Rust, item.rust);
            record.set(Effect::Blanked, item.is_blank);
            record.set(Effect::Water, item.is_water);
        }
    }
}

impl Fountain<'_> {
    fn quaff(&mut self, maker: &mut Maker, record: &mut Record) -> After {
        let luck = self.visit.luck.own;
        let effect = match maker.dice.die(30) {
            ..=9 if self.is_magic => {
                record.add(Effect::Refresh, 1);
                return After::Stays;
            }
            _ if self.is_magic && luck >= 0 => {
                self.is_magic = false;
                record.add(Effect::Attributes, if luck < 4 { 1 } else { 6 });
                return After::Stays;
            }
            ..=9 => Effect::Refresh,
            10..=18 => return After::MayDry,
            19 => Effect::SelfKnowledge,
            20 => Effect::Vomit,
            21 => Effect::Poison,
            22 => Effect::Snakes,
            23 => Effect::Demon,
            24 => Effect::Curse,
            25 => Effect::SeeInvisible,
            26 => Effect::DetectMonsters,
            27 if !self.is_looted => Effect::Gem,
            27 | 28 => Effect::Nymph,
            29 => Effect::Scare,
            _ => Effect::Gush,
        };
        self.bring(effect, maker, record)
    }

    fn dip(
        &mut self,
        dip: &FountainDip,
        item: &mut Dipped,
        maker: &mut Maker,
        record: &mut Record,
    ) -> After {
        if dip.tempts_lady && maker.dice.one_in(6) {
            if dip.is_lawful {
                (item.buc, item.rust) = (Buc::Blessed, 0);
                record.set(Effect::Excalibur, true);
            } else {
                record.add(Effect::Curse, (item.buc != Buc::Cursed).into());
                item.buc = Buc::Cursed;
            }
            return After::Dry;
        }
        let is_changed = item.wet(self.visit.luck.total(), maker.data.rules.luck, &mut maker.dice);
        let ends_early = is_changed && maker.dice.one_in(2);
        if dip.weakness == Weakness::Explodes {
            item.is_lost = dip.acid == DippedAcid::Bursts || !ends_early;
            if dip.acid == DippedAcid::Lingers {
                return After::Stays;
            }
        }
        let effect = match maker.dice.die(30) {
            _ if ends_early => return After::Stays,
            16 if item.buc != Buc::Cursed && !item.is_lost => {
                item.buc = Buc::Cursed;
                Effect::Curse
            }
            17..=20 if item.buc == Buc::Cursed => {
                item.buc = Buc::Uncursed;
                Effect::Uncurse
            }
            21 => Effect::Demon,
            22 => Effect::Nymph,
            23 => Effect::Snakes,
            24 if !self.is_looted => Effect::Gem,
            24 | 25 => Effect::Gush,
            29 if !self.is_looted => Effect::Coins,
            _ => return After::MayDry,
        };
        self.bring(effect, maker, record)
    }

    fn bring(&mut self, effect: Effect, maker: &mut Maker, record: &mut Record) -> After {
        let times = if effect == Effect::Snakes { maker.dice.between(2, 6) } else { 1 };
        record.add(effect, times as u32);
        self.is_looted |= matches!(effect, Effect::Gem | Effect::Coins);
        if effect == Effect::Demon {
            record.add(Effect::Wish, maker.dice.percent(GRATITUDE - self.visit.depth.get()).into());
        } else if effect == Effect::Gem {
            let objects = &maker.data.objects;
            let gem =
                maker.kind_where(Class::Gem, |gem| objects[gem].material != Material::Mineral);
            record.yields(loose(Item::plain(gem)));
        }
        After::MayDry
    }
}
