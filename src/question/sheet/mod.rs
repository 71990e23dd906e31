//! A CSV file as people and programs save it: any common separator, perhaps with a title, comments
//! and empty rows. What could be read in two ways is refused or warned of, by its line.

mod commas;
mod lines;
mod reader;

pub use commas::{OneNumber, is_zero_led};

use crate::error::{Result, bail};
use lines::SheetLine;
use reader::SheetReader;
use serde::Serialize;

/// What one kind of file has in its columns.
pub trait SheetColumns {
    /// The columns whose cells have a form of their own, unlike notes.
    fn names(&self) -> Vec<&'static str>;

    /// Columns of free text that the program also knows.
    fn notes(&self) -> &'static [&'static str];

    /// Whether a cell is plainly a value of its column.
    fn fits(&self, column: &str, cell: &str) -> bool;

    fn one_number(&self, columns: [&str; 2], cells: [&str; 2]) -> OneNumber;

    /// Checks the header, and may respell it. Known columns are already spelled as they are named.
    fn settle(&self, header: &mut [String]) -> Result<()>;
}

#[derive(Debug, Serialize)]
pub struct Sheet {
    /// A known column is spelled as the program spells it.
    pub header: Vec<String>,
    pub rows: Vec<SheetRow>,
    #[serde(skip)]
    pub header_line: usize,
    #[serde(skip)]
    pub warnings: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct SheetRow {
    /// Trimmed, and no more than the header has.
    cells: Vec<String>,
    /// Where it starts in the file, for messages. It is no part of a question.
    #[serde(skip)]
    pub line: usize,
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        let rows = self.rows.iter().map(|row| &row.cells);
        self.header == other.header && rows.eq(other.rows.iter().map(|row| &row.cells))
    }
}

impl SheetRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Sheet {
    pub fn parse(text: &str, columns: &dyn SheetColumns, most_rows: usize) -> Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        let reader = SheetReader::new(&text, columns)?;
        let mut sheet = Self {
            header: reader.spell(&reader.top),
            rows: Vec::new(),
            header_line: reader.top.number,
            warnings: Vec::new(),
        };
        let in_header = |error: crate::Error| error.within(format!("line {}", sheet.header_line));
        reader.settle(&mut sheet.header).map_err(in_header)?;
        let body = || reader.body(&text, &sheet.header);
        // A separator at the end of every row is a habit, and not a sign of a cut cell.
        let has_spare = |line: &SheetLine| line.fields.len() > reader.width;
        let is_habit = body().nth(1).is_some() && body().flatten().all(|line| has_spare(&line));
        for line in body() {
            let line = line?;
            if sheet.rows.len() == most_rows {
                bail!("line {}: the limit is {most_rows} rows; split the file", line.number);
            }
            let warning = reader.check(&line, &sheet.header, has_spare(&line), is_habit)?;
            sheet.warnings.extend(warning);
            sheet.rows.push(SheetRow { cells: line.cells, line: line.number });
        }
        Ok(sheet)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|column| column == name)
    }
}

#[cfg(test)]
mod tests {
    use crate::games::GameName;
    use crate::question::phrase::Lexicon;
    use crate::question::{CaseFile, action_named, keys_of};

    fn parse(text: &str) -> crate::error::Result<CaseFile> {
        let game = GameName::Rogue.game();
        let keys = keys_of(&action_named(&game, None)?, &Lexicon::new(game.catalog()));
        CaseFile::parse("a.csv".into(), text, &keys)
    }

    #[test]
    fn a_spreadsheets_habits_change_nothing() {
        let clean = parse("monster,hit_bonus\ntroll,1\nbat,\n").unwrap();
        for saved in [
            "My fights;\r\n;\r\nMonster;Hit Bonus;\r\ntroll;1;\r\n;;\r\n\r\nbat;;\r\n",
            "sep=\t\nMONSTER\thit-bonus\rtroll \t 1\rbat",
            "monster, hit_bonus\n# the first\n\"troll\", \"1\"\nMonster,hit_bonus\nbat\n",
            "```csv\nmonster|hit_bonus\n:---|---:\ntroll|1\nbat|\n=====\n```\n",
            "# monster,hit_bonus\ntroll,1\n#orc,2\nbat,NA",
            "# monster,hit_bonus,xl\nmonster,hit_bonus\ntroll,1,\nbat,,",
        ] {
            assert_eq!(parse(saved).unwrap(), clean, "{saved:?}");
        }
    }

    #[test]
    fn mistakes_name_their_line() {
        for (text, start) in [
            ("monster\r\n\r\n\r\ntroll,1\r\n", "a.csv: line 4: `1` is under no"),
            ("monster,Monster\n", "a.csv: line 1: there are two columns"),
            ("monster,notes\n\nbat,\"a\n\nb\"\n\nbat,c,d\n", "a.csv: line 7: `d` is under no"),
        ] {
            let problem = parse(text).unwrap_err().to_string();
            assert!(problem.starts_with(start), "{problem}");
        }
    }
}
