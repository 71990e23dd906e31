//! Counting everything that one game's level holds.

use super::numbering::Numbering;
use super::trial_counts::{BlockSums, TrialCounts};
use crate::model::{Buc, Catalog, Id, Item, Place, Sink, Stop, Thing};
use crate::report::{Legend, RowKind};
use crate::stats::{Slot, Tally};
use std::borrow::Cow;
use std::collections::BTreeSet;
use strum::VariantArray;

/// Buckets for each place: any status, then each of the three.
const STATUSES: usize = 1 + Buc::VARIANTS.len();
/// Buckets of a split series: any place, then each place on a level.
const SPLITS: usize = STATUSES * (2 + Place::Carried as usize);

pub struct Survey {
    /// The series after the last has no name, and takes what is not to be counted.
    series: usize,
    numbering: Numbering,
    /// Where each kind of thing is counted: in its own series, and in one of `groups`.
    kinds: Vec<Feed>,
    /// The same for each group of kinds that has one class and one total.
    groups: Vec<Feed>,
    buckets: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Feed {
    /// The first cell of its series.
    own: u32,
    /// A kind's group, or the first cell of a group's total.
    wider: u32,
    /// Whether anything else adds to its series, as two species of one name do.
    is_shared: bool,
}

impl Survey {
    /// `series` are in order, and hold all of this game's.
    pub fn new(catalog: &Catalog, series: &[(RowKind, String)], split: bool) -> Self {
        let names = names(catalog);
        let numbering = Numbering::new(catalog);
        let buckets = if split { SPLITS } else { 1 };
        let nowhere = (series.len() * buckets) as u32;
        let feed = |own, wider| Feed { own, wider, is_shared: false };
        let (mut kinds, mut groups) =
            (vec![feed(nowhere, 0); numbering.count], vec![feed(nowhere, nowhere)]);
        for (thing, names) in names {
            let cell = |name: Option<(RowKind, Cow<str>)>| {
                let at = name.and_then(|(kind, name)| {
                    series.binary_search_by_key(&(kind, &*name), |it| (it.0, &it.1)).ok()
                });
                at.map_or(nowhere, |at| (at * buckets) as u32)
            };
            let [own, class, total] = names.map(cell);
            let group =
                groups.iter().position(|&it| it == feed(class, total)).unwrap_or(groups.len());
            groups.extend((group == groups.len()).then_some(feed(class, total)));
            kinds[numbering.of(&thing)] = feed(own, group as u32);
        }
        let mut feeders = vec![0; nowhere as usize + 1];
        kinds.iter().chain(&groups).for_each(|feed| feeders[feed.own as usize] += 1);
        for feed in kinds.iter_mut().chain(&mut groups) {
            feed.is_shared = feed.own != nowhere && feeders[feed.own as usize] > 1;
        }
        Self { series: series.len(), numbering, kinds, groups, buckets }
    }

    /// Counts what `run` tells its sink of.
    pub fn count(&self, trials: u32, run: &mut dyn FnMut(&mut dyn Sink)) -> Tally {
        let counts = TrialCounts::new((self.series + 1) * self.buckets);
        let keeping =
            |all: &[Feed]| TrialCounts::keeping(all.iter().map(|&it| (it, BlockSums::default())));
        let (kinds, groups) = (keeping(&self.kinds), keeping(&self.groups));
        let mut counter = CensusCounter { survey: self, counts, kinds, groups };
        run(&mut counter);
        let slot = |cell| Slot::new(cell / self.buckets, cell % self.buckets);
        let fed = counter.kinds.kept().chain(counter.groups.kept());
        let fed = fed.filter_map(|(feed, sums)| Some((feed.own as usize, sums.seen()?)));
        let named = fed.chain(counter.counts.sums()).filter(|it| it.0 < self.series * self.buckets);
        let cells = named.map(|(cell, sums)| (slot(cell), sums));
        Tally::new(trials.into(), trials.into(), cells)
    }
}

/// Every series of these games, in order.
pub fn series<'c>(catalogs: impl Iterator<Item = &'c Catalog>) -> Vec<(RowKind, String)> {
    let all = catalogs.flat_map(|catalog| names(catalog).into_iter().flat_map(|name| name.1));
    let all: BTreeSet<_> = all.flatten().collect();
    all.into_iter().map(|(kind, name)| (kind, name.into_owned())).collect()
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
type RowNames<'c> = [Option<(RowKind, Cow<'c, str>)>; 3];

fn names(catalog: &Catalog) -> Vec<(Thing, RowNames<'_>)> {
    fn row(kind: RowKind, name: &str) -> Option<(RowKind, Cow<'_, str>)> {
        Some((kind, name.into()))
    }
    let total = |name, counts: bool| row(RowKind::Total, name).filter(|_| counts);
    let objects = catalog.objects.iter().map(|(id, object)| {
        let class = &catalog.classes[object.class];
        let own = row(RowKind::Object, &object.name);
        let rows = [own, row(RowKind::ObjectClass, &class.name), total("objects", class.in_total)];
        (Thing::Object(Item::plain(id), Place::Floor), rows)
    });
    let monsters = catalog.monsters.iter().map(|(id, monster)| {
        let class = Some((RowKind::MonsterClass, monster.symbol.to_string().into()));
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

/// Most things come more than once on a level, so a trial counts only kinds until it ends.
struct CensusCounter<'s> {
    survey: &'s Survey,
    /// Each keeps the sums of its own series, unless that is shared.
    kinds: TrialCounts<(Feed, BlockSums)>,
    groups: TrialCounts<(Feed, BlockSums)>,
    /// Every other cell.
    counts: TrialCounts,
}

impl CensusCounter<'_> {
    /// Counts an object under its place, its status and both.
    fn split(&mut self, thing: &Thing) {
        let Thing::Object(item, place) = thing else { return };
        let Survey { kinds, groups, numbering, .. } = self.survey;
        let kind = kinds[numbering.of(thing)];
        let group = groups[kind.wider as usize];
        let (place, buc) = (STATUSES * (1 + *place as usize), 1 + item.buc as usize);
        for first in [kind.own, group.own, group.wider] {
            for bucket in [place, buc, place + buc] {
                self.counts.add(first as usize + bucket, item.quantity);
            }
        }
    }
}

impl Feed {
    /// Counts a trial's whole amount in its own series, and passes it on.
    #[inline(always)]
    fn count(&self, amount: u32, own: &mut BlockSums, shared: &mut TrialCounts) -> (usize, u32) {
        match self.is_shared {
            true => shared.add(self.own as usize, amount),
            false => own.add(amount),
        }
        (self.wider as usize, amount)
    }
}

impl Sink for CensusCounter<'_> {
    fn level(&mut self, _: Stop, things: &[Thing]) {
        let (numbering, one) = (self.survey.numbering, &Item::plain(Id::at(0)));
        self.kinds.add_all(things.iter().map(|thing| {
            // Choosing between references takes no branch.
            let stack =
                std::hint::black_box(if let Thing::Object(it, _) = thing { it } else { one });
            (numbering.of(thing), stack.quantity)
        }));
        if self.survey.buckets == SPLITS {
            things.iter().for_each(|thing| self.split(thing));
        }
    }

    fn end_trial(&mut self) {
        let Self { kinds, groups, counts, .. } = self;
        groups.add_all(kinds.drain(|_, count, (kind, sums)| kind.count(count, sums, counts)));
        let each = |_, count, (group, sums): &mut (Feed, _)| {
            let (total, count) = group.count(count, sums, counts);
            counts.add(total, count);
        };
        groups.drain(each).for_each(drop);
        counts.end_trial();
    }
}
