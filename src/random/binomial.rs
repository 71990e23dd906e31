//! Counting the successes among many tries, instead of rolling for each.

use super::{Dice, Weighted};
use std::sync::OnceLock;

/// The tries are taken as so many times this and so many more, and each of those has a table.
const BASE: u32 = 32;
/// A count whose chance is this small a part of the likeliest's is too rare for a table to draw.
const NEGLIGIBLE: f64 = 1e-12;

/// The binomial distribution: how many of so many tries succeed.
pub struct Binomial {
    probability: f64,
    /// For each number below the base, and for each multiple of it. Each is made when it is first needed.
    tables: Box<[[OnceLock<Weighted<u16>>; BASE as usize]; 2]>,
}

impl Binomial {
    /// Tries that each succeed with `probability`, which is clamped to `0..=1`.
    pub fn new(probability: f64) -> Self {
        Self { probability: probability.clamp(0.0, 1.0), tables: Box::default() }
    }

    #[inline(always)]
    pub fn draw(&self, dice: &mut Dice, tries: u32) -> u32 {
        let mut among = |place: u32, digit: u32| {
            let table = &self.tables[place as usize][digit as usize];
            u32::from(table.get().unwrap_or_else(|| self.first_use(place, digit)).draw(dice))
        };
        let (mut successes, mut multiples) = (among(0, tries % BASE), tries / BASE);
        while multiples > 0 {
            let digit = multiples.min(BASE - 1);
            (successes, multiples) = (successes + among(1, digit), multiples - digit);
        }
        successes
    }

    #[cold]
    fn first_use(&self, place: u32, digit: u32) -> &Weighted<u16> {
        self.tables[place as usize][digit as usize]
            .get_or_init(|| self.table(digit * BASE.pow(place)))
    }

    /// It works outwards from the likeliest count, so that no weight is too small to hold.
    fn table(&self, tries: u32) -> Weighted<u16> {
        let (tries, success, failure) = (tries as u16, self.probability, 1.0 - self.probability);
        let likeliest = (((f64::from(tries) + 1.0) * success) as u16).min(tries);
        // How many times as likely one success more is.
        let ratio =
            |count: u16| f64::from(tries - count) * success / (f64::from(count + 1) * failure);
        let fewer = (0..likeliest).rev().scan(1.0, |weight, count| {
            *weight /= ratio(count);
            (*weight > NEGLIGIBLE).then_some((count, *weight))
        });
        let more = (likeliest..tries).scan(1.0, |weight, count| {
            *weight *= ratio(count);
            (*weight > NEGLIGIBLE).then_some((count + 1, *weight))
        });
        Weighted::new(fewer.chain([(likeliest, 1.0)]).chain(more)).expect("one weight is 1")
    }
}

/// Five standard errors, for at most 4,000 counts: a false alarm once in 400 seeds.
#[test]
fn each_count_comes_as_often_as_rolling_for_every_try_gives_it() {
    use super::{Distribution, Seed};
    const DRAWS: f64 = 50_000.0;
    let mut dice = Dice::stream(Seed(4), 0);
    let mut agrees = |drawn: f64, meant: f64, tries: u32| {
        let (binomial, mut seen) = (Binomial::new(drawn), vec![0.0; tries as usize + 1]);
        (0..DRAWS as u32).for_each(|_| seen[binomial.draw(&mut dice, tries) as usize] += 1.0);
        let exact = Distribution::certain(tries as i32).thinned(meant);
        exact.iter().filter(|it| it.1 * DRAWS > 100.0).all(|(count, chance)| {
            let error = (DRAWS * chance * (1.0 - chance)).sqrt();
            (seen[count as usize] - DRAWS * chance).abs() <= 5.0 * error
        })
    };
    for tries in [0, 1, 9, 32, 700, 1100] {
        for chance in [0.0, 0.023, 0.5, 0.9, 1.0] {
            assert!(agrees(chance, chance, tries), "{tries} tries at {chance}");
        }
    }
    assert!(!agrees(0.024, 0.023, 700));
}
