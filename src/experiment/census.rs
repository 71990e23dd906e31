//! Counting everything that one game's level holds.

use super::numbering::Numbering;
use super::trial_counts::TrialCounts;
use crate::model::{Buc, Catalog, Id, Item, Place, Sink, Stop, Thing};
use crate::report::{Legend, RowKind};
use crate::stats::{Slot, Tally};
use strum::VariantArray;
use wide::u8x16;

/// Buckets for each place: any status, then each of the three.
const STATUSES: usize = 1 + Buc::VARIANTS.len();
/// Buckets of a split series: any place, then each place on a level.
const SPLITS: usize = STATUSES * (2 + Place::Carried as usize);
const MOST_WIDER: usize = u128::BITS as usize;

pub struct Survey {
    /// The series after the last has no name, and takes what is not to be counted.
    series: usize,
    numbering: Numbering,
    /// Where each kind of thing is counted.
    feeds: Vec<Feed>,
    /// The first cells of a group and a total, for each pair of those that any kind adds to.
    wider: Vec<[usize; 2]>,
    buckets: usize,
}

#[derive(Clone, Copy)]
struct Feed {
    /// The first cell of its own series.
    own: u32,
    /// Its group and its total, as a position in `wider`.
    wider: u8,
}

impl Survey {
    /// `series` are in order, and hold all of this game's.
    pub fn new(catalog: &Catalog, series: &[(RowKind, String)], split: bool) -> Self {
        let names = names(catalog);
        let numbering = Numbering::new(catalog);
        let buckets = if split { SPLITS } else { 1 };
        let nowhere = Feed { own: (series.len() * buckets) as u32, wider: 0 };
        let (mut feeds, mut wider) =
            (vec![nowhere; numbering.count], vec![[nowhere.own as usize; 2]]);
        for (thing, names) in names {
            let position = |name: Option<_>| name.and_then(|name| series.binary_search(&name).ok());
            let [own, group, total] = names.map(|n| position(n).unwrap_or(series.len()) * buckets);
            let at = wider.iter().position(|&known| known == [group, total]).unwrap_or(wider.len());
            wider.extend((at == wider.len()).then_some([group, total]));
            assert!(at < MOST_WIDER, "classes are few, and go by ASCII symbols");
            feeds[numbering.of(&thing)] = Feed { own: own as u32, wider: at as u8 };
        }
        Self { series: series.len(), numbering, feeds, wider, buckets }
    }

    /// Counts what `run` tells its sink of.
    pub fn count(&self, trials: u32, run: &mut dyn FnMut(&mut dyn Sink)) -> Tally {
        let counts = TrialCounts::new((self.series + 1) * self.buckets);
        let mut counter =
            CensusCounter { survey: self, counts, wider: [0; _], is_added_to: [0; _] };
        run(&mut counter);
        let slot = |cell| Slot::new(cell / self.buckets, cell % self.buckets);
        let cells = counter.counts.sums().map(|(cell, sums)| (slot(cell), sums));
        Tally::new(trials.into(), trials.into(), cells)
    }
}

/// Every series of a game, with repeats.
pub fn series(catalog: &Catalog) -> impl Iterator<Item = (RowKind, String)> {
    names(catalog).into_iter().flat_map(|name| name.1).flatten()
}

pub fn name_buckets(legend: &mut Legend) {
    for bucket in 0..SPLITS {
        let place =
            (bucket / STATUSES).checked_sub(1).map_or("any", |at| Place::VARIANTS[at].into());
        let buc = (bucket % STATUSES).checked_sub(1).map_or("any", |at| Buc::VARIANTS[at].into());
        legend.name_bucket(bucket, vec![place.into(), buc.into()]);
    }
}

/// A thing's own row, its group's and its total's.
type RowNames = [Option<(RowKind, String)>; 3];

fn names(catalog: &Catalog) -> Vec<(Thing, RowNames)> {
    let row = |kind, name: &str| Some((kind, name.to_owned()));
    let total = |name, counts: bool| row(RowKind::Total, name).filter(|_| counts);
    let objects = catalog.objects.iter().map(|(id, object)| {
        let class = &catalog.classes[object.class];
        let own = row(RowKind::Object, &object.name);
        let rows = [own, row(RowKind::ObjectClass, &class.name), total("objects", class.in_total)];
        (Thing::Object(Item::plain(id), Place::Floor), rows)
    });
    let monsters = catalog.monsters.iter().map(|(id, monster)| {
        let class = row(RowKind::MonsterClass, &monster.symbol.to_string());
        (Thing::monster(id), [row(RowKind::Monster, &monster.name), class, total("monsters", true)])
    });
    let traps = catalog.traps.iter();
    let traps =
        traps.map(|(id, n)| (Thing::Trap(id), [row(RowKind::Trap, n), None, total("traps", true)]));
    let features = catalog.features.iter();
    let features =
        features.map(|(id, n)| (Thing::feature(id), [row(RowKind::Feature, n), None, None]));
    let rooms = catalog.rooms.iter().map(|(id, room)| {
        let group = room.group.and_then(|group| row(RowKind::Room, &catalog.rooms[group].name));
        (Thing::room(id), [row(RowKind::Room, &room.name), group, total("rooms", room.in_total)])
    });
    objects.chain(monsters).chain(traps).chain(features).chain(rooms).collect()
}

struct CensusCounter<'s> {
    survey: &'s Survey,
    counts: TrialCounts,
    /// The wider series are few and most things add to them, so they are summed apart.
    wider: [u32; MOST_WIDER],
    /// All ones for those that this trial has added to.
    is_added_to: [u8; MOST_WIDER],
}

impl CensusCounter<'_> {
    /// Counts an object under its place, its status and both.
    fn split(&mut self, thing: &Thing) {
        let Thing::Object(item, place) = thing else { return };
        let Survey { feeds, wider, numbering, .. } = self.survey;
        let feed = feeds[numbering.of(thing)];
        let [group, total] = wider[usize::from(feed.wider)];
        let (place, buc) = (STATUSES * (1 + *place as usize), 1 + item.buc as usize);
        for first in [feed.own as usize, group, total] {
            self.counts
                .add_all([place, buc, place + buc].map(|bucket| (first + bucket, item.quantity)));
        }
    }
}

impl Sink for CensusCounter<'_> {
    fn level(&mut self, _: Stop, things: &[Thing]) {
        let (Survey { feeds, numbering, buckets, .. }, sums) = (self.survey, &mut self.wider);
        let (feeds, numbering) = (&feeds[..], *numbering);
        let (one, is_added_to) = (&Item::plain(Id::at(0)), &mut self.is_added_to);
        self.counts.add_all(things.iter().map(|thing| {
            let feed = &feeds[numbering.of(thing)];
            // Choosing between references takes no branch.
            let stack =
                std::hint::black_box(if let Thing::Object(it, _) = thing { it } else { one });
            let wider = usize::from(feed.wider) % MOST_WIDER;
            (sums[wider], is_added_to[wider]) = (sums[wider] + stack.quantity, u8::MAX);
            (feed.own as usize, stack.quantity)
        }));
        if *buckets == SPLITS {
            things.iter().for_each(|thing| self.split(thing));
        }
    }

    fn end_trial(&mut self) {
        let mut bits = 0u128;
        for &sixteen in self.is_added_to.as_chunks().0.iter().rev() {
            bits = bits << u8x16::LANES | u128::from(u8x16::from_array(sixteen).to_bitmask());
        }
        self.is_added_to.fill(0);
        while bits != 0 {
            let position = bits.trailing_zeros() as usize;
            let sum = std::mem::take(&mut self.wider[position]);
            let [group, total] = self.survey.wider[position];
            self.counts.add_all([(group, sum), (total, sum)]);
            bits &= bits - 1;
        }
        self.counts.end_trial();
    }
}
