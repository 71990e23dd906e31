//! MediaWiki: a sortable table whose caption says how it was made.

use super::grid::one_line;
use super::{Grid, Report, Value, View};

pub fn render(view: &View, report: &Report) -> String {
    let [title, version, command] =
        [&view.title, &report.version, &report.command()].map(|t| escape(t));
    let footer = escape(&view.footer.join(" "));
    let caption = format!(
        "{title}<br /><small>{footer} Made by spoil {version} with <code>{command}</code>.</small>"
    );
    let map = view.map.iter().map(|map| {
        let lines: Vec<_> = map.lines().map(escape).collect();
        format!("<pre>\n{}\n</pre>\n", lines.join("\n"))
    });
    map.chain(view.grids.iter().map(|grid| table(grid, &caption))).collect()
}

fn table(grid: &Grid, caption: &str) -> String {
    let header: Vec<_> = grid.header.iter().map(|name| escape(name)).collect();
    let mut text =
        format!("{{| class=\"wikitable sortable\"\n|+ {caption}\n|-\n! {}\n", header.join(" !! "));
    for row in &grid.rows {
        text += &format!("|-\n| {}\n", row.iter().map(cell).collect::<Vec<_>>().join(" || "));
    }
    text + "|}\n"
}

fn cell(value: &Value) -> String {
    let text = escape(&value.to_string());
    match value {
        // `1 in 300` and `none` would not sort by their text.
        Value::Figure(figure) => {
            format!("data-sort-value=\"{}\" | {text}", Value::real(figure.value))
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
    text.replace("''", "&#39;&#39;").replace("__", "&#95;&#95;").replace("://", "&#58;//")
}

#[test]
fn markup_is_escaped() {
    let escaped = escape("{{a}} ''b''\n|<c> man o' war");
    assert_eq!(
        escaped,
        "&#123;&#123;a&#125;&#125; &#39;&#39;b&#39;&#39; &#124;&lt;c&gt; man o' war"
    );
}
