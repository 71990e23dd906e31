//! Reading a scroll of charging (`recharge`).

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use super::everyday_data::EverydayData;
use super::{above_zero, only_if};
use crate::games::layers::words;
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, ObjectFlag, Usage};
use crate::model::spelling::indefinite;
use crate::model::{Action, Buc, Form, Key, Note, ObjectId, Refusal, Trial, each_trial, outcomes};
use crate::random::Dice;
use std::sync::Arc;

outcomes! {
    enum Effect {
        Exploded = Event("exploded", "the item was lost"),
        Charges = Amount("charges", "a wand's or a tool's charges afterwards; 0 if it was lost"),
        Plus = Amount("plus", "a ring's positive enchantment afterwards; 0 if it was lost"),
        Minus = Amount("minus", "the size of a negative one"),
    }
}

pub const CHARGE: NetHackAction = Action {
    name: "charge",
    summary: "reading one scroll of charging on a wand, a ring or a tool",
    example: "item=\"wand of digging\" buc=blessed recharges=0..7",
    outcomes: Effect::ALL,
    prepare,
};

const ITEM: Key = Key("item", "what is charged");
const CHARGES: Key = Key("charges", "a wand's or a tool's charges; -1 for a cancelled wand");
const ENCHANTMENT: Key = Key("enchantment", "a ring's enchantment");
const MOST_CHARGES: i32 = i8::MAX as i32;

words! {
    /// How a tool takes a charge.
    pub enum Refill { Bell, Marker, Kit, Ball, Supply, Instrument }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Ring,
    Wishing,
    /// With the most that a scroll fills it to.
    Wand(i32),
    Tool(Refill),
}

struct Charging {
    device: Device,
    scroll: Buc,
    /// Its charges, or a ring's enchantment.
    before: i32,
    recharges: i32,
    /// A blessed wand or tool keeps its charges from a cursed scroll.
    is_blessed: bool,
}

impl Device {
    fn of(game: &GameData, data: &EverydayData, object: ObjectId) -> Option<Self> {
        let facts = &game.objects[object];
        match facts.class {
            Class::Ring => facts.is(ObjectFlag::Charged).then_some(Self::Ring),
            Class::Wand if object == data.ids.wishing => Some(Self::Wishing),
            Class::Wand if facts.usage == Some(Usage::NonDirectional) => Some(Self::Wand(15)),
            Class::Wand => Some(Self::Wand(8)),
            _ => data.refills.iter().find(|it| it.0 == object).map(|it| Self::Tool(it.1)),
        }
    }
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let data = game.everyday()?;
    let named = form.object(ITEM, |it| Device::of(game, &data, it).is_some(), "wand of fire")?;
    let found = named.and_then(|named| Some((named, Device::of(game, &data, named.object)?)));
    let Some((named, device)) = found else {
        let reason = "only wands, rings that have an enchantment and tools that have charges are \
                      modelled; for a weapon or armor, try `enchant`";
        return Err(Refusal::of_key(ITEM.0, reason));
    };
    let (is_ring, stated) = (device == Device::Ring, named.details.plus());
    let scroll = form.variant(Key("buc", "the scroll's status"), Buc::Uncursed)?;
    let charges =
        keys::number_or_named(form, CHARGES, -1..=MOST_CHARGES, stated.filter(|_| !is_ring))?;
    let recharges = form.number(Key("recharges", "times that it was charged before"), 0..=7, 0)?;
    let plus = keys::number_or_named(form, ENCHANTMENT, -99..=99, stated.filter(|_| is_ring))?;
    keys::single(ITEM, named)?;
    if is_ring && charges != 0 {
        return Err(Refusal::of_key(CHARGES.0, "a ring has no charges: set `enchantment`"));
    } else if !is_ring && plus != 0 {
        return Err(Refusal::of_key(ENCHANTMENT.0, "only a ring has that: set `charges`"));
    } else if charges < 0 && matches!(device, Device::Tool(_)) {
        return Err(Refusal::of_key(CHARGES.0, "only a wand can have -1 charges"));
    }

    let name = game.catalog.one(keys::name_of(game, named));
    form.remarks.title(format!("Charging {name} with {}", indefinite(&format!("{scroll} scroll"))));
    form.remarks.title(format!("Charging {name}"));
    form.remarks.title("Reading a scroll of charging");
    form.remarks.unused(if is_ring { &["charges", "recharges"] } else { &["enchantment"] });
    only_if(form, !is_ring, &[Effect::Charges]);
    only_if(form, is_ring && (scroll != Buc::Cursed || plus > 1), &[Effect::Plus]);
    only_if(form, is_ring && (scroll == Buc::Cursed || plus < -1), &[Effect::Minus]);
    let (before, is_blessed) = (plus + charges.max(0), named.details.buc == Some(Buc::Blessed));
    let charging = Charging { device, scroll, before, recharges, is_blessed };
    only_if(form, charging.may_explode(), &[Effect::Exploded]);
    if !charging.may_explode() && !matches!(device, Device::Tool(_)) {
        form.remarks.note(Note::new("It cannot explode."));
    }
    Ok(each_trial(move |dice, mut record| match charging.after(dice) {
        None => record.set(Effect::Exploded, true),
        Some(plus) if is_ring => {
            record.set(Effect::Plus, above_zero(plus));
            record.set(Effect::Minus, above_zero(-plus));
        }
        Some(charges) => record.set(Effect::Charges, charges as u32),
    }))
}

impl Charging {
    fn may_explode(&self) -> bool {
        match self.device {
            Device::Ring => !(-4..=0).contains(&self.before),
            Device::Wishing => self.recharges > 0 || self.before >= 3 && self.scroll != Buc::Cursed,
            Device::Wand(_) => self.recharges > 0,
            Device::Tool(_) => false,
        }
    }

    /// Its charges or its enchantment, unless it explodes.
    #[inline]
    fn after(&self, dice: &mut Dice) -> Option<i32> {
        let Self { before, recharges, scroll, .. } = *self;
        let explodes = match self.device {
            Device::Ring => before <= -5 || dice.chance(before, 7),
            Device::Wishing => recharges > 0,
            Device::Wand(_) => dice.chance(recharges.pow(3), 7 * 7 * 7),
            Device::Tool(_) => false,
        };
        match (self.device, scroll) {
            _ if explodes => None,
            (Device::Ring, Buc::Blessed) => Some(before + dice.die(3)),
            (Device::Ring, Buc::Uncursed) => Some(before + 1),
            (Device::Ring, Buc::Cursed) => Some(before - dice.die(2)),
            (_, Buc::Cursed) => Some(if self.is_blessed { before } else { 0 }),
            (Device::Wishing, _) => Some(self.wand(3, dice)).filter(|&charges| charges <= 3),
            (Device::Wand(most), _) => Some(self.wand(dice.between(most - 4, most), dice)),
            (Device::Tool(refill), _) => Some(self.tool(refill, dice)),
        }
    }

    /// A wand that has as many already gains one.
    #[inline]
    fn wand(&self, full: i32, dice: &mut Dice) -> i32 {
        let filled = if self.scroll == Buc::Blessed { full } else { dice.die(full) };
        filled.max(self.before + 1)
    }

    fn tool(&self, refill: Refill, dice: &mut Dice) -> i32 {
        let (before, is_blessed) = (self.before, self.scroll == Buc::Blessed);
        match (refill, is_blessed) {
            (Refill::Marker, _) if self.recharges > 0 => before,
            (Refill::Marker | Refill::Kit, true) => match before + dice.between(15, 30) {
                ..=50 => 50,
                charges => charges.clamp(75, MOST_CHARGES),
            },
            (Refill::Marker | Refill::Kit, false) => {
                (before + dice.between(10, 20)).clamp(50, MOST_CHARGES)
            }
            (Refill::Bell, true) => (before + dice.die(3)).min(5),
            (Refill::Bell, false) => (before + 1).min(5),
            (Refill::Ball, true) => 6,
            (Refill::Ball, false) => before + i32::from(before < 5),
            (Refill::Supply, true) => {
                (before + dice.between(6, if before <= 10 { 15 } else { 10 })).min(50)
            }
            (Refill::Supply, false) => (before + dice.die(5)).min(50),
            (Refill::Instrument, true) => (before + dice.roll(2, 4)).min(20),
            (Refill::Instrument, false) => (before + dice.die(4)).min(20),
        }
    }
}
