//! One machine's slice of a run.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

const MOST: u32 = 100_000;

/// Slice `number` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub number: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, count: 1 };

    /// This shard's part of some numbered jobs.
    pub fn slice(self, jobs: Range<u64>) -> Range<u64> {
        let length = u128::from(jobs.end - jobs.start);
        let cut = |part: u32| jobs.start + (length * part as u128 / self.count as u128) as u64;
        cut(self.number - 1)..cut(self.number)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/');
        let parts = parts.and_then(|(k, n)| k.trim().parse().ok().zip(n.trim().parse().ok()));
        let shard = parts.map(|(number, count)| Self { number, count });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.number) && shard.count <= MOST)
            .ok_or_else(|| format!("write K/N, such as 2/8, with K from 1 to N and N up to {MOST}"))
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.count)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[test]
fn slices_cover_every_job_once() {
    for count in [1, 3, 7, 40] {
        let slices = (1..=count).flat_map(|number| Shard { number, count }.slice(5..30));
        assert!(slices.eq(5..30));
    }
}
