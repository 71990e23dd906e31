//! A figure as a spoiler prints it: `74.9%`, `0.25`, `1/6`, `1 in 300`, `about 35%`.

use super::sampling::without_thousands_marks;
use crate::error::{Result, bail};
use crate::model::spelling::excerpt;
use crate::stats::Interval;

const HEDGES: [&str; 10] =
    ["about", "approximately", "approx.", "approx", "around", "roughly", "circa", "ca.", "~", "≈"];
/// How far out a hedged figure may be, as a share of itself.
const HEDGE: f64 = 0.1;

const MONTHS: [&str; 17] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "mär",
    "mrz", "mai", "okt", "dez",
];
pub const DATE: &str = "a spreadsheet has probably taken a fraction such as 1/6 for a date, so type it \
                        there as '1/6";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Published {
    pub value: f64,
    /// The values that would have been printed the same.
    pub rounding: Interval,
}

impl Published {
    pub fn parse(typed: &str) -> Result<Self> {
        let text = typed.trim().trim_start_matches('\'').to_lowercase().replace('⁄', "/");
        let hedged = HEDGES.iter().find_map(|hedge| text.strip_prefix(hedge));
        let Some(mut figure) = Self::plain(hedged.unwrap_or(&text).trim()) else {
            if is_date(&text) {
                bail!("`{}` is not a figure; {DATE}", excerpt(typed));
            }
            bail!(
                "`{}` is not a figure; write one like 74.9%, 0.749, 1/6 or 1 in 6",
                excerpt(typed)
            );
        };
        if hedged.is_some() && figure.rounding.half_width() < HEDGE * figure.value {
            figure.rounding = Interval::around(figure.value, HEDGE * figure.value);
        }
        Ok(figure)
    }

    fn plain(text: &str) -> Option<Self> {
        let percent = ["%", "percent", "per cent"].iter().find_map(|unit| text.strip_suffix(unit));
        let figure = if let Some(percent) = percent {
            let Self { value, rounding } = Self::decimal(percent)?;
            Self::rounded(value / 100.0, rounding.half_width() / 100.0)
        } else if let Some((part, whole)) = text.split_once('/') {
            Self::rounded(Self::count(part)?.value / Self::count(whole)?.value, 0.0)
        } else if let Some((part, whole)) = text.split_once(" in ").or(text.split_once(" out of "))
        {
            let (part, Self { value, rounding }) = (Self::count(part)?.value, Self::count(whole)?);
            let rounding = Interval { low: part / rounding.high, high: part / rounding.low };
            Self { value: part / value, rounding }
        } else {
            Self::decimal(text)?
        };
        Some(figure).filter(|figure| figure.value.is_finite() && figure.rounding.high.is_finite())
    }

    /// One side of a ratio, where `1,000` is a thousand.
    fn count(text: &str) -> Option<Self> {
        Self::decimal(&without_thousands_marks(text.trim()))
    }

    /// Digits with a decimal point or comma, good to half of the last one.
    fn decimal(text: &str) -> Option<Self> {
        let text = text.trim().replace(',', ".");
        let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let decimals = digits.split_once('.').map_or(0, |parts| parts.1.len());
        let last_place = i64::from(exponent.parse::<i32>().ok()?) - decimals as i64;
        let value = text.parse().ok().filter(|value| *value >= 0.0)?;
        Some(Self::rounded(value, format!("0.5e{last_place}").parse().ok()?))
    }

    fn rounded(value: f64, half_width: f64) -> Self {
        Self { value, rounding: Interval::around(value, half_width) }
    }
}

/// `6-Jan`, `06.01.2026`, `2026-01-06 00:00`, `1/6/26` and the like, in lower case.
fn is_date(text: &str) -> bool {
    let parts: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|p| !p.is_empty()).collect();
    let numbers =
        parts.iter().filter(|part| part.starts_with(|c: char| c.is_ascii_digit())).count();
    let has_month = parts.iter().any(|part| MONTHS.iter().any(|month| part.starts_with(month)));
    let has_marks = ['/', '-', '.'].iter().any(|&mark| text.matches(mark).count() >= 2);
    numbers >= 1 && has_month || numbers >= 2 && has_marks && !text.contains('%')
}

/// The same figure without the zeros that end its decimals, if it has any: `93%` for `93.00%`.
pub fn unpadded(text: &str) -> Option<String> {
    let number = text.trim_end_matches(['%', ' ']);
    let (whole, decimals) = number.split_once(['.', ','])?;
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let short = number.trim_end_matches('0').trim_end_matches(['.', ',']);
    (is_digits(whole) && !whole.is_empty() && is_digits(decimals) && decimals.ends_with('0'))
        .then(|| [short, &text[number.len()..]].concat())
}

#[test]
fn only_the_zeros_after_a_decimal_mark_are_padding() {
    let unpadded = ["93.00%", "90,0 %", "0.250", "90%", "9.05", "1 in 1,000"].map(unpadded);
    let expected = [Some("93%"), Some("90 %"), Some("0.25"), None, None, None];
    assert_eq!(unpadded.each_ref().map(Option::as_deref), expected);
}

#[test]
fn each_way_of_writing_a_figure_has_its_own_rounding() {
    for (text, value, half_width) in [
        ("45.3%", 0.453, 0.0005),
        ("45,3 %", 0.453, 0.0005),
        ("4.53E-01", 0.453, 0.0005),
        ("About 35%", 0.35, 0.035),
        ("~0.35", 0.35, 0.035),
        ("3/4", 0.75, 0.0),
        ("1 in 1,000", 0.001, 5e-7),
        ("6", 6.0, 0.5),
    ] {
        let figure = Published::parse(text).unwrap();
        assert!((figure.value - value).abs() < 1e-12, "{text}");
        assert!((figure.rounding.half_width() - half_width).abs() < 1e-12, "{text}");
    }
    for text in ["", "often", "1/0", "-3%", "nan", "inf", "6-Jan", "1 in 0"] {
        assert!(Published::parse(text).is_err(), "{text}");
    }
}
