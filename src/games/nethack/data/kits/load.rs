//! Reading `kits.toml`, and finding each species' entries.

use super::parse::KitParser;
use super::{Kits, Stage};
use crate::games::layers::{Fields, FromText, Read};
use crate::games::nethack::data::{Species, Things, Trait};
use crate::model::MonsterId;
use strum::VariantArray;

/// How specific a key is. Of two entries for one species, the more specific or else the later wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Specificity {
    Anyone,
    Trait,
    Class,
    ClassAndTrait,
    Species,
}

impl Kits {
    pub(in super::super) fn read(things: &Things, file: &mut Fields) -> Read<Self> {
        let pieces = file.needed("pieces")?;
        let mut parser = KitParser::new(things, pieces)?;
        let mut by_species = things.species.map(|_| [const { None }; _]);
        for &stage in Stage::VARIANTS {
            let mut best = things.species.map(|_| Specificity::Anyone);
            file.each_named(stage.into(), |key, entry| {
                let kit = parser.kit(entry)?;
                for who in key.split(", ") {
                    let (precision, members) = entry.check(members(things, who))?;
                    for species in
                        members.into_iter().filter(|&it| precision >= best[it]).collect::<Vec<_>>()
                    {
                        best[species] = precision;
                        by_species[species][stage as usize] = Some(kit.clone());
                    }
                }
                Ok(())
            })?;
        }
        Ok(Self {
            by_species,
            settled: things.species.map(|_| Default::default()),
            astral_armor: parser.piece("astral-armor", pieces)?,
            astral_trinkets: parser.piece("astral-trinkets", pieces)?,
        })
    }
}

/// The species that part of a key stands for.
fn members(things: &Things, who: &str) -> Result<(Specificity, Vec<MonsterId>), String> {
    let (class, wanted) = who.split_once(' ').map_or((who, None), |(a, b)| (a, Some(b)));
    let Ok(symbol) = class.parse::<char>() else {
        return Ok((Specificity::Species, vec![things.species_named(who)?]));
    };
    let wanted = wanted.map(Trait::from_text).transpose()?;
    let precision = match (symbol, wanted) {
        ('*', None) => Specificity::Anyone,
        ('*', Some(_)) => Specificity::Trait,
        (_, None) => Specificity::Class,
        (_, Some(_)) => Specificity::ClassAndTrait,
    };
    let fits = |facts: &Species| {
        (symbol == '*' || symbol == facts.symbol) && wanted.is_none_or(|wanted| facts.has(wanted))
    };
    let members: Vec<_> =
        things.species.iter().filter(|row| fits(row.1)).map(|row| row.0).collect();
    if members.is_empty() {
        Err(format!("no monster is `{who}`"))
    } else {
        Ok((precision, members))
    }
}
