//! The game's one kind of die (`random_range`).

use crate::random::Distribution;

/// Every roll is scaled from this many even steps, so most are slightly uneven.
const STEPS: i32 = 10_000;

/// A number from 0 up to `bound`, which is left out. A negative bound gives numbers down to it.
pub fn roll(bound: i32) -> Distribution {
    let faces = bound.abs().max(1);
    let face = |n| (n * bound.signum(), chance_below(n + 1, faces) - chance_below(n, faces));
    (0..faces).map(face).collect()
}

/// The chance that a roll with this positive bound is less than `limit`.
pub fn chance_below(limit: i32, bound: i32) -> f64 {
    let steps = (limit.clamp(0, bound) * STEPS + bound - 1) / bound;
    f64::from(steps) / f64::from(STEPS)
}

/// The chance that it is exactly `face`.
pub fn chance_of(face: i32, bound: i32) -> f64 {
    chance_below(face + 1, bound) - chance_below(face, bound)
}

#[test]
fn a_roll_gives_what_scaling_each_step_does() {
    for bound in [-7, 0, 1, 3, 30, 132] {
        for (face, chance) in roll(bound).iter() {
            let steps = (0..STEPS).filter(|step| step * bound / STEPS == face).count();
            assert!((chance * 1e4 - steps as f64).abs() < 1e-6, "{face} of {bound}");
        }
    }
}
