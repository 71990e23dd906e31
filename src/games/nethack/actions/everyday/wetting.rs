//! What water does to an object that is dipped in it (`get_wet`, `water_damage`).

use super::super::luck::Luck;
use super::everyday_data::{EverydayData, objects};
use crate::games::layers::{Fields, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, LuckRules, Material};
use crate::model::{Buc, ObjectId};
use crate::random::{Chance, Dice, Odds};

const MOST_RUST: u32 = 3;

words! {
    pub enum Rusting { HalfTheTime, UnlessBlessed }
    pub enum Rusts { Anything, Gear }
    pub enum DippedAcid { Lingers, Bursts }
}

pub struct WettingRules {
    rust: Rusting,
    rusts: Rusts,
    pub acid: DippedAcid,
    soaked: Vec<ObjectId>,
}

impl WettingRules {
    pub fn read(data: &GameData, group: &mut Fields) -> Read<Self> {
        Ok(Self {
            rust: group.get("rust")?,
            rusts: group.get("rusts")?,
            acid: group.get("acid")?,
            soaked: objects(data, group, "soaked")?,
        })
    }
}

/// How water treats one kind of object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    None,
    Soaks,
    Fades,
    Dilutes,
    Explodes,
    /// If it is of iron, which for a ring or a wand depends on the game.
    Rusts(Rusting, Odds),
}

impl Weakness {
    pub fn of(game: &GameData, data: &EverydayData, object: ObjectId) -> Read<Self> {
        let (facts, ids, rules) = (&game.objects[object], data.ids, &data.wetting);
        let unchanging =
            [ids.water, game.ids.blank_scroll, game.ids.blank_book, ids.book_of_the_dead];
        Ok(match (facts.class, facts.material) {
            _ if rules.soaked.contains(&object) => Self::Soaks,
            _ if unchanging.contains(&object) => Self::None,
            _ if object == ids.acid => Self::Explodes,
            (Class::Potion, _) => Self::Dilutes,
            (Class::Scroll | Class::Spellbook, _) => Self::Fades,
            _ if rules.rusts == Rusts::Gear && !facts.is_gear() => Self::None,
            (_, Material::Iron) => Self::Rusts(rules.rust, Chance::CERTAIN.odds()),
            (class, Material::Varies) => {
                let action_data = game.action_data()?;
                let all = action_data.appearances_of(class);
                let iron = all.iter().filter(|&&material| material == Material::Iron).count();
                Self::Rusts(rules.rust, Chance::of(iron as i32, all.len().max(1) as i32).odds())
            }
            _ => Self::None,
        })
    }
}

/// One object, through all its dips.
#[derive(Clone, Copy, Debug)]
pub struct Dipped {
    weakness: Weakness,
    pub buc: Buc,
    pub rust: u32,
    is_diluted: bool,
    pub is_water: bool,
    pub is_blank: bool,
    pub is_lost: bool,
}

impl Dipped {
    #[inline]
    pub fn new(weakness: Weakness, buc: Buc, dice: &mut Dice) -> Self {
        let weakness = match weakness {
            Weakness::Rusts(_, is_iron) if !dice.happens(is_iron) => Weakness::None,
            weakness => weakness,
        };
        Self {
            weakness,
            buc,
            rust: 0,
            is_diluted: false,
            is_water: false,
            is_blank: false,
            is_lost: false,
        }
    }

    /// Whether the water did anything to it.
    #[inline]
    pub fn wet(&mut self, luck: Luck, rules: LuckRules, dice: &mut Dice) -> bool {
        match self.weakness {
            Weakness::None => return false,
            Weakness::Soaks | Weakness::Explodes => {}
            Weakness::Fades => (self.is_blank, self.weakness) = (true, Weakness::None),
            Weakness::Dilutes if !self.is_diluted => self.is_diluted = true,
            Weakness::Dilutes => {
                (self.is_water, self.buc, self.weakness) = (true, Buc::Uncursed, Weakness::None);
            }
            Weakness::Rusts(rusting, _) => {
                let is_spared = match rusting {
                    Rusting::HalfTheTime => dice.one_in(2),
                    Rusting::UnlessBlessed => {
                        self.buc == Buc::Blessed && luck.below(4, rules, dice) == 0
                    }
                };
                if is_spared || self.rust == MOST_RUST {
                    return false;
                }
                self.rust += 1;
            }
        }
        true
    }
}
