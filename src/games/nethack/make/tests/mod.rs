//! The makers against the real games, and their short cuts against the long way round.
//!
//! Each comparison is `fidelity`'s, which a true simulator fails about once in 1.7 million figures.
//! There are fewer than 2,000 figures here, and all are seeded.

mod monsters;
mod objects;

use super::super::edition::Edition;
use super::super::hero::Hero;
use super::super::stock::Stock;
use super::{Maker, Site, Tables};
use crate::model::{Catalog, Depth, HeroWords, Item, Place, Thing, Wants, Xl};
use crate::random::{Dice, Seed};

fn catalog(edition: Edition) -> Catalog {
    let mut catalog = Catalog::default();
    Stock::of(edition).fill(&mut catalog);
    catalog
}

fn tables_for(edition: Edition, site: Site, xl: u8, wants: &Wants) -> Tables {
    let stock = Stock::of(edition);
    let hero = Hero::new(stock, &HeroWords { xl: Some(Xl::Fixed(xl)), ..HeroWords::default() });
    Tables::new(stock, hero.unwrap(), site, wants)
}

/// Tables for which everything on a level matters.
fn tables(edition: Edition, site: Site, xl: u8) -> Tables {
    tables_for(edition, site, xl, &Wants::contents(&catalog(edition), Place::ON_LEVEL))
}

fn at(depth: u8) -> Site {
    Site::ordinary(Depth(depth))
}

/// The result of `trial` in each of so many new games.
fn games<T>(
    tables: &Tables,
    count: u64,
    mut trial: impl FnMut(&mut Maker) -> T,
) -> impl Iterator<Item = T> {
    let mut maker = Maker::new(Dice::stream(Seed(1), count), tables);
    (0..count).map(move |_| {
        maker.begin_game();
        maker.begin_level(tables);
        trial(&mut maker)
    })
}

fn items<'m>(maker: &'m Maker) -> impl Iterator<Item = (Item, Place)> + 'm {
    maker.made.iter().filter_map(|thing| match *thing {
        Thing::Object(item, place) => Some((item, place)),
        _ => None,
    })
}

#[test]
fn players_words_name_things_in_both_editions() {
    use crate::model::{Buc, Names};
    for edition in [Edition::NetHack, Edition::SlashEm] {
        let catalog = std::sync::Arc::new(catalog(edition));
        let lexicon = crate::question::phrase::Lexicon::new(&catalog);
        let name = |phrase| &*catalog.objects[lexicon.object(phrase).unwrap().object].name;
        assert_eq!(
            ["GDSM", "boh", "water"].map(name),
            ["gray dragon scale mail", "bag of holding", "potion of water"]
        );
        assert_eq!(lexicon.object("unholy water").unwrap().buc, Some(Buc::Cursed));
    }
}
