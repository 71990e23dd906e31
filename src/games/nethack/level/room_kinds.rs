//! The kinds of room, from `rooms.toml`.

use super::goods::{Choice, Goods, NameList};
use super::ordinary::MOST_CHAINS;
use super::room_file::{DeeperEntry, DwellersEntry, Entry, File, RankEntry, Roll, ShopEntry};
use crate::games::data::{DataError, DataFile};
use crate::games::nethack::stock::Stock;
use crate::model::{Alias, Catalog, Depth, IdVec, MonsterId, RoomId, RoomKind};
use crate::random::Weighted;
use toml::Spanned;

pub struct RoomKinds {
    pub all: IdVec<RoomId, Kind>,
    /// The kinds of random shop.
    pub shops: Weighted<RoomId>,
    chains: Vec<Vec<Roll<RoomId>>>,
    pub ordinary: RoomId,
    pub vault: RoomId,
    pub temple: RoomId,
    pub swamp: RoomId,
    pub general_store: RoomId,
    any_shop: RoomId,
}

pub struct Kind {
    name: String,
    aliases: Vec<String>,
    pub shop: Option<Shop>,
    pub lair: Option<Lair>,
    pub secluded: bool,
}

pub struct Shop {
    percent: u32,
    pub small: bool,
    pub rings: bool,
    pub market: bool,
    /// Each with its share of the squares.
    pub stock: Vec<(Choice, f64)>,
}

/// A room with a monster on every square.
pub struct Lair {
    pub dwellers: Dwellers,
    pub queen: Option<MonsterId>,
    pub loot: Vec<Goods>,
    pub gold: Option<i32>,
    pub graves: Option<i32>,
    pub throne: bool,
}

pub enum Dwellers {
    Random,
    Undead,
    Soldiers,
    Class(char),
    /// Each after the difficulty above which it comes, in that order.
    Any(Vec<(i32, MonsterId)>),
    Colony(Vec<MonsterId>),
    Ranks(Vec<(i32, Dwellers)>),
}

impl RoomKinds {
    /// Each file amends those before it.
    pub fn load(stock: &Stock, files: &[DataFile]) -> Result<Self, DataError> {
        let (mut all, mut chains) = (IdVec::<RoomId, Kind>::default(), Vec::new());
        for &file in files {
            let contents: File = file.toml()?;
            for entry in &contents.room {
                let kind = Kind::new(stock, file, entry)?;
                match named(&all, entry.get_ref().replaces.as_ref().unwrap_or(&kind.name)) {
                    Ok(old) => all[old] = kind,
                    Err(_) => _ = all.push(kind),
                }
            }
            for (name, &percent) in &contents.shop_percents {
                let id = file.check(name, |name| named(&all, name))?;
                all[id].shop.iter_mut().for_each(|shop| shop.percent = percent);
            }
            let roll = |roll: &Spanned<Roll<String>>| {
                file.check(roll, |&Roll { ref room, from, one_in }| {
                    named(&all, room).map(|room| Roll { room, from, one_in })
                })
            };
            let listed = file.check(&contents.chains, |chains| match chains.len() {
                ..=MOST_CHAINS => Ok(chains),
                _ => Err(format!("there can be {MOST_CHAINS} chains at most")),
            })?;
            chains = listed
                .iter()
                .map(|chain| chain.iter().map(roll).collect())
                .collect::<Result<_, _>>()?;
        }
        let needed = |name| named(&all, name).map_err(|problem| files[0].error_at(0, problem));
        let shops = all.iter().filter_map(|(id, kind)| Some((id, kind.shop.as_ref()?.percent)));
        Ok(Self {
            shops: Weighted::new(shops).ok_or_else(|| files[0].error_at(0, "there is no shop"))?,
            chains,
            ordinary: needed("ordinary")?,
            vault: needed("vault")?,
            temple: needed("temple")?,
            swamp: needed("swamp")?,
            general_store: needed("general store")?,
            any_shop: needed("shop")?,
            all,
        })
    }

    pub fn named(&self, name: &str) -> Result<RoomId, String> {
        named(&self.all, name)
    }

    pub fn fill(&self, catalog: &mut Catalog) {
        for (id, Kind { name, aliases, shop, .. }) in self.all.iter() {
            let group = shop.as_ref().map(|_| self.any_shop);
            catalog.rooms.push(RoomKind { name: name.clone(), group, in_total: id != self.vault });
            let alias =
                |short: &String| Alias { short: short.clone(), phrase: format!("room:{name}") };
            catalog.aliases.extend(aliases.iter().map(alias));
        }
    }

    /// For each chain, the room that it gives at a depth.
    pub fn chains_at(&self, depth: Depth) -> Vec<Weighted<Option<RoomId>>> {
        let table = |chain: &Vec<Roll<RoomId>>| {
            let (mut unclaimed, mut weights) = (1.0, Vec::new());
            for roll in chain.iter().filter(|roll| depth >= roll.from) {
                let chance = unclaimed / f64::from(roll.one_in);
                weights.push((Some(roll.room), chance));
                unclaimed -= chance;
            }
            Weighted::new(weights.into_iter().chain([(None, unclaimed)]))
        };
        self.chains.iter().filter_map(table).collect()
    }
}

fn named(all: &IdVec<RoomId, Kind>, name: &str) -> Result<RoomId, String> {
    all.find(|kind| kind.name == name).ok_or_else(|| format!("there is no room `{name}`"))
}

impl Kind {
    fn new(stock: &Stock, file: DataFile, spanned: &Spanned<Entry>) -> Result<Self, DataError> {
        let entry = spanned.get_ref();
        let lair = entry.dwellers.as_ref().map(|dwellers| {
            let loot =
                entry.loot.iter().map(|loot| file.check(loot, |loot| Goods::new(stock, loot)));
            let queen =
                entry.queen.as_ref().map(|name| file.check(name, |name| stock.species_named(name)));
            Ok(Lair {
                dwellers: file
                    .check(spanned, |entry| Dwellers::new(stock, dwellers, &entry.deeper))?,
                queen: queen.transpose()?,
                loot: loot.collect::<Result<_, _>>()?,
                gold: entry.gold,
                graves: entry.graves,
                throne: entry.throne,
            })
        });
        Ok(Self {
            name: entry.name.clone(),
            aliases: entry.aliases.clone(),
            shop: entry.shop.as_ref().map(|shop| Shop::new(stock, file, shop)).transpose()?,
            lair: lair.transpose()?,
            secluded: entry.secluded,
        })
    }
}

impl Shop {
    fn new(stock: &Stock, file: DataFile, entry: &ShopEntry) -> Result<Self, DataError> {
        let &ShopEntry { percent, small, rings, market, .. } = entry;
        if entry.stock.iter().map(|ware| ware.get_ref().percent).sum::<u32>() != 100 {
            let start = entry.stock.first().map_or(0, |ware| ware.span().start);
            return Err(file.error_at(start, "the stock does not add up to 100%"));
        }
        let wares = entry.stock.iter().map(|ware| {
            let choice =
                file.check(ware, |ware| Choice::new(stock, ware.name.as_ref(), ware.class))?;
            Ok((choice, f64::from(ware.get_ref().percent) / 100.0))
        });
        Ok(Self { percent, small, rings, market, stock: wares.collect::<Result<_, _>>()? })
    }
}

impl Dwellers {
    fn new(stock: &Stock, entry: &DwellersEntry, deeper: &[DeeperEntry]) -> Result<Self, String> {
        let from =
            |above, names: &NameList| names.look_up(|name| Ok((above, stock.species_named(name)?)));
        let rank = |rank: &RankEntry| match (&rank.name, rank.class) {
            (Some(name), None) => Ok((rank.above, Self::Colony(vec![stock.species_named(name)?]))),
            (None, Some(class)) => Ok((rank.above, Self::Class(class))),
            _ => Err("a rank has either a name or a class".to_owned()),
        };
        Ok(match entry {
            DwellersEntry::Random => Self::Random,
            DwellersEntry::Undead => Self::Undead,
            DwellersEntry::Soldiers => Self::Soldiers,
            DwellersEntry::Class(class) => Self::Class(*class),
            DwellersEntry::Colony(names) => {
                Self::Colony(names.look_up(|name| stock.species_named(name))?)
            }
            DwellersEntry::Ranks(ranks) => {
                Self::Ranks(ranks.iter().map(rank).collect::<Result<_, _>>()?)
            }
            DwellersEntry::Any(names) => {
                let lists = [from(0, names)]
                    .into_iter()
                    .chain(deeper.iter().map(|more| from(more.above, &more.any)));
                Self::Any(lists.collect::<Result<Vec<_>, _>>()?.concat())
            }
        })
    }
}
