//! The kinds of room, from `rooms.toml`, which explains the fields.

use super::{Kinds, ListedObject, Material, Things, unknown};
use crate::games::layers::{Entry, Fields, FromText, Read};
use crate::model::{Alias, Attitude, Catalog, Depth, IdVec, MonsterId, ObjectId, RoomId, RoomKind};
use crate::random::{Chance, Weighted};

/// A level rolls for no more special rooms than this.
pub const MOST_CHAINS: usize = 5;
const MOST_LOOT: f64 = 100.0;

pub struct RoomKinds {
    pub all: IdVec<RoomId, RoomFacts>,
    /// The kinds of random shop.
    pub shops: Weighted<RoomId>,
    pub chains: Vec<Vec<RoomRoll>>,
    pub ordinary: RoomId,
    pub vault: RoomId,
    pub temple: RoomId,
    pub swamp: RoomId,
    pub general_store: RoomId,
    any_shop: RoomId,
}

pub struct RoomRoll {
    pub room: RoomId,
    pub from: Depth,
    pub chance: Chance,
}

pub struct RoomFacts {
    name: String,
    aliases: Vec<String>,
    pub shop: Option<Shop>,
    pub zoo: Option<Zoo>,
    pub is_secluded: bool,
}

pub struct Shop {
    percent: u16,
    pub is_small: bool,
    pub is_market: bool,
    pub keeper: MonsterId,
    pub keeper_has: Option<ObjectId>,
    /// What takes the place of one square's stock, in the first shop of a game that has any such.
    pub novelty: Option<ObjectId>,
    /// Each with its weight.
    pub stock: Vec<(Kinds, u16)>,
}

/// A room with a monster on every square.
pub struct Zoo {
    pub dwellers: Dwellers,
    pub queen: Option<MonsterId>,
    pub loot: Vec<ListedObject>,
    pub gold: Option<u16>,
    pub graves: Chance,
    pub has_throne: bool,
    /// Who sits on it: each after the roll above which it comes, from the highest down.
    pub rulers: Vec<(i32, MonsterId)>,
    pub ruler_has: Option<ObjectId>,
    pub has_gold_in_chest: bool,
    /// That of all its dwellers, whatever their species.
    pub attitude: Option<Attitude>,
}

pub enum Dwellers {
    Random,
    Undead,
    /// With any others who can come when any rank will do.
    Soldiers(Vec<MonsterId>),
    Class(char),
    /// Each after the difficulty above which it comes.
    Any(Vec<(i32, MonsterId)>),
    Colony(Vec<MonsterId>),
    /// Each after the roll above which it comes, from the highest down.
    Ranks(Vec<(i32, Dwellers)>),
}

impl RoomKinds {
    pub(super) fn read(things: &Things, file: &mut Fields) -> Read<Self> {
        let rooms = file.needed("room")?;
        let all =
            rooms.each_named(|name, room| room.read(|room| RoomFacts::read(things, name, room)));
        let all: IdVec<_, _> = all?.into_iter().collect();
        let roll = |roll: &Entry| {
            roll.read(|roll| {
                let room = roll.needed("room")?.look_up(|name| named(&all, name))?;
                Ok(RoomRoll { room, from: roll.get("from")?, chance: roll.get("chance")? })
            })
        };
        let chains = file.needed("chains")?;
        if let Some(extra) = chains.list().get(MOST_CHAINS) {
            return Err(extra.error(format!("there can be {MOST_CHAINS} chains at most")));
        }
        let shops = all.iter().filter_map(|(id, kind)| Some((id, kind.shop.as_ref()?.percent)));
        let needed = |name| rooms.check(named(&all, name));
        Ok(Self {
            shops: rooms.check(Weighted::new(shops).ok_or("no shop has a percent above 0"))?,
            chains: chains.each(|chain| chain.each(roll))?,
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

    pub(super) fn fill(&self, catalog: &mut Catalog) {
        for (id, RoomFacts { name, aliases, shop, .. }) in self.all.iter() {
            let group = shop.as_ref().map(|_| self.any_shop);
            catalog.rooms.push(RoomKind { name: name.clone(), group, in_total: id != self.vault });
            let alias =
                |short: &String| Alias { short: short.clone(), phrase: format!("room:{name}") };
            catalog.aliases.extend(aliases.iter().map(alias));
        }
    }
}

fn named(all: &IdVec<RoomId, RoomFacts>, name: &str) -> Result<RoomId, String> {
    let names = all.iter().map(|(_, kind)| &*kind.name);
    all.find(|kind| kind.name == name).ok_or_else(|| unknown("room", name, names))
}

impl RoomFacts {
    fn read(things: &Things, name: &str, room: &mut Fields) -> Read<Self> {
        let shop = room.entry("shop").map(|shop| shop.read(|shop| Shop::read(things, shop)));
        let zoo = room.entry("dwellers").map(|dwellers| Zoo::read(things, dwellers, room));
        Ok(Self {
            name: name.to_owned(),
            shop: shop.transpose()?,
            zoo: zoo.transpose()?,
            aliases: room.each("aliases", Entry::parse)?,
            is_secluded: room.or_default("secluded")?,
        })
    }
}

impl Shop {
    fn read(things: &Things, shop: &mut Fields) -> Read<Self> {
        let ware = |ware: &mut Fields| Ok((wares(things, ware)?, ware.get("percent")?));
        let keeper = shop.look_up("keeper", |name| things.species_named(name))?;
        Ok(Self {
            percent: shop.get("percent")?,
            is_small: shop.or_default("small")?,
            is_market: shop.or_default("market")?,
            keeper: shop
                .whole
                .check(keeper.map_or_else(|| things.species_named("shopkeeper"), Ok))?,
            keeper_has: shop.look_up("keeper_has", |name| things.object_named(name))?,
            novelty: shop.look_up("novelty", |name| things.object_named(name))?,
            stock: shop.needed("stock")?.each(|entry| entry.read(ware))?,
        })
    }
}

/// One entry of a shop's stock.
fn wares(things: &Things, ware: &mut Fields) -> Read<Kinds> {
    let kinds = Kinds::read(things, ware)?;
    let (&Kinds::Class(class), Some(materials)) = (&kinds, ware.entry("materials")) else {
        return Ok(kinds);
    };
    let materials: Vec<Material> = materials.each(Entry::parse)?;
    let also = ware.each("also", |name| name.look_up(|name| things.object_named(name)))?;
    let is_sold = |id: &_| also.contains(id) || materials.contains(&things.objects[*id].material);
    let sold: Vec<_> = things.objects_of(class).filter(is_sold).collect();
    let problem = format!("no {class} is of these materials");
    ware.whole.check((!sold.is_empty()).then(|| Kinds::by_probability(things, sold)).ok_or(problem))
}

impl Zoo {
    fn read(things: &Things, dwellers: &Entry, room: &mut Fields) -> Read<Self> {
        let mut dwellers = Dwellers::read(things, dwellers)?;
        if let Dwellers::Any(all) = &mut dwellers {
            let more = |more: &mut Fields| {
                let above = more.get::<u8>("above")?.into();
                more.needed("any")?.look_up_each(|name| Ok((above, things.species_named(name)?)))
            };
            all.extend(room.each("deeper", |entry| entry.read(more))?.concat());
        }
        if let Dwellers::Soldiers(strays) = &mut dwellers {
            *strays = room.each("strays", |name| name.look_up(|it| things.species_named(it)))?;
        }
        let ruler = |ruler: &mut Fields| {
            let species = ruler.needed("name")?.look_up(|name| things.species_named(name))?;
            Ok((ruler.get::<u8>("above")?.into(), species))
        };
        let loot = room.each("loot", |loot| loot.read(|loot| ListedObject::read(things, loot)))?;
        if loot.iter().map(ListedObject::most).sum::<f64>() > MOST_LOOT {
            return Err(room
                .needed("loot")?
                .error(format!("a square gets {MOST_LOOT} objects at most")));
        }
        Ok(Self {
            dwellers,
            rulers: room.each("rulers", |entry| entry.read(ruler))?,
            ruler_has: room.look_up("ruler_has", |name| things.object_named(name))?,
            has_gold_in_chest: room.or_default("gold_in_chest")?,
            queen: room.look_up("queen", |name| things.species_named(name))?,
            loot,
            gold: room.optional("gold")?,
            graves: room.optional("graves")?.unwrap_or(Chance::NEVER),
            has_throne: room.or_default("throne")?,
            attitude: room.optional("attitude")?,
        })
    }
}

impl Dwellers {
    fn read(things: &Things, entry: &Entry) -> Read<Self> {
        match entry.text() {
            Ok("random") => Ok(Self::Random),
            Ok("undead") => Ok(Self::Undead),
            Ok("soldiers") => Ok(Self::Soldiers(Vec::new())),
            Ok(other) => Err(entry.error(u8::not_among(other, &["random", "undead", "soldiers"]))),
            Err(_) => entry.read(|fields| Self::read_table(things, fields)),
        }
    }

    fn read_table(things: &Things, fields: &mut Fields) -> Read<Self> {
        let species = |name: &str| things.species_named(name);
        let rank = |rank: &mut Fields| {
            Ok((rank.get::<i16>("above")?.into(), Self::read_table(things, rank)?))
        };
        if let Some(class) = fields.look_up("class", |symbol| things.class_named(symbol))? {
            Ok(Self::Class(class))
        } else if let Some(names) = fields.entry("any").or_else(|| fields.entry("name")) {
            names.look_up_each(|name| Ok((0, species(name)?))).map(Self::Any)
        } else if let Some(names) = fields.entry("colony") {
            names.look_up_each(species).map(Self::Colony)
        } else if let Some(ranks) = fields.entry("ranks") {
            ranks.each(|entry| entry.read(rank)).map(Self::Ranks)
        } else {
            Err(fields.whole.error("give one of `name`, `class`, `any`, `colony` and `ranks`"))
        }
    }
}
