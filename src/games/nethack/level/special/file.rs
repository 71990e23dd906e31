//! A special level as its data file has it. `docs/special-levels.md` explains each field.

use super::super::cave::Cave;
use super::super::doors::Side;
use super::super::goods::{Chance, Count, Footing, GoodsEntry, NameList};
use super::super::terrain::Terrain;
use enumset::EnumSetType;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Debug, EnumSetType, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    NoTeleport,
    HardFloor,
    TrapDoors,
    Wooded,
    Haunted,
    Abandoned,
    Flooded,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelEntry {
    pub flags: Vec<Flag>,
    pub features: BTreeMap<Terrain, usize>,
    pub rooms: BTreeMap<Spanned<String>, usize>,
    pub cave: Option<Cave>,
    pub covers: Vec<Spanned<[i32; 4]>>,
    pub maze: bool,
    pub classes: Vec<char>,
    pub portals: u8,
    pub pools: u32,
    pub moats: u32,
    pub ore: Option<u32>,
    pub area: Vec<Spanned<AreaEntry>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GroundEntry {
    #[default]
    Fixed,
    Cave,
    Room,
    Inner,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AreaEntry {
    pub ground: GroundEntry,
    pub count: Option<u8>,
    pub floor: usize,
    pub runway: usize,
    pub link: bool,
    pub halls: Vec<Spanned<HallEntry>>,
    pub kind: Option<String>,
    pub chance: Chance,
    pub size: Option<[u8; 2]>,
    pub centred: bool,
    pub door: Option<Side>,
    pub stairs: u8,
    pub features: BTreeMap<Terrain, usize>,
    pub priests: Vec<Priest>,
    pub traps: Vec<Spanned<TrapEntry>>,
    pub monsters: Vec<Spanned<MonsterEntry>>,
    pub objects: Vec<Spanned<GoodsEntry>>,
    pub gold: Vec<Spanned<GoldEntry>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HallEntry {
    pub kind: String,
    pub size: Option<[u8; 2]>,
    pub squares: Option<u16>,
    pub door: Option<[i8; 2]>,
    pub missing: u16,
    pub irregular: bool,
    pub enthroned: bool,
    pub surrounded: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Priest {
    pub count: Count,
    pub align: Faith,
    pub high: bool,
    pub amulet: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Faith {
    #[default]
    Any,
    Lawful,
    Neutral,
    Chaotic,
    Unaligned,
    Coaligned,
    Crossaligned,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TrapEntry {
    pub name: Option<NameList>,
    pub count: Count,
    pub chance: Chance,
    pub at: Option<Footing>,
    pub hall: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MonsterEntry {
    pub name: Option<String>,
    pub class: Option<char>,
    pub shuffled: Option<usize>,
    pub count: Count,
    pub chance: Chance,
    pub at: Option<Footing>,
    pub hall: Option<usize>,
    /// Only in an amendment.
    pub area: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GoldEntry {
    pub amount: Count,
    pub count: Count,
    pub at: Option<Footing>,
    pub hall: Option<usize>,
}

/// How SLASH'EM's copy of a NetHack level differs.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Amendment {
    pub flags: Option<Vec<Flag>>,
    pub ore: Option<u32>,
    pub monsters: Vec<Spanned<MonsterEntry>>,
}
