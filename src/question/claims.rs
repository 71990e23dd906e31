//! A claims file: published figures, each with the question that measures it.

use super::grammar::Verb;
use super::published::DATE;
use super::sheet::{OneNumber, Sheet, SheetColumns, is_zero_led};
use super::{Inputs, Published, Trials};
use crate::error::{Error, Result, bail};
use crate::games::GameName;
use crate::model::spelling::{excerpt, squash};
use crate::stats::{Figure, Measure};
use serde::{Deserialize, Serialize};
use std::path::Path;

const COLUMNS: [&str; 5] = ["question", "published", "sample", "measure", "source"];
/// Headings that may have been meant for `sample`, without their marks.
const LIKE_SAMPLE: [&str; 8] =
    ["n", "size", "count", "trials", "runs", "games", "fights", "observations"];
/// The days from 2000 to 2060, as a spreadsheet numbers them.
const DAY_NUMBERS: std::ops::Range<u32> = 36_526..58_440;
const MOST_CLAIMS: usize = 10_000;
const MOST_MEGABYTES: u64 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    /// In the command line's words.
    pub question: String,
    pub published: String,
    pub sample: Option<Trials>,
    pub measure: Measure,
    pub source: String,
}

impl Claim {
    pub fn figure(&self) -> Result<Figure> {
        let Published { value, rounding } = Published::parse(&self.published)?;
        let published = excerpt(&self.published);
        if self.measure == Measure::Chance && value > 1.0 {
            if self.published.parse().is_ok_and(|day| DAY_NUMBERS.contains(&day)) {
                bail!("`{published}` is too large for a chance; {DATE}");
            }
            bail!("`{published}` is too large for a chance; add %, or put `mean` under `measure`");
        }
        if self.measure == Measure::Mean && may_be_thousands(&self.published) {
            let (decimal, whole) = (published.replace(',', "."), published.replace(',', ""));
            bail!("`{published}` could be {decimal} or {whole}; write one of those");
        }
        // A bare 0 or 1 means never or always, not "to the nearest whole chance".
        let certain = self.measure == Measure::Chance && ["0", "1"].contains(&&*self.published);
        let rounding = if certain { crate::stats::Interval::around(value, 0.0) } else { rounding };
        Ok(Figure { measure: self.measure, value, rounding, sample: self.sample.map(|n| n.0) })
    }
}

fn may_be_thousands(text: &str) -> bool {
    text.split_once(',').is_some_and(|(whole, rest)| {
        rest.len() == 3 && rest.parse::<u16>().is_ok() && whole.parse::<u16>().is_ok_and(|n| n > 0)
    })
}

/// A claim as its row has it, before its question says whether it is of a chance or of an amount.
pub struct Draft {
    /// The file and the line.
    pub place: String,
    pub claim: Claim,
    has_measure: bool,
}

impl Draft {
    /// Of an amount such as `rounds`, a figure with no measure is the mean if no chance could be it.
    pub fn settle(self, is_amount: bool, inputs: &mut Inputs) -> Result<Claim> {
        let Self { place, mut claim, has_measure } = self;
        if is_amount && !has_measure && claim.figure().is_ok() {
            let warning = "the outcome is an amount, but with no `measure` this tests the chance \
                           that it is not zero; put `chance` or `mean` there";
            inputs.warn(&place, &[warning.to_owned()]);
        } else if is_amount && !has_measure && !claim.published.contains('%') {
            claim.measure = Measure::Mean;
        }
        claim.figure().map_err(|error| error.within("column `published`").within(place))?;
        Ok(claim)
    }
}

pub fn read(path: &Path, inputs: &mut Inputs) -> Result<Vec<Draft>> {
    parse(&path.display().to_string(), &inputs.read(path, MOST_MEGABYTES)?, inputs)
}

pub fn parse(name: &str, text: &str, inputs: &mut Inputs) -> Result<Vec<Draft>> {
    let sheet =
        Sheet::parse(text, &ClaimColumns, MOST_CLAIMS).map_err(|error| error.within(name))?;
    if sheet.rows.is_empty() {
        bail!("{name}: there are no claims under the header; add a row for each");
    }
    inputs.warn(name, &ignored_columns(&sheet));
    inputs.warn(name, &sheet.warnings);
    let columns = COLUMNS.map(|column| sheet.column(column));
    let drafts = sheet.rows.iter().map(|row| {
        let place = format!("{name}: line {}", row.line);
        let cells = columns.map(|column| column.map_or("", |column| row.cell(column)));
        let claim = claim(cells).map_err(|error| error.within(&place))?;
        Ok(Draft { place, claim, has_measure: !cells[3].is_empty() })
    });
    drafts.collect()
}

fn measure(text: &str) -> Option<Measure> {
    match text.to_lowercase().as_str() {
        "" | "chance" => Some(Measure::Chance),
        "mean" | "average" => Some(Measure::Mean),
        _ => None,
    }
}

fn claim([question, published, sample, measured, source]: [&str; 5]) -> Result<Claim> {
    let Some(measure) = measure(measured) else {
        bail!("column `measure`: `{}` must be chance or mean", excerpt(measured));
    };
    let unknown = ["", "-", "–", "—", "n/a", "na", "none"].contains(&&*sample.to_lowercase());
    let refuse = |why| Error::new(format!("column `sample`: `{}`: {why}", excerpt(sample)));
    let sample = (!unknown).then(|| sample.parse()).transpose().map_err(refuse)?;
    Published::parse(published).map_err(|error| error.within("column `published`"))?;
    let [question, published, source] = [question, published, source].map(str::to_owned);
    Ok(Claim { question, published, sample, measure, source })
}

/// Warns of each column that is ignored, but looks like a missing one that could change a verdict.
fn ignored_columns(sheet: &Sheet) -> Vec<String> {
    let ignored =
        sheet.header.iter().enumerate().filter(|(_, heading)| !COLUMNS.contains(&&***heading));
    let warnings = ignored.filter_map(|(column, heading)| {
        let name = squash(heading);
        let is_sample =
            LIKE_SAMPLE.iter().any(|like| name == *like || like.len() > 4 && name.ends_with(like))
                || name.contains("sample")
                || strsim::damerau_levenshtein(&name, "sample") <= 1;
        let is_measure =
            sheet.rows.iter().any(|row| measure(row.cell(column)) == Some(Measure::Mean));
        let meant = [("sample", is_sample), ("measure", is_measure)];
        let (meant, _) =
            meant.into_iter().find(|(meant, is)| *is && sheet.column(meant).is_none())?;
        let (line, heading) = (sheet.header_line, excerpt(heading));
        Some(format!(
            "line {line}: the column `{heading}` is ignored; if it is `{meant}`, name it so"
        ))
    });
    warnings.collect()
}

struct ClaimColumns;

impl SheetColumns for ClaimColumns {
    fn names(&self) -> Vec<&'static str> {
        COLUMNS[..4].into()
    }

    fn notes(&self) -> &'static [&'static str] {
        &COLUMNS[4..]
    }

    fn fits(&self, column: &str, cell: &str) -> bool {
        let mut words =
            cell.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("spoil"));
        let mut next = || words.next().unwrap_or_default();
        column == "question" && next().parse::<Verb>().is_ok() && next().parse::<GameName>().is_ok()
    }

    fn one_number(&self, [column, _]: [&str; 2], [left, right]: [&str; 2]) -> OneNumber {
        let joined = format!("{left},{right}");
        let (is_whole, is_round) = (left.parse::<u16>().is_ok(), right.ends_with('0'));
        let is_figure = || Published::parse(&joined).is_ok();
        match column {
            "question" if is_zero_led(right) => OneNumber::Likely,
            "sample" if joined.parse::<Trials>().is_ok() => OneNumber::Possible,
            // A decimal comma. Never and always may well have a round sample.
            "published" if is_whole && (right.ends_with('%') || left == "0" && !is_round) => {
                OneNumber::Likely
            }
            "published" if is_whole && (right.len() <= 3 || is_zero_led(right)) => {
                OneNumber::Possible
            }
            // A count, and then the sample that it was counted in.
            "published"
                if left.strip_suffix(right).is_some_and(|count| count.ends_with(['/', ' '])) =>
            {
                OneNumber::No
            }
            // A thousands mark in a ratio.
            "published" if right.len() == 3 && !left.contains('.') && is_figure() => {
                let is_certain = Published::parse(left).is_ok_and(|figure| figure.value == 1.0);
                if is_certain { OneNumber::Likely } else { OneNumber::Possible }
            }
            _ => OneNumber::No,
        }
    }

    fn settle(&self, header: &mut [String]) -> Result<()> {
        let has = |header: &[String], name| header.iter().any(|heading| heading == name);
        if let Some(missing) = COLUMNS[..2].iter().find(|name| !has(header, **name)) {
            bail!("the header has no `{missing}` column; the columns are {}", COLUMNS.join(", "));
        }
        let is_sample = |heading: &&mut String| {
            squash(heading).starts_with("samplesize") || squash(heading) == "samples"
        };
        if !has(header, "sample")
            && let Some(heading) = header.iter_mut().find(is_sample)
        {
            "sample".clone_into(heading);
        }
        Ok(())
    }
}
