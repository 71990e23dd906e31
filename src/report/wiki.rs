//! MediaWiki: a sortable table whose caption says how it was made.

use super::grid::one_line;
use super::links::{is_magic, is_mailbox, is_scheme, is_www, replace_after};
use super::{Grid, Report, Value, View};
use std::io::{self, Write};

pub fn write(view: &View, report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let [title, version, command] =
        [&view.title, &report.version, &report.command()].map(|t| escape(t));
    let footer = escape(&view.footer.join(" "));
    let method = format!(
        "<br /><small>{footer} Made by spoil {version} with <code>{command}</code>.</small>"
    );
    if let Some(map) = &view.map {
        writeln!(out, "<pre>\n{}\n</pre>", map.lines().map(escape).collect::<Vec<_>>().join("\n"))?;
    }
    view.grids.iter().try_for_each(|grid| {
        let part =
            grid.caption.as_ref().map_or(String::new(), |part| format!(". {}", escape(part)));
        table(grid, &format!("{title}{part}{method}"), out)
    })
}

fn table(grid: &Grid, caption: &str, out: &mut dyn Write) -> io::Result<()> {
    let header: Vec<_> = grid.header.iter().map(|name| escape(name)).collect();
    writeln!(out, "{{| class=\"wikitable sortable\"\n|+ {caption}\n|-\n! {}", header.join(" !! "))?;
    for row in grid.rows() {
        writeln!(out, "|-\n| {}", row.iter().map(cell).collect::<Vec<_>>().join(" || "))?;
    }
    writeln!(out, "|}}")
}

fn cell(value: &Value) -> String {
    let text = escape(&value.to_string());
    match value {
        // `1 in 300` and `none` would not sort by their text.
        Value::Worded(worded) => {
            format!("data-sort-value=\"{}\" | {text}", Value::real(worded.value))
        }
        _ => text,
    }
}

/// Text that stays text, with a character reference for each character that could start markup.
fn escape(text: &str) -> String {
    let reference = |letter: char| match letter {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '[' | ']' | '{' | '}' | '|' | '!' | '~' => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    let text: String = one_line(text).chars().map(reference).collect();
    let text =
        text.replace("''", "&#39;&#39;").replace("__", "&#95;&#95;").replace("://", "&#58;//");
    let text = replace_after(&text, ':', "&#58;", is_scheme);
    let text = replace_after(&text, ' ', "<nowiki /> ", is_magic);
    replace_after(&replace_after(&text, '.', "&#46;", is_www), '@', "&#64;", is_mailbox)
}

#[test]
fn markup_is_escaped() {
    let escaped = escape("{{a}} ''b''\n|<c> man o' war");
    assert_eq!(
        escaped,
        "&#123;&#123;a&#125;&#125; &#39;&#39;b&#39;&#39; &#124;&lt;c&gt; man o' war"
    );
}
