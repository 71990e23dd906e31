//! Markdown, as GitHub reads it.

use super::grid::one_line;
use super::{Grid, Report, View};

pub fn render(view: &View, report: &Report) -> String {
    let mut blocks = vec![format!("**{}**", escape(view.title.trim()))];
    blocks.extend(view.map.as_ref().map(|map| format!("~~~~\n{}\n~~~~", map.trim_end())));
    blocks.extend(view.grids.iter().map(table));
    let made =
        format!("Made by spoil {} with {}.", escape(&report.version), code(&report.command()));
    blocks.push(view.footer.iter().map(|line| escape(line) + "\n").chain([made]).collect());
    blocks.join("\n\n") + "\n"
}

fn table(grid: &Grid) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let rule = |column| if grid.is_numeric(column) { "---:" } else { "---" }.to_owned();
    let mut lines = vec![
        line(grid.header.iter().map(|name| escape(name)).collect()),
        line((0..grid.header.len()).map(rule).collect()),
    ];
    let cells =
        |row: &Vec<_>| row.iter().map(|cell: &super::Value| escape(&cell.to_string())).collect();
    lines.extend(grid.rows.iter().map(cells).map(line));
    lines.join("\n")
}

/// Text that stays text within a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in one_line(text).chars() {
        match letter {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                escaped.extend(['\\', letter])
            }
            _ => escaped.push(letter),
        }
    }
    escaped.replace("://", "\\://")
}

/// A code span, unless the text could close it or be taken for HTML by a careless reader.
fn code(text: &str) -> String {
    if text.contains(['`', '<']) { escape(text) } else { format!("`{}`", one_line(text)) }
}

#[test]
fn markup_is_escaped() {
    assert_eq!(escape("a|b\n<i>*c*</i> [x](y)"), r"a\|b &lt;i&gt;\*c\*&lt;/i&gt; \[x\](y)");
}
