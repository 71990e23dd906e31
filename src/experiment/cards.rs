//! `list` of objects and monsters: their facts as the game words them, and as plain numbers.

use crate::error::{Error, Result, bail};
use crate::model::{Card, Game, Id, Names};
use crate::question::phrase::Lexicon;
use crate::question::{Topic, members_of};
use crate::random::DiceRoll;
use crate::report::{Arrangement, Grid, Value, View};
use std::sync::Arc;

/// A table of everything has room for this many facts beside a name.
const FACTS_SHOWN: usize = 5;

/// What a column of plain numbers adds to its fact's label, and how it reads that fact.
type NumberReader = (&'static str, fn(&str) -> Option<f64>);

const READINGS: [NumberReader; 4] = [
    ("fraction", fraction),
    ("mean", mean),
    ("least", |text| Some(span(text)?.0)),
    ("greatest", |text| Some(span(text)?.1)),
];

/// All the objects or monsters, those of one class or group, or one in full.
pub fn listing(
    game: &Arc<dyn Game>,
    topic: Topic,
    title: String,
    name: Option<&str>,
) -> Result<(Grid, View)> {
    let (catalog, is_objects) = (game.catalog(), topic == Topic::Objects);
    let all: Vec<(&String, Card)> = match is_objects {
        true => {
            catalog.objects.iter().map(|(id, kind)| (&kind.name, game.object_card(id))).collect()
        }
        false => {
            catalog.monsters.iter().map(|(id, kind)| (&kind.name, game.monster_card(id))).collect()
        }
    };
    let data = data(&all);
    let Some(name) = name else {
        let mut view = View::new(title, vec![facts(&all, &(0..FACTS_SHOWN).collect::<Vec<_>>())]);
        view.footer.push(
            "Add a name or a class for all of its facts, or --format csv for everyone's."
                .to_owned(),
        );
        return Ok((data, view));
    };
    let lexicon = Lexicon::new(catalog);
    let one = match is_objects {
        true => lexicon.object(name).map(|named| named.object.index()),
        false => lexicon.monster(name).map(Id::index),
    };
    let problem = match one {
        Ok(one) => return Ok((data.picking(&[one]), card(game, &all[one]))),
        Err(problem) => Error::new(problem),
    };
    let prefixed = format!("{}:{name}", if is_objects { "class" } else { "monster" });
    let members =
        members_of(&lexicon, &prefixed).or_else(|| members_of(&lexicon, name)).unwrap_or_default();
    let rows: Vec<_> = (0..all.len()).filter(|&row| members.contains(&all[row].0)).collect();
    let first = &all[*rows.first().ok_or(problem)?].1;
    let is_told = |fact: &usize| rows.iter().any(|&row| !all[row].1[*fact].1.is_empty());
    let mut grid =
        facts(&all, &(0..first.len()).filter(is_told).collect::<Vec<_>>()).picking(&rows);
    grid.repeated = Some(1);
    Ok((data.picking(&rows), View::new(format!("{title}, {name}"), vec![grid])))
}

/// A list with `--sort` and `--top`.
pub fn arranged((data, mut view): (Grid, View), arrangement: &Arrangement) -> Result<(Grid, View)> {
    if *arrangement == Arrangement::default() {
        return Ok((data, view));
    }
    if view.grids.len() != 1 || view.grids[0].count() != data.count() {
        bail!("--sort and --top need a list with a row for each name; leave them out");
    }
    let rows =
        arrangement.order(&data, |text| READINGS.iter().find_map(|reading| reading.1(text)))?;
    view.grids[0] = view.grids[0].picking(&rows);
    Ok((data.picking(&rows), view))
}

fn fact(text: &str) -> Value {
    let number = text.parse().ok().filter(|number: &i64| number.to_string() == text);
    number.map_or_else(|| text.into(), Value::Integer)
}

fn facts(cards: &[(&String, Card)], shown: &[usize]) -> Grid {
    let labels = cards.first().into_iter().flat_map(|(_, card)| shown.iter().map(|&at| card[at].0));
    let rows = cards.iter().map(|(name, card)| {
        [name.as_str().into()]
            .into_iter()
            .chain(shown.iter().map(|&at| fact(&card[at].1)))
            .collect()
    });
    Grid::new(["name"].into_iter().chain(labels), rows)
}

/// Every fact, and then a column of numbers for each that is worded as a chance, a roll or a span.
fn data(cards: &[(&String, Card)]) -> Grid {
    let count = cards.first().map_or(0, |card| card.1.len());
    let worded = facts(cards, &(0..count).collect::<Vec<_>>());
    let (mut header, mut rows): (_, Vec<_>) = (worded.header.clone(), worded.rows().collect());
    for at in 0..count {
        let texts = || cards.iter().map(|card| card.1[at].1.as_str());
        let told = || texts().filter(|text| !["", "none"].contains(text));
        for (suffix, read) in READINGS {
            if told().all(|text| read(text).is_some())
                && told().any(|text| text.parse::<i64>().is_err())
            {
                header.push(format!("{}_{suffix}", cards[0].1[at].0.replace(' ', "_")));
                rows.iter_mut()
                    .zip(texts())
                    .for_each(|(row, text)| row.push(read(text).map(Value::real).into()));
            }
        }
    }
    Grid::new(header, rows)
}

fn card(game: &Arc<dyn Game>, (name, card): &(&String, Card)) -> View {
    let facts = card.iter().filter(|(_, value)| !value.is_empty());
    let facts = facts.map(|(label, value)| vec![(*label).into(), value.as_str().into()]);
    View::new(format!("{}: {name}", game.title()), vec![Grid::new(["fact", "value"], facts)])
}

/// `4.2%`, `30% of its moves`, `1 in 3`, `+1/3` or `always`.
fn fraction(text: &str) -> Option<f64> {
    match (text.split_once('%'), text.split_once(" in ").or(text.split_once('/'))) {
        (Some((percent, _)), _) => Some(percent.parse::<f64>().ok()? / 100.0),
        (_, Some((some, all))) => Some(some.parse::<f64>().ok()? / all.parse::<f64>().ok()?),
        _ if text.starts_with('+') => text.parse().ok(),
        _ => (text == "always").then_some(1.0),
    }
}

/// Of a roll, or of several that are added: `6-11`, `1, or 2 one time in 6`, `1d8/2d6`, `18..21+0..7`.
fn mean(text: &str) -> Option<f64> {
    if let Some((roll, times)) =
        text.strip_prefix("1, or ").and_then(|it| it.split_once(" one time in "))
    {
        return Some(1.0 + (mean(roll)? - 1.0) / times.parse::<f64>().ok()?);
    }
    let of_one = |roll: &str| {
        let parsed = roll.parse::<DiceRoll>().or_else(|_| roll.replace('-', "..").parse());
        let weighted = |(number, chance): (i32, f64)| f64::from(number) * chance;
        let mean = parsed.ok().map(|roll| roll.distribution().iter().map(weighted).sum::<f64>());
        mean.or((roll == "0d0").then_some(0.0))
    };
    of_one(text).or_else(|| text.split(['/', '+']).map(of_one).sum())
}

/// `5 to 14`. `20 and deeper` has no greatest.
fn span(text: &str) -> Option<(f64, f64)> {
    let open = text.strip_suffix(" and deeper").map(|least| (least, "inf"));
    let (least, greatest) = open.or(text.split_once(" to "))?;
    least.parse().ok().zip(greatest.parse().ok())
}
