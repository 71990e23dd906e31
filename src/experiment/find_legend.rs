//! The names of the rows that `find` gives.

use super::find_counter::Split;
use super::itinerary::{End, Whereabouts};
use super::outings::Outings;
use super::sweep::{SharedSeries, lacking, varies};
use super::wording::level_in_words;
use crate::model::{Buc, Depth, Place};
use crate::question::{By, Depths, Find, Reach};
use crate::report::{Buckets, CaseShape, Focus, KeyRole, KeySource, KeyValue, Legend};
use enumset::EnumSet;
use strum::VariantArray;

/// The bucket of the first named level. Those before it are depths.
const FIRST_LANDMARK: usize = 1 << u8::BITS;

/// How one case is counted.
#[derive(Clone, Copy)]
pub struct CaseCounting {
    pub split: Split,
    /// The first bucket.
    pub first: u32,
}

/// The legend, how each case is counted, and each game's buckets for `--by level`. `series` are
/// each game's own among the `things`.
pub fn legend(
    outings: &Outings,
    find: &Find,
    things: &[String],
    series: &[Vec<u32>],
    counts_objects: bool,
) -> (Legend, Vec<CaseCounting>, Vec<Vec<u32>>) {
    let ends = outings.all().iter().filter_map(|outing| match &outing.ground {
        Whereabouts::Route(_, end) => Some(end),
        _ => None,
    });
    let ends: Vec<_> = ends.collect();
    let trial = if ends.is_empty() { "level" } else { "game" };
    let legend = outings.legend(title(outings, find.by, &ends), trial);
    let mut naming = FindNaming { legend, outings, by: find.by, ends, levels: Vec::new() };
    naming.legend.heading.keys.push(KeySource::Series.column("thing", KeyRole::Subject));
    naming.name_cases(find, counts_objects);
    let counted = if naming.ends.is_empty() { naming.on_levels() } else { naming.on_routes() };
    let FindNaming { mut legend, levels, .. } = naming;
    for (series, thing) in things.iter().enumerate() {
        legend.name_series(series, vec![thing.as_str().into()], Focus::Both);
    }
    legend.heading.always = things.len() as u32;
    legend.heading.given.clone_from(&find.given);
    legend.heading.notes.extend(lists_that_may_be_sums(find));
    let lacks: Vec<_> = series.iter().map(|own| lacking(legend.heading.always, own)).collect();
    for (case, (outing, (_, buckets))) in outings.all().iter().zip(&counted).enumerate() {
        let buckets =
            buckets.clone().filter(|own| legend.heading.buckets != Buckets::Listed(own.clone()));
        let shape = CaseShape { lacks: lacks[outing.game].clone(), buckets };
        if shape != CaseShape::default() {
            legend.heading.shapes.entry(case as u32, shape);
        }
    }
    (legend, counted.into_iter().map(|case| case.0).collect(), levels)
}

/// How a case is counted, and its own buckets where they are listed.
type Counted = (CaseCounting, Option<Vec<u32>>);

struct FindNaming<'o> {
    legend: Legend,
    outings: &'o Outings,
    by: By,
    /// Where each case ends, unless they are single levels.
    ends: Vec<&'o End>,
    levels: Vec<Vec<u32>>,
}

impl FindNaming<'_> {
    fn name_cases(&mut self, find: &Find, counts_objects: bool) {
        let (legend, outings, sweep) = (&mut self.legend, self.outings, &self.outings.sweep);
        let (levels, routes, reaches) = (outings.levels(), outings.routes(), outings.reaches());
        let end = self.ends.first().filter(|_| !varies(&self.ends)).map(|end| reached(end));
        let route = (!varies(&routes)).then(|| format!("route {}", routes[0]));
        legend.heading.assumptions.extend(match (self.ends.is_empty(), route, end) {
            (true, ..) => (!varies(&levels)).then(|| format!("level {}", levels[0])),
            (_, Some(route), Some(end)) => Some(format!("{route} {end}")),
            (_, route, end) => route.or(end),
        });
        if counts_objects && !varies(&reaches) {
            let places = sweep.games.iter().map(|played| played.game.places()).sum();
            legend.heading.assumptions.push(reaches[0].in_words(places));
        }
        outings.name_games(legend);
        if self.by != By::Level {
            sweep.name_cases(legend, "level", outings.role_of("level"), levels);
        }
        sweep.name_cases(legend, "route", outings.role_of("route"), routes);
        let word = |reach: &Reach| reach.to_string().as_str().into();
        sweep.name_cases(
            legend,
            "reach",
            outings.role_of("reach"),
            reaches.iter().map(word).collect(),
        );
        outings.name_heroes(legend);
        let given = KeyValue::from(find.given.as_deref().unwrap_or_default());
        sweep.name_cases(legend, "given", KeyRole::Stated, vec![given; reaches.len()]);
    }

    fn on_levels(&mut self) -> Vec<Counted> {
        let (outings, depths) = (self.outings, self.outings.depths_of_levels());
        if self.by == By::Depth || varies(&depths) || outings.sweep.all_keys {
            self.legend.name_cases("depth", KeyRole::Asked, depths);
        } else if let KeyValue::Integer(depth) = depths[0] {
            self.legend.heading.assumptions.push(format!("depth={depth}"));
        }
        outings.sweep.name_cases(
            &mut self.legend,
            "before",
            KeyRole::Stated,
            vec!["no".into(); outings.all().len()],
        );
        if self.by == By::Level {
            self.legend.name_cases("level", KeyRole::Subject, outings.levels());
        }
        match self.by {
            By::Depth | By::Level => {
                vec![(CaseCounting { split: Split::Nothing, first: 0 }, None); outings.all().len()]
            }
            _ => self.split(),
        }
    }

    fn on_routes(&mut self) -> Vec<Counted> {
        let is_before = |end: &&End| matches!(end, End::Level { is_left_out: true, .. });
        let (has_before, all_keys) = (self.ends.iter().any(is_before), self.outings.sweep.all_keys);
        let is_one = is_one_place(&self.ends);
        let shown = |role| if is_one { KeyRole::Stated } else { role };
        // The places of these among `end_keys`.
        let mut columns =
            vec![(0, "depth", if has_before { KeyRole::Stated } else { shown(KeyRole::Asked) })];
        columns.extend((has_before || all_keys).then_some((1, "before", KeyRole::Stated)));
        columns.extend((has_before && !is_one).then_some((2, "depth", KeyRole::Label)));
        if self.by != By::Depth {
            for (place, name, role) in columns.into_iter().filter(|_| !is_one || all_keys) {
                let values = self.ends.iter().map(|end| end_keys(end)[place].clone());
                self.legend.name_cases(name, role, values.collect());
            }
            return self.split();
        }
        let keys = columns.iter().map(|&(_, name, role)| KeySource::Bucket.column(name, role));
        self.legend.heading.keys.extend(keys);
        let mut name = |bucket: usize, end: &End| {
            let keys = end_keys(end);
            self.legend
                .name_bucket(bucket, columns.iter().map(|column| keys[column.0].clone()).collect());
        };
        let (mut landmarks, mut counted, mut deepest) = (Vec::new(), Vec::new(), Depth(0));
        for &end in &self.ends {
            counted.push(if let End::Depths(depths) = end {
                deepest = deepest.max(depths.deepest());
                let buckets = depths.all().iter().map(|depth| depth.0.into()).collect();
                (CaseCounting { split: Split::DownTo(depths.deepest()), first: 0 }, Some(buckets))
            } else {
                landmarks.extend((!landmarks.contains(&end)).then_some(end));
                let first = FIRST_LANDMARK + landmarks.iter().take_while(|&&it| it != end).count();
                name(first, end);
                (
                    CaseCounting { split: Split::Nothing, first: first as u32 },
                    Some(vec![first as u32]),
                )
            });
        }
        (1..=deepest.0).for_each(|at| name(at.into(), &End::Depths(Depths::only(Depth(at)))));
        self.list_buckets(&counted);
        counted
    }

    fn list_buckets(&mut self, counted: &[Counted]) {
        let is_listed =
            |bucket: &u32| counted.iter().flat_map(|case| &case.1).any(|own| own.contains(bucket));
        let listed = self.legend.buckets.iter().map(|bucket| bucket.0).filter(is_listed);
        self.legend.heading.buckets = Buckets::Listed(listed.collect());
    }

    /// Names the buckets of any `--by` but depth.
    fn split(&mut self) -> Vec<Counted> {
        let (legend, games) = (&mut self.legend, &self.outings.sweep.games);
        legend.heading.keys.push(KeySource::Bucket.column(self.by.into(), KeyRole::Subject));
        let mut shared = SharedSeries::default();
        let names: Vec<KeyValue> = match self.by {
            By::Level => {
                for played in games {
                    let levels = played.game.catalog().levels.iter();
                    self.levels.push(shared.number(&mut levels.map(|level| level.1.slug.clone())));
                }
                legend
                    .heading
                    .notes
                    .extend(shared.names.iter().any(|slug| slug.contains('/')).then(|| {
                    "A level's chance is that of a whole game, which may not have that variant; \
                     --level FAMILY --by level gives the chance on each variant."
                        .to_owned()
                }));
                shared.names.iter().map(|slug| slug.as_str().into()).collect()
            }
            By::Place => Place::VARIANTS.iter().map(|place| <&str>::from(place).into()).collect(),
            By::Buc => Buc::VARIANTS.iter().map(|buc| <&str>::from(buc).into()).collect(),
            By::Enchantment => (0..Split::Enchantment.buckets())
                .map(|at| KeyValue::Integer(Split::enchantment_of(at)))
                .collect(),
            By::Count | By::Depth => Vec::new(),
        };
        names
            .into_iter()
            .enumerate()
            .for_each(|(bucket, name)| legend.name_bucket(bucket, vec![name]));
        legend.heading.buckets = if self.by == By::Count { Buckets::Counts } else { Buckets::Seen };
        let counted =
            self.outings.all().iter().zip(self.outings.reaches()).map(|(outing, reach)| {
                let (split, buckets) = match self.by {
                    By::Level => (Split::Level(self.levels[outing.game].len()), None),
                    By::Place => {
                        (Split::Place, Some(reach.0.iter().map(|place| place as u32).collect()))
                    }
                    By::Buc => (
                        Split::Buc,
                        Some(EnumSet::<Buc>::all().iter().map(|buc| buc as u32).collect()),
                    ),
                    By::Enchantment => (Split::Enchantment, None),
                    By::Count | By::Depth => (Split::Count, None),
                };
                (CaseCounting { split, first: 0 }, buckets)
            });
        let counted: Vec<Counted> = counted.collect();
        if counted[0].1.is_some() {
            self.list_buckets(&counted);
        }
        counted
    }
}

/// Whether every row is for one depth or one named level.
fn is_one_place(ends: &[&End]) -> bool {
    !varies(ends) && !matches!(ends[0], End::Depths(depths) if depths.all().len() > 1)
}

/// Its `depth`, its `before`, and the two as one label.
fn end_keys(end: &End) -> [KeyValue; 3] {
    let depth = match end {
        End::Depths(depths) => KeyValue::of_depth(Some(depths.deepest())),
        End::Level { name, is_left_out: false } => name.as_str().into(),
        End::Level { name, .. } => return [name, "yes", &reached(end)].map(KeyValue::from),
    };
    [depth.clone(), "no".into(), depth]
}

fn reached(end: &End) -> String {
    match end {
        End::Depths(depths) => format!("to depth {}", depths.deepest()),
        End::Level { name, is_left_out: false } => format!("through {name}"),
        End::Level { name, .. } => format!("before {name}"),
    }
}

fn title(outings: &Outings, by: By, ends: &[&End]) -> String {
    let (word, levels) = (<&str>::from(by), outings.levels());
    let split = if by == By::Depth { String::new() } else { format!(", by {word}") };
    match ends.first() {
        None if varies(&levels) && by == By::Level => "Chance on each level".to_owned(),
        None if varies(&levels) => format!("Chance on each level{split}"),
        None => format!("Chance on {}{split}", level_in_words(&levels[0].to_string())),
        Some(_) if by != By::Depth || !is_one_place(ends) => format!("Chance of a find, by {word}"),
        Some(End::Depths(depths)) => format!("Chance of a find by depth {}", depths.deepest()),
        Some(End::Level { name, is_left_out: false }) => {
            format!("Chance of a find by the end of {name}")
        }
        Some(end) => format!("Chance of a find {}", reached(end)),
    }
}

/// `--route main,mines` may have been meant as `main+mines`.
fn lists_that_may_be_sums(find: &Find) -> Vec<String> {
    let reaches = String::from(find.reach.clone());
    let lists = [("route", find.route.as_deref().unwrap_or_default()), ("reach", &reaches)];
    let is_plain = |list: &str| {
        list.split(',').all(|one| !one.contains('+') && !["all", "any"].contains(&one))
    };
    let lists = lists.into_iter().filter(|(_, list)| list.contains(',') && is_plain(list));
    let note = |(flag, list): (&str, &str)| {
        format!(
            "Each {flag} is a case of its own; --{flag} {} counts them together.",
            list.replace(',', "+")
        )
    };
    lists.map(note).collect()
}
