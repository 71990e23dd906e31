//! The rings on the hero's hands, typed as `protection+2;stealth`.

use super::data::RogueData;
use super::objects::{Class, Curse, Hunger, Object, Power};
use crate::model::spelling::{excerpt, named, suggestion, whole_number};
use crate::model::{Form, Key, Refusal};

const KEY: Key = Key("rings", "up to two, each with its bonus if any: protection+2;stealth");
const HANDS: usize = 2;
const LARGEST_BONUS: i32 = 30;
const PREFIX: &str = "ring of ";

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    power: Option<Power>,
    pub hunger: Option<Hunger>,
    bonus: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Rings(pub Vec<Ring>);

impl Rings {
    pub fn read(data: &RogueData, form: &mut Form) -> Result<Self, Refusal> {
        let listed = ["none"].into_iter().chain(kinds(data).map(|kind| kind.0));
        let text = form.text_like(KEY, listed, "none").to_lowercase().replace(" and ", ";");
        let words = text.split([';', ',']).map(str::trim);
        let rings = words.filter(|word| !["", "none"].contains(word)).map(|word| ring(data, word));
        let rings: Result<Vec<_>, _> = rings.collect();
        let rings = rings.and_then(|rings| match rings.len() {
            ..=HANDS => Ok(Self(rings)),
            count => Err(format!("the hero has two hands, so leave out {}", count - HANDS)),
        });
        rings.map_err(|problem| Refusal::of_key(KEY.0, format!("in `{}`, {problem}", KEY.0)))
    }

    /// The bonus of each ring of this power.
    pub fn bonuses(&self, power: Power) -> impl Iterator<Item = i32> {
        self.0.iter().filter(move |ring| ring.power == Some(power)).map(|ring| ring.bonus)
    }

    pub fn total(&self, power: Power) -> i32 {
        self.bonuses(power).sum()
    }

    pub fn has(&self, power: Power) -> bool {
        self.bonuses(power).next().is_some()
    }
}

fn kinds(data: &RogueData) -> impl Iterator<Item = (&str, &Object)> + Clone {
    let rings = data.objects.iter().map(|row| row.1).filter(|kind| kind.class == Class::Ring);
    rings.map(|kind| (kind.name.trim_start_matches(PREFIX), kind))
}

/// One ring, with its bonus before or after its name.
fn ring(data: &RogueData, text: &str) -> Result<Ring, String> {
    let name = text.trim_matches(|letter: char| !letter.is_alphabetic());
    let number = text.replacen(name, "", 1).replace(['[', ']', ' '], "");
    let name = name.trim_start_matches(PREFIX).trim_end_matches(" ring");
    let Some((name, kind)) = named(name, kinds(data)) else {
        let all: Vec<_> = kinds(data).map(|kind| kind.0).collect();
        let nearest = suggestion(name, all.iter().copied());
        return Err(format!("`{}` must be one of {}{nearest}", excerpt(text), all.join(", ")));
    };
    let bonus = if number.is_empty() { Some(0) } else { whole_number(&number) };
    match bonus.filter(|bonus| (-LARGEST_BONUS..=LARGEST_BONUS).contains(bonus)) {
        None => Err(format!(
            "the bonus in `{}` must be a whole number from -{LARGEST_BONUS} to +{LARGEST_BONUS}",
            excerpt(text)
        )),
        Some(bonus) if bonus != 0 && kind.curse != Some(Curse::Variable) => {
            Err(format!("a ring of {name} has no bonus; write `{name}` alone"))
        }
        Some(bonus) => Ok(Ring { power: kind.power, hunger: kind.hunger, bonus }),
    }
}
