//! A claims file: published figures, each with the question that measures it.

use super::sheet::Sheet;
use super::{Published, Trials, read_text};
use crate::error::{Error, Result, bail};
use crate::model::spelling::excerpt;
use crate::stats::{Figure, Measure};
use serde::{Deserialize, Serialize};
use std::path::Path;

const COLUMNS: [&str; 5] = ["question", "published", "sample", "measure", "source"];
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

/// Each claim in a file, after the words that name its place there.
pub fn read(path: &Path) -> Result<Vec<(String, Claim)>> {
    parse(&path.display().to_string(), &read_text(path, MOST_MEGABYTES)?)
}

pub fn parse(name: &str, text: &str) -> Result<Vec<(String, Claim)>> {
    let sheet = Sheet::parse(text, &COLUMNS, MOST_CLAIMS).map_err(|error| error.within(name))?;
    let columns = COLUMNS.map(|column| sheet.column(column));
    if let Some(missing) = columns[..2].iter().position(Option::is_none) {
        let all = COLUMNS.join(", ");
        bail!("{name}: the header has no `{}` column; the columns are {all}", COLUMNS[missing]);
    }
    if sheet.rows.is_empty() {
        bail!("{name}: there are no claims under the header; add a row for each");
    }
    let claims = sheet.rows.iter().map(|row| {
        let place = format!("{name}: line {}", row.line);
        let claim = claim(columns.map(|column| column.map_or("", |column| row.cell(column))));
        claim.map_err(|error| error.within(&place)).map(|claim| (place, claim))
    });
    claims.collect()
}

fn claim([question, published, sample, measure, source]: [&str; 5]) -> Result<Claim> {
    let measure = match measure.to_lowercase().as_str() {
        "" | "chance" => Measure::Chance,
        "mean" | "average" => Measure::Mean,
        _ => bail!("column `measure`: `{}` must be chance or mean", excerpt(measure)),
    };
    let unknown = ["", "-", "–", "—", "n/a", "na", "none"].contains(&&*sample.to_lowercase());
    let refuse = |why| Error::new(format!("column `sample`: `{}`: {why}", excerpt(sample)));
    let sample = (!unknown).then(|| sample.parse()).transpose().map_err(refuse)?;
    let [question, published, source] = [question, published, source].map(str::to_owned);
    let claim = Claim { question, published, sample, measure, source };
    claim.figure().map_err(|error| error.within("column `published`"))?;
    Ok(claim)
}
