//! Numbers for people, with only the digits that the sample supports.

use crate::stats::Estimate;

/// A chance below this is written `1 in N`.
const RARE: f64 = 0.005;

pub fn thousands(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1_000), number % 1_000),
    }
}

/// `1 fight`, `2,000 fights`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

pub fn chance_for_people(estimate: Estimate) -> String {
    match estimate {
        Estimate { trials: 0, .. } => "no trials".to_owned(),
        Estimate { hits: 0, .. } => "none".to_owned(),
        Estimate { hits, trials, .. } if hits == trials => "100%".to_owned(),
        _ => chance(estimate.chance(), estimate.interval().half_width()),
    }
}

/// The 95% interval of a chance.
pub fn interval_for_people(estimate: Estimate) -> String {
    let interval = estimate.interval();
    let end = |value| chance(value, interval.half_width() / 2.0);
    match estimate {
        Estimate { trials: 0, .. } => String::new(),
        Estimate { hits: 0, .. } => format!("below {}", end(interval.high)),
        Estimate { hits, trials, .. } if hits == trials => format!("above {}", end(interval.low)),
        _ if interval.high < RARE => {
            format!("{} to {}", end(interval.high), end(interval.low).trim_start_matches("1 in "))
        }
        _ => {
            let end = |value| percent(value, interval.half_width() / 2.0);
            format!("{} to {}", end(interval.low), end(interval.high))
        }
    }
}

pub fn mean_for_people(estimate: Estimate) -> String {
    match estimate.trials {
        0 => String::new(),
        _ => rounded(estimate.mean, estimate.mean_interval().half_width()),
    }
}

pub fn mean_interval_for_people(estimate: Estimate) -> String {
    let interval = estimate.mean_interval();
    let end = |value: f64| rounded(value.max(0.0), interval.half_width() / 2.0);
    let varied = estimate.sd > 0.0;
    if varied { format!("{} to {}", end(interval.low), end(interval.high)) } else { String::new() }
}

fn chance(value: f64, error: f64) -> String {
    if value >= RARE {
        return percent(value, error);
    }
    let odds = 1.0 / value;
    // Never fewer than two digits, which could move a bound by a third.
    format!("1 in {}", rounded(odds, odds * (error / value).min(0.1)))
}

fn percent(value: f64, error: f64) -> String {
    // Enough digits that what is not certain does not round to 100% or 0%.
    let error = error.min(1.0 - value).min(value).min(0.03);
    format!("{}%", rounded(100.0 * value, 100.0 * error))
}

/// `value` to the decimal place in which `error` has its first digit.
fn rounded(value: f64, error: f64) -> String {
    let exponent = format!("{error:e}").split('e').nth(1).and_then(|power| power.parse().ok());
    match exponent.filter(|_| error > 0.0).unwrap_or(0i32) {
        place @ ..0 => format!("{value:.*}", place.unsigned_abs() as usize),
        place => {
            let unit = 10u64.pow(place.min(18) as u32);
            let unit = if value < unit as f64 { 1 } else { unit };
            thousands((value / unit as f64).round() as u64 * unit)
        }
    }
}

#[test]
fn digits_follow_the_sample() {
    let written = |hits, trials| chance_for_people(Estimate::of_event(trials, hits));
    assert_eq!(written(162, 1_000), "16%");
    assert_eq!(written(16_234, 100_000), "16.2%");
    assert_eq!(written(1_623_456, 10_000_000), "16.23%");
    assert_eq!(written(81, 1_000_000), "1 in 12,000");
    assert_eq!(written(3, 1_000), "1 in 330");
    assert_eq!(written(999_999, 1_000_000), "99.9999%");
    assert_eq!(written(0, 1_000), "none");
    assert_eq!(interval_for_people(Estimate::of_event(100_000, 0)), "below 1 in 26,000");
}
