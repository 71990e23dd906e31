//! `list GAME prices`: the table that players use for price identification.

use super::shopkeeper::{CHARISMAS, Deal, Shopkeeper, charm};
use crate::games::layers::FromText;
use crate::games::nethack::GameData;
use crate::games::nethack::data::Class;
use crate::model::{Buc, FactSheet, Item, Refusal};

const USUAL_CLASSES: [Class; 8] = {
    use Class::*;
    [Scroll, Potion, Ring, Wand, Spellbook, Amulet, Armor, Tool]
};
const SUCKER: &str = "sucker";

/// Each name is a class, or else the word `sucker`.
pub fn price_list(game: &GameData, names: &[&str]) -> Result<FactSheet, Refusal> {
    if !game.about.models("price") {
        return Err(Refusal::new(format!("prices are not modelled for {}", game.about.title)));
    }
    let (data, is_sucker) =
        (game.everyday()?, names.iter().any(|it| it.eq_ignore_ascii_case(SUCKER)));
    let mut classes = Vec::new();
    for name in names.iter().filter(|name| !name.eq_ignore_ascii_case(SUCKER)) {
        let class =
            Class::from_text(name.trim_end_matches('s')).or_else(|_| Class::from_text(name));
        classes.push(class.map_err(Refusal::new)?);
    }
    let charismas: Vec<_> = CHARISMAS.collect();
    let bands: Vec<_> = charismas.chunk_by(|&a, &b| charm(a) == charm(b)).collect();
    let keeper = |deal, charisma| Shopkeeper { game, data: &data, deal, charisma, is_sucker };
    let buyer = keeper(Deal::Sell, charismas[0]);
    let sellers: Vec<_> = bands.iter().map(|band| keeper(Deal::Buy, band[0])).collect();

    let mut rows: Vec<Vec<String>> = Vec::new();
    for &class in if classes.is_empty() { &USUAL_CLASSES[..] } else { &classes[..] } {
        let kinds = game.objects_of(class).filter(|&it| game.objects[it].probability > 0);
        let mut wares = Vec::new();
        for kind in kinds.filter(|&kind| buyer.is_unknown(kind)) {
            let name = game.objects[kind].name.trim_start_matches(&format!("{class} of "));
            wares.push((Item::plain(kind), name));
            if kind == data.ids.water {
                wares.push((
                    Item { buc: Buc::Blessed, ..Item::plain(kind) },
                    "holy or unholy water",
                ));
            }
        }
        wares.sort_by_key(|ware| sellers[0].worth(ware.0));
        let first = rows.len();
        for (item, name) in wares {
            let mut row = vec![format!("{class} {}", sellers[0].worth(item))];
            row.extend(sellers.iter().chain([&buyer]).map(|keeper| prices(keeper, item)));
            match rows[first..].iter_mut().find(|other| other.starts_with(&row)) {
                Some(alike) => alike[row.len()] += &format!(", {name}"),
                None => rows.push([row, vec![name.to_owned()]].concat()),
            }
        }
    }
    if rows.is_empty() {
        return Err(Refusal::new("each object of that class is known at sight; name another"));
    }
    let bands = bands.iter().map(|band| match band {
        [least, .., most] => format!("Cha {least}-{most}"),
        _ => format!("Cha {}", band[0]),
    });
    let header = ["base price".to_owned()].into_iter().chain(bands);
    Ok(FactSheet {
        title: if is_sucker { "prices for a sucker, by charisma" } else { "prices, by charisma" },
        header: header.chain(["sells for", "objects"].map(str::to_owned)).collect(),
        rows,
        shown: &[],
        notes: &[
            "These are exact, for one unidentified object. Of two prices, the second comes one time \
             in four, except for gems and glass.",
            "Each point of positive enchantment adds 10 to the base price of a weapon or armor.",
            "A sucker shows a shirt or a dunce cap, or is a Tourist below level 15: ask for \
             `prices scroll,sucker`.",
        ],
    })
}

fn prices(keeper: &Shopkeeper, item: Item) -> String {
    let mut prices = Vec::new();
    for (price, _) in keeper.quotes(item) {
        if !prices.contains(&price.to_string()) {
            prices.push(price.to_string());
        }
    }
    prices.join(" or ")
}
