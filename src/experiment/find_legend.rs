//! The names of the rows that `find` gives.

use super::find_counter::Split;
use super::scope::Case;
use crate::model::{Buc, Game, Id};
use crate::question::{By, Depths, Find, Reach};
use crate::report::{Buckets, Focus, KeyRole, KeySource, KeyValue, Legend};
use std::sync::Arc;
use strum::VariantArray;

/// Where things are looked for.
pub enum Ground {
    Route(String, Depths),
    Level(String),
}

pub fn legend(
    game: &Arc<dyn Game>,
    find: &Find,
    ground: &Ground,
    things: &[String],
    cases: &[Case],
) -> Legend {
    let by: &str = find.by.into();
    let (mut legend, mut role) =
        (Legend::new(format!("Chance of a find, by {by}"), "game"), KeyRole::Asked);
    match (ground, find.by) {
        (Ground::Route(_, depths), By::Depth) if depths.all().len() == 1 => {
            legend.heading.title = format!("Chance of a find by depth {}", depths.deepest());
            role = KeyRole::Stated;
        }
        (Ground::Route(..), _) => {}
        (Ground::Level(level), By::Depth) => {
            legend = Legend::new(format!("Chance on the level {level}"), "level");
        }
        (Ground::Level(level), _) => {
            legend = Legend::new(format!("Chance on the level {level}, by {by}"), "level");
        }
    }
    let by_case = matches!((ground, find.by), (Ground::Level(_), By::Depth));
    let keys = &mut legend.heading.keys;
    keys.push(KeySource::Series.column("thing", KeyRole::Subject));
    keys.extend((by_case || cases.len() > 1).then(|| KeySource::Case.column("depth", role)));
    keys.extend((!by_case).then(|| KeySource::Bucket.column(by, role)));

    legend.cases.extend(cases.iter().map(|case| vec![KeyValue::of_depth(case.depth)]));
    for (series, thing) in things.iter().enumerate() {
        legend.name_series(series, vec![thing.as_str().into()], Focus::Both);
    }
    legend.heading.always = things.len() as u32;
    legend.heading.buckets = name_buckets(&mut legend, game, find, ground);
    legend.heading.assumptions = assumptions(game, find, ground, &cases[0]);
    legend.heading.given.clone_from(&find.given);
    legend
}

/// Names each bucket that [`Split`] sorts things into, and says which get rows.
fn name_buckets(
    legend: &mut Legend,
    game: &Arc<dyn Game>,
    find: &Find,
    ground: &Ground,
) -> Buckets {
    let mut name = |bucket: usize, key: KeyValue| {
        legend.name_bucket(bucket, vec![key]);
        bucket as u32
    };
    match (find.by, ground) {
        (By::Depth, Ground::Level(_)) => Buckets::default(),
        (By::Depth, Ground::Route(_, depths)) => {
            (0..=depths.deepest().0)
                .for_each(|at| _ = name(at.into(), KeyValue::Integer(at.into())));
            Buckets::Listed(depths.all().iter().map(|depth| depth.0.into()).collect())
        }
        (By::Level, _) => {
            let levels = game.catalog().levels.iter();
            levels.for_each(|(id, level)| _ = name(id.index(), level.slug.as_str().into()));
            Buckets::Seen
        }
        (By::Place, _) => {
            let places = find.reach.0.iter();
            Buckets::Listed(places.map(|at| name(at as usize, <&str>::from(at).into())).collect())
        }
        (By::Buc, _) => {
            let bucs = Buc::VARIANTS.iter();
            Buckets::Listed(bucs.map(|buc| name(*buc as usize, <&str>::from(buc).into())).collect())
        }
        (By::Enchantment, _) => {
            let buckets = 0..Split::Enchantment.buckets();
            buckets.for_each(|at| _ = name(at, KeyValue::Integer(Split::enchantment_of(at))));
            Buckets::Seen
        }
        (By::Count, _) => Buckets::Counts,
    }
}

fn assumptions(game: &Arc<dyn Game>, find: &Find, ground: &Ground, case: &Case) -> Vec<String> {
    let mut assumptions = vec![game.title().to_owned()];
    assumptions.push(match ground {
        Ground::Route(route, depths) => format!("route {route} to depth {}", depths.deepest()),
        Ground::Level(level) => format!("level {level}"),
    });
    let pacifist = if find.reach == Reach::PACIFIST { "a pacifist's " } else { "" };
    assumptions.push(format!("{pacifist}reach {}", find.reach));
    assumptions.extend(case.generator.hero());
    assumptions
}
