//! Leaving out the part of a branch's plan that cannot bear on its top floors.

use super::layout::{BranchLayout, Span};
use std::ops::RangeInclusive;

impl BranchLayout {
    /// Keeps the odds of all that lies on the floors down to `last`, and of nothing below them.
    pub(super) fn cut_below(&mut self, last: u8) {
        let exits = Vec::from_iter(self.exits.iter().map(|exit| self.extremes(exit.span)));
        let last_exit = rivalled(last, &exits);
        let mut starts = exits.iter().map(RangeInclusive::start);
        self.exits.retain(|_| starts.next().is_some_and(|&first| first <= last_exit));

        // A site that counts on from another can move that one, by finding no floor.
        let mut sites = Vec::from_iter(self.sites.iter().map(|site| self.extremes(site.span)));
        for (index, site) in self.sites.iter().enumerate() {
            if let Some(base) = site.span.after.map(|base| sites[usize::from(base)].clone()) {
                let own = &sites[index];
                sites[index] = *own.start().min(base.start())..=*own.end().max(base.end());
            }
        }
        let bases = self.exits.iter().filter_map(|exit| exit.span.after);
        let last_site =
            rivalled(bases.map(|it| *sites[usize::from(it)].end()).fold(last, u8::max), &sites);
        let is_kept = |site: u8| *sites[usize::from(site)].start() <= last_site;
        let renumbered = |site: u8| (0..site).filter(|&earlier| is_kept(earlier)).count() as u8;

        self.below = self.below.filter(|below| is_kept(below.site));
        let mut numbers = 0..;
        self.sites.retain(|_| numbers.next().is_some_and(is_kept));
        let spans = self.sites.iter_mut().map(|site| &mut site.span);
        let spans = spans.chain(self.exits.iter_mut().map(|exit| &mut exit.span));
        let named = spans.filter_map(|span| span.after.as_mut());
        for site in named.chain(self.below.as_mut().map(|below| &mut below.site)) {
            *site = renumbered(*site);
        }
    }

    /// The first and the last floor that a span can ever cover.
    fn extremes(&self, span: Span) -> RangeInclusive<u8> {
        let floors = || self.lengths().flat_map(|length| self.reach(span, length));
        floors().min().unwrap_or(0)..=floors().max().unwrap_or(u8::MAX)
    }
}

/// How far down those reach that could take a floor down to `last`, or one that those could take.
fn rivalled(last: u8, spans: &[RangeInclusive<u8>]) -> u8 {
    let rivals = spans.iter().filter(|span| *span.start() <= last);
    match rivals.map(|span| *span.end()).max() {
        Some(further) if further > last => rivalled(further, spans),
        _ => last,
    }
}
