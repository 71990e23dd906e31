//! Price identification: what an object with a price may be, and what an object may cost.
//!
//! A price can be one object in a million, so drawing objects until one has it would not do. Each
//! variety of object that has a price of its own is listed with its odds instead.

use super::super::scene::{Scenes, loose};
use super::super::{NetHackAction, keys};
use super::above_zero;
use super::shopkeeper::{CHARISMAS, Deal, Shopkeeper, prices_enchantment};
use crate::games::nethack::data::Class;
use crate::games::nethack::rules::{LevelContext, LevelRules, Maker};
use crate::model::{
    Action, Basis, Buc, Form, Group, Item, Key, Member, NamedObject, Note, ObjectId, Record,
    Refusal, Rows, Trial, outcomes,
};
use crate::random::Weighted;
use std::sync::Arc;

outcomes! {
    enum Priced {
        Price = Amount("price", "what is asked or offered for one"),
        Blessed = Event("blessed", "it is blessed"),
        Cursed = Event("cursed", "it is cursed"),
        Plus = Event("plus", "it has a positive enchantment; the mean is its size"),
        Artifact = Event("artifact", "it is an artifact"),
    }
}

pub const PRICE: NetHackAction = Action {
    name: "price",
    summary: "what an unidentified object in a shop may be, by its price; or what one may cost",
    example: "class=scroll price=133 charisma=10",
    outcomes: Priced::ALL,
    prepare,
};

const CLASS: Key = Key("class", "the class of the object");
const ASKED: Key = Key("price", "what the shopkeeper asks or offers for one");
const LOOKS: Key = Key("looks", "what can be seen of it, such as boots or gray stone");
const ITEM: Key = Key("item", "one object, in place of a class: what may it cost?");

/// An object as far as its price goes.
#[derive(Clone, Copy)]
struct Ware {
    item: Item,
    price: i32,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let classes = game.class_odds.iter().map(|odds| odds.class).filter(|&it| it != Class::Coin);
    let mut class = form.choice(CLASS, classes.map(|class| (class.into(), class)), "scroll")?;
    let looks = read_looks(game, form, &mut class)?;
    let deal = form.variant(Key("deal", "whether the hero buys or sells"), Deal::Buy)?;
    let price = form.optional_number(ASKED, 0..=1_000_000, "any")?;
    let charisma = form.number(Key("charisma", "the hero's charisma"), CHARISMAS, 10)?;
    let sucker = "whether a shirt or a dunce cap shows, or the hero is a Tourist below level 15";
    let is_sucker = form.yes_no(Key("sucker", sucker), false)?;
    let depth = keys::any_depth(game, form, false)?;
    let named = form.object(ITEM, |it| game.objects[it].class != Class::Coin, "none")?;

    let data = game.everyday()?;
    let scene = game.on(keys::usual_hero(game)?, LevelContext::ordinary(depth));
    let (name, mut varieties) = match named {
        Some(named) => {
            (keys::name_of(game, named), vec![(one_item(game, form, named, class)?, 1.0)])
        }
        None => {
            let name = looks.map_or(class.into(), |_| "such object");
            (name, varieties(&scene.odds.rules, class, data.ids.water))
        }
    };
    varieties
        .retain(|it| looks.is_none_or(|all| all.members.contains(&Member::Object(it.0.object))));
    if varieties.is_empty() {
        return Err(Refusal::of_key(LOOKS.0, "no such object has those looks; leave them out"));
    }
    let shopkeeper = Shopkeeper { game, data: &data, deal, charisma, is_sucker };
    let mut wares = Vec::new();
    for (item, odds) in varieties {
        let quotes = shopkeeper.quotes(item).into_iter();
        wares.extend(quotes.map(|(price, chance)| (Ware { item, price }, odds * chance)));
    }
    let fitting = wares.iter().filter(|ware| price.is_none_or(|price| ware.0.price == price));
    let Some(table) = Weighted::new(fitting.copied()) else {
        return Err(no_such_price(&shopkeeper, name, price.unwrap_or(0), &wares, named.is_some()));
    };
    let subject = game.catalog.one(if named.is_some() { name } else { class.into() });
    describe(form, deal, &subject, price, named.is_some());
    if named.is_none() && looks.is_none() && !form.has(CLASS.0) {
        form.remarks.note(Note::new("It is taken to be a scroll. For anything else, set `class`."));
    }
    if class != Class::Gem || named.is_some() {
        form.remarks.unused(&["depth"]);
    }
    if looks.is_none() {
        form.remarks.unused(&[LOOKS.0]);
    }
    if named.is_none() && looks.is_none() && price.is_some() {
        let looks =
            [(Class::Armor, "boots"), (Class::Tool, "lamp"), (Class::Gem, "\"gray stone\"")];
        if let Some((_, look)) = looks.iter().find(|look| look.0 == class) {
            form.remarks.note(Note::new(format!("Narrow it by its looks, as with looks={look}.")));
        }
    }
    let (water, is_named) = (data.ids.water, named.is_some());
    Ok(scene.each_trial(move |maker, record| {
        let Ware { item, price } = table.draw(&mut maker.dice);
        report(if is_named { item } else { completed(item, water, maker) }, price, record);
    }))
}

/// A group of objects within one class, which settles the class.
fn read_looks<'g>(
    game: &'g Scenes,
    form: &mut Form,
    class: &mut Class,
) -> Result<Option<&'g Group>, Refusal> {
    let class_of = |member: &Member| match *member {
        Member::Object(id) => Some(game.objects[id].class),
        _ => None,
    };
    let option = |group: &'g Group| {
        let (first, others) = group.members.split_first()?;
        let is_seen = matches!(group.basis, Basis::Kind | Basis::Appearance) && !others.is_empty();
        let own = class_of(first).filter(|_| is_seen)?;
        others
            .iter()
            .all(|it| class_of(it) == Some(own))
            .then_some((&*group.name, Some((group, own))))
    };
    let groups = game.catalog.vocabulary.groups.iter().filter_map(option);
    let Some((group, own)) =
        form.choice(LOOKS, [("any", None)].into_iter().chain(groups), "any")?
    else {
        return Ok(None);
    };
    keys::agreed(CLASS, form.has(CLASS.0).then_some(*class), Some(own))?;
    form.settle(CLASS.0, own);
    *class = own;
    Ok(Some(group))
}

fn one_item(
    game: &Scenes,
    form: &mut Form,
    named: NamedObject,
    class: Class,
) -> Result<Item, Refusal> {
    keys::single(ITEM, named)?;
    let own = game.objects[named.object].class;
    if own == Class::Coin {
        return Err(Refusal::of_key(ITEM.0, "gold has no price: name another object"));
    }
    keys::agreed(CLASS, form.has(CLASS.0).then_some(class), Some(own))?;
    form.settle(CLASS.0, own);
    Ok(keys::item(game, named, named.details.buc.unwrap_or(Buc::Uncursed)))
}

/// Each variety of a class's new objects that a shopkeeper tells apart, with its chance. Blessed
/// water stands for unholy water too, and +0 for any enchantment that is not positive.
fn varieties(rules: &LevelRules, class: Class, water: ObjectId) -> Vec<(Item, f64)> {
    let mut all = Vec::new();
    for kind in rules.data.objects_of(class) {
        let (plain, share) = (Item::plain(kind), rules.objects.share(kind));
        if kind == water {
            let holy_or_not =
                rules.data.objects[kind].blessing.map_or(0.0, |n| 1.0 / f64::from(n.max(1)));
            all.push((Item { buc: Buc::Blessed, ..plain }, share * holy_or_not));
            all.push((plain, share * (1.0 - holy_or_not)));
            continue;
        }
        for (enchantment, of_plus) in rules.bonus_odds(kind) {
            for (artifact, of_name) in rules.artifact_odds(kind) {
                all.push((Item { enchantment, artifact, ..plain }, share * of_plus * of_name));
            }
        }
    }
    all.retain(|variety| variety.1 > 0.0);
    all
}

/// A new object of this variety, with all that the price does not settle rolled as usual.
#[inline]
fn completed(variety: Item, water: ObjectId, maker: &mut Maker) -> Item {
    let is_gear = prices_enchantment(maker.data.objects[variety.object].class);
    let is_dear = |item: Item| match is_gear {
        true => item.enchantment > 0,
        false => item.object == water && item.buc != Buc::Uncursed,
    };
    // A variant's data may never give the variety.
    const TRIES: usize = 10_000;
    let mut rolls = (0..TRIES).map(|_| maker.roll(variety.object, false));
    let item = rolls.find(|&item| is_dear(item) == is_dear(variety)).unwrap_or(variety);
    let enchantment = if is_gear && is_dear(item) { variety } else { item }.enchantment;
    Item { quantity: 1, enchantment, artifact: variety.artifact, ..item }
}

#[inline]
fn report(item: Item, price: i32, record: &mut Record) {
    record.set(Priced::Price, price as u32);
    record.set(Priced::Blessed, item.buc == Buc::Blessed);
    record.set(Priced::Cursed, item.buc == Buc::Cursed);
    record.set(Priced::Plus, above_zero(item.enchantment.into()));
    record.set(Priced::Artifact, item.artifact.is_some());
    record.yields(loose(item));
}

fn no_such_price(
    shopkeeper: &Shopkeeper,
    name: &str,
    price: i32,
    wares: &[(Ware, f64)],
    is_named: bool,
) -> Refusal {
    let prices = || wares.iter().map(|ware| ware.0.price);
    let below = prices().filter(|&other| other < price).max();
    let above = prices().filter(|&other| other > price).min();
    let nearest = match (below, above) {
        (Some(below), Some(above)) => format!("prices are {below} and {above}"),
        _ => format!("price is {}", below.or(above).unwrap_or(0)),
    };
    let (verb, keys) = match shopkeeper.deal {
        Deal::Buy => {
            (format!("costs {price} at charisma {}", shopkeeper.charisma), "`charisma`, `sucker`")
        }
        Deal::Sell => (format!("sells for {price}"), "`sucker`"),
    };
    let advice = match is_named {
        true => "To tell what an object is, give `class` or `looks` in place of `item`".to_owned(),
        false => format!("Check {keys} and `deal`, and give the price of one"),
    };
    let reason = format!("no {name} {verb}; the nearest {nearest}. {advice}");
    Refusal::of_key(ASKED.0, reason)
}

fn describe(form: &mut Form, deal: Deal, subject: &str, price: Option<i32>, is_named: bool) {
    let (verb, remarks) = (if deal == Deal::Buy { "cost" } else { "sell for" }, &mut form.remarks);
    let does = if deal == Deal::Buy { "costs" } else { "sells for" };
    if is_named {
        remarks.title(format!("What {subject} may {verb}"));
        remarks.title(format!("What an object may {verb}"));
        remarks.spread_of(Priced::Price, "zorkmids");
        remarks.note(Note::new(
            "It is unidentified, and uncursed and +0 unless its name says otherwise.",
        ));
    } else {
        if let Some(price) = price {
            remarks.title(format!("What {subject} that {does} {price} may be"));
            remarks.goes_without_saying(Priced::Price);
        }
        remarks.title(format!("What {subject} in a shop may be"));
        remarks.unused(&["item"]);
        for detail in [Priced::Blessed, Priced::Cursed, Priced::Plus, Priced::Artifact] {
            remarks.goes_without_saying(detail);
        }
    }
    remarks.title("Prices in a shop");
    remarks.likeliest_first();
    remarks.show_people(Rows::NoClasses);
    if deal == Deal::Sell {
        remarks.unused(&["charisma"]);
    }
}
