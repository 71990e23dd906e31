//! A series' buckets, told as the least and the greatest that came up.

use super::{KeyValue, Legend};
use crate::stats::{Slot, Tally};
use std::sync::Arc;

/// Moves each series' bucket 0 to a bucket that is named for its span.
pub fn condense(legend: &Legend, tallies: &mut [Tally]) -> Arc<Legend> {
    let mut legend = legend.clone();
    legend.buckets = Default::default();
    for tally in tallies {
        *tally = tally.moved(&|slot| {
            let others = || tally.onward(Slot { bucket: 1, ..slot }).map(|cell| cell.0);
            let span =
                || (others().next().unwrap_or(0) << u16::BITS) | others().last().unwrap_or(0);
            (slot.bucket == 0).then(|| Slot { bucket: span(), ..slot })
        });
        for (Slot { bucket, .. }, _) in tally.cells().filter(|cell| cell.0.bucket > 0) {
            let ends = [bucket >> u16::BITS, bucket & u32::from(u16::MAX)];
            legend
                .name_bucket(bucket as usize, ends.map(|end| KeyValue::Integer(end.into())).into());
        }
    }
    legend.into()
}
