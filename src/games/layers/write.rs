//! A tree of entries as the text of a file, which is read back as the same tree.

use super::entry::Node;
use super::{Comments, Entry, PathStep};
use std::fmt::{self, Write};

/// A list is wrapped at this column.
const WIDTH: usize = 100;

impl Entry {
    /// A table of rows, whose names go under the first of `columns`.
    pub fn to_csv(&self, columns: &[&str]) -> String {
        let mut out = csv::Writer::from_writer(Vec::new());
        let rows = self.fields().iter().map(|(name, row)| {
            let cells = columns[1..].iter().map(|it| row.field(it).and_then(Self::as_text));
            [&**name].into_iter().chain(cells.map(Option::unwrap_or_default)).collect()
        });
        for row in [columns.to_vec()].into_iter().chain(rows) {
            out.write_record(row).expect("every row has a cell for each column");
        }
        String::from_utf8_lossy(&out.into_inner().expect("it is written to memory")).into_owned()
    }

    pub fn to_toml(&self, comments: &Comments) -> String {
        let mut out = String::new();
        self.write_table(&mut out, "", &[], comments);
        out
    }

    /// Its values, and then each table within it under its own header.
    fn write_table(&self, out: &mut String, header: &str, steps: &[PathStep], comments: &Comments) {
        let (tables, values): (Vec<_>, Vec<_>) =
            self.fields().iter().partition(|it| it.1.is_table());
        let step = |key: &std::sync::Arc<str>| [steps, &[PathStep::Key(key.clone())]].concat();
        let mut line = |gap: &str, text: &str, steps: &[PathStep]| {
            let comment = Some(comments.on(steps)).filter(|it| !it.is_shared).unwrap_or_default();
            let above: String = comment.above.iter().map(|line| format!("#{line}\n")).collect();
            let beside = comment.beside.map_or(String::new(), |beside| format!(" #{beside}"));
            let (first, rest) = text.split_at(text.find("[\n").map_or(text.len(), |at| at + 1));
            let (early, late) = if text.ends_with(']') { (&*beside, "") } else { ("", &*beside) };
            out.extend([gap, &above, first, early, rest, late, "\n"]);
        };
        let is_explained = || comments.on(steps).beside.is_some();
        if !header.is_empty() && (!values.is_empty() || tables.is_empty() || is_explained()) {
            line("\n", &format!("[{header}]"), steps);
        }
        for (key, value) in values {
            line(
                "",
                &format!("{} = {}", TomlKey(key), value.wrapped(0, key.len() + 3)),
                &step(key),
            );
        }
        for (key, table) in tables {
            let dot = if header.is_empty() { "" } else { "." };
            table.write_table(out, &format!("{header}{dot}{}", TomlKey(key)), &step(key), comments);
        }
    }

    /// A value that starts at `column`, with a list that is too long spread over lines.
    fn wrapped(&self, indent: usize, column: usize) -> String {
        let whole = self.to_string();
        let list = match &self.contents {
            Node::List(list) if column + whole.len() > WIDTH => list,
            Node::Text(text) if text.contains('\n') && !text.contains(['"', '\\']) => {
                return format!("\"\"\"\n{text}\"\"\"");
            }
            _ => return whole,
        };
        let (mut out, mut column) = ("[".to_owned(), WIDTH);
        for entry in list {
            let text = entry.wrapped(indent + 2, indent + 2);
            if column + text.len() + 2 > WIDTH || entry.as_text().is_none() {
                column = indent + 1;
                out += &format!("\n{:column$}", "");
            }
            column += text.len() + 2;
            out += &format!(" {text},");
        }
        format!("{out}\n{:indent$}]", "")
    }
}

/// As TOML on one line.
impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.contents {
            Node::Text(text) => {
                let is_number = text.parse::<i32>().is_ok_and(|n| n.to_string() == **text);
                let is_bare = is_number || ["true", "false"].contains(&&**text);
                if is_bare { out.write_str(text) } else { quoted(text, out) }
            }
            Node::List(list) => {
                write!(out, "[{}]", Vec::from_iter(list.iter().map(Self::to_string)).join(", "))
            }
            Node::Table(fields) => {
                let fields =
                    fields.iter().map(|(key, value)| format!("{} = {value}", TomlKey(key)));
                write!(out, "{{ {} }}", Vec::from_iter(fields).join(", "))
            }
        }
    }
}

struct TomlKey<'k>(&'k str);

impl fmt::Display for TomlKey<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let is_bare = !self.0.is_empty() && self.0.chars().all(is_plain);
        if is_bare { out.write_str(self.0) } else { quoted(self.0, out) }
    }
}

/// JSON's escapes are also TOML's.
fn quoted(text: &str, out: &mut dyn Write) -> fmt::Result {
    write!(out, "{}", serde_json::Value::from(text))
}
