//! `rooms.toml` as it is written. The file explains its fields.

use super::goods::{GoodsEntry, NameList};
use crate::games::nethack::stock::Class;
use crate::model::Depth;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub chains: Spanned<Vec<Vec<Spanned<Roll<String>>>>>,
    #[serde(default)]
    pub shop_percents: BTreeMap<Spanned<String>, u32>,
    pub room: Vec<Spanned<Entry>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll<R> {
    pub room: R,
    pub from: Depth,
    pub one_in: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub replaces: Option<String>,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub shop: Option<ShopEntry>,
    pub dwellers: Option<DwellersEntry>,
    #[serde(default)]
    pub deeper: Vec<DeeperEntry>,
    pub queen: Option<Spanned<String>>,
    #[serde(default)]
    pub loot: Vec<Spanned<GoodsEntry>>,
    pub gold: Option<i32>,
    pub graves: Option<i32>,
    #[serde(default)]
    pub throne: bool,
    #[serde(default)]
    pub secluded: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShopEntry {
    pub percent: u32,
    #[serde(default)]
    pub small: bool,
    #[serde(default)]
    pub rings: bool,
    #[serde(default)]
    pub market: bool,
    pub stock: Vec<Spanned<WareEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WareEntry {
    pub percent: u32,
    pub name: Option<NameList>,
    pub class: Option<Class>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DwellersEntry {
    Random,
    Undead,
    Soldiers,
    Class(char),
    Any(NameList),
    Colony(NameList),
    Ranks(Vec<RankEntry>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RankEntry {
    pub above: i32,
    pub name: Option<String>,
    pub class: Option<char>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeeperEntry {
    pub above: i32,
    pub any: NameList,
}
