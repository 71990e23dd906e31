//! The hero's figures, as the screen shows them.

use super::data::OmegaData;
use super::maneuvers::{Height, Maneuvers};
use super::monsters::{Harm, Monster};
use super::objects::{Effect, Style, Weapon};
use crate::model::{Form, Key, MonsterId, Refusal};
use enumset::EnumSet;
use std::ops::RangeInclusive;
use strum::VariantArray;

const FIGURES: RangeInclusive<i32> = -99..=999;
const LEVELS: RangeInclusive<i32> = 0..=100;
pub const USUAL_LEVEL: i32 = 3;
pub const STATS: RangeInclusive<i32> = 3..=50;
const MOST_POINTS: i32 = 8;
const BARE_HANDS: &str = "bare hands";

const HIT: Key = Key("hit", "the screen's Hit; by default from `xl`, `dex` and the weapon");
const DMG: Key = Key("dmg", "the screen's Dmg; by default from `str` and the weapon");
const MANEUVERS: Key = Key(
    "maneuvers",
    "pairs of Cut, Thrust, Lunge, Block or Riposte and High, Centre or Low; TCBC with a thrusting \
     weapon",
);

#[derive(Clone, Debug)]
pub struct Hero {
    pub level: i32,
    pub hp: i32,
    pub hit: i32,
    pub dmg: i32,
    pub defense: i32,
    pub absorption: i32,
    /// Ticks between his actions.
    pub speed: i32,
    pub weapon: Option<Weapon>,
    pub maneuvers: Maneuvers<Height>,
    immune: EnumSet<Harm>,
    pub displaced: bool,
    pub strength: i32,
    pub dexterity: i32,
}

/// What a stat adds to a figure (`statmod`).
pub fn modifier(stat: i32) -> i32 {
    (stat - 10) / 2
}

pub fn level(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("xl", "the hero's level"), LEVELS, USUAL_LEVEL)
}

pub fn hit_points(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("hp", "his hit points, which are also his maximum"), 1..=9999, 35)
}

pub fn immunities(form: &mut Form) -> Result<EnumSet<Harm>, Refusal> {
    let harms = Harm::VARIANTS.iter().map(|&harm| (harm.into(), harm));
    Ok(form.several(Key("immune", "what cannot harm him"), harms)?.into_iter().collect())
}

/// The `monster` key. `bar` says why the action cannot take a monster, if it cannot.
pub fn monster(
    data: &OmegaData,
    form: &mut Form,
    bar: impl Fn(&Monster) -> Option<String>,
) -> Result<MonsterId, Refusal> {
    let (key, monsters) = (Key("monster", "its name"), &data.monsters);
    let id = form.monster(key, |id| bar(&monsters[id]).is_none(), "man o' war")?;
    let monster = &monsters[id];
    let Some(bar) = bar(monster) else { return Ok(id) };
    let reason = format!("`{}` {bar}; `monster=all` covers those that can be asked", monster.name);
    Err(Refusal::of_key(key.0, reason))
}

impl Hero {
    pub fn read(data: &OmegaData, form: &mut Form) -> Result<Self, Refusal> {
        let (level, hp) = (level(form)?, hit_points(form)?);
        let hit = form.optional_number(HIT, FIGURES, "auto")?;
        let dmg = form.optional_number(DMG, FIGURES, "auto")?;
        let defense = form.number(Key("defense", "the screen's Def"), FIGURES, 8)?;
        let absorption = form.number(Key("absorption", "the screen's Arm"), FIGURES, 3)?;
        let speed =
            form.number(Key("speed", "ticks an action: 5 over the screen's Spd"), 1..=25, 5)?;
        let weapon = weapon(data, form)?;
        let maneuvers = maneuvers(form, level, weapon)?;
        let immune = immunities(form)?;
        let displaced =
            form.yes_no(Key("displaced", "whether half of all blows miss him"), false)?;
        let strength = form.number(Key("str", "his strength"), STATS, 14)?;
        let dexterity = form.number(Key("dex", "his dexterity"), STATS, 14)?;
        // `calc_melee`
        let (weapon_hit, weapon_dmg) = figures_of(weapon);
        let hit = hit.unwrap_or(level + modifier(dexterity) + 1 + weapon_hit);
        let dmg = dmg.unwrap_or(modifier(strength) + 3 + weapon_dmg);
        form.settle(HIT.0, hit);
        form.settle(DMG.0, dmg);
        Ok(Self {
            level,
            hp,
            hit,
            dmg,
            defense,
            absorption,
            speed,
            weapon: weapon.cloned(),
            maneuvers,
            immune,
            displaced,
            strength,
            dexterity,
        })
    }

    /// The same hero once his weapon is dropped or broken. He keeps his maneuvers.
    pub fn disarmed(&self) -> Self {
        let (hit, dmg) = figures_of(self.weapon.as_ref());
        Self { hit: self.hit - hit, dmg: self.dmg - dmg, weapon: None, ..self.clone() }
    }

    pub fn effect(&self) -> Effect {
        self.weapon.as_ref().map_or(Effect::Plain, |weapon| weapon.effect)
    }

    pub fn resists(&self, harm: Harm) -> bool {
        self.immune.contains(harm) || harm == Harm::Fire && self.effect() == Effect::Firestar
    }

    /// The hit points that a roll of damage costs him (`p_damage`).
    pub fn suffers(&self, harm: Harm, roll: i32) -> i32 {
        match harm {
            _ if self.resists(harm) => 0,
            Harm::Physical => (roll - self.absorption).max(1),
            _ => roll,
        }
    }

    /// The chance that a roll of damage is not displaced (`m_hit`).
    pub fn exposure(&self) -> f64 {
        if self.displaced { 0.5 } else { 1.0 }
    }
}

/// What a weapon adds to Hit and to Dmg.
fn figures_of(weapon: Option<&Weapon>) -> (i32, i32) {
    weapon.map_or((0, 0), |weapon| (weapon.hit + weapon.plus, weapon.dmg + weapon.plus))
}

fn weapon<'d>(data: &'d OmegaData, form: &mut Form) -> Result<Option<&'d Weapon>, Refusal> {
    let weapons = data.objects.iter().filter_map(|row| row.1.weapon());
    let weapons = weapons.map(|weapon| (&*weapon.name, Some(weapon))).chain([(BARE_HANDS, None)]);
    form.choice(Key("weapon", "what he wields"), weapons, "short sword")
}

fn maneuvers(
    form: &mut Form,
    level: i32,
    weapon: Option<&Weapon>,
) -> Result<Maneuvers<Height>, Refusal> {
    let thrusts = weapon.is_some_and(|weapon| weapon.style == Style::Thrusting);
    let text = form.text(MANEUVERS, if thrusts { "TCBC" } else { "CCBC" });
    let refuse = |problem| Refusal::of_key(MANEUVERS.0, format!("in `maneuvers`, {problem}"));
    let maneuvers = Maneuvers::of_hero(&text).map_err(refuse)?;
    let cost: i32 = maneuvers.pairs.iter().map(|pair| pair.0.cost()).sum();
    let points = (2 + level / 7).min(MOST_POINTS);
    if cost > points {
        return Err(refuse(format!(
            "these cost {cost} points, but a hero of level {level} has {points} (2 + xl/7, at \
             most {MOST_POINTS}; L and R cost 2); shorten them or raise `xl`"
        )));
    }
    form.settle(MANEUVERS.0, &maneuvers);
    Ok(maneuvers)
}
