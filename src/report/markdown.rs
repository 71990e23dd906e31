//! Markdown, as GitHub reads it.

use super::grid::one_line;
use super::links::{is_mailbox, is_www, replace_after};
use super::{Grid, Report, View};
use std::io::{self, Write};

pub fn write(view: &View, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "**{}**\n", escape(view.title.trim()))?;
    if let Some(map) = &view.map {
        writeln!(out, "~~~~\n{}\n~~~~\n", map.trim_end())?;
    }
    view.grids.iter().try_for_each(|grid| table(grid, out))?;
    view.footer.iter().try_for_each(|line| writeln!(out, "{}", escape(line)))?;
    writeln!(out, "Made by spoil {} with {}.", escape(&report.version), code(&report.command()))
}

fn table(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    if let Some(caption) = &grid.caption {
        writeln!(out, "{}:\n", escape(caption))?;
    }
    let mut line = |cells: Vec<String>| writeln!(out, "| {} |", cells.join(" | "));
    let mut rules = vec!["---:".to_owned(); grid.header.len()];
    for row in grid.rows() {
        let texts = rules.iter_mut().zip(row).filter(|(_, cell)| !cell.is_numeric());
        texts.for_each(|(rule, _)| rule.truncate(3));
    }
    line(grid.header.iter().map(|name| escape(name)).collect())?;
    line(rules)?;
    for row in grid.rows() {
        line(row.iter().map(|cell| escape(&cell.to_string())).collect())?;
    }
    writeln!(out)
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
    // GitHub finds e-mail addresses after it has undone escapes, so a comment must part them.
    let escaped = replace_after(&escaped, '@', "<!---->@", is_mailbox);
    replace_after(&escaped.replace("://", "\\://"), '.', "\\.", is_www)
}

/// A code span, unless the text could close it or be taken for HTML by a careless reader.
fn code(text: &str) -> String {
    if text.contains(['`', '<']) { escape(text) } else { format!("`{}`", one_line(text)) }
}

#[test]
fn markup_is_escaped() {
    assert_eq!(escape("a|b\n<i>*c*</i> [x](y)"), r"a\|b &lt;i&gt;\*c\*&lt;/i&gt; \[x\](y)");
}
