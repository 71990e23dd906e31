//! The comments that explain a TOML file's entries.

use super::{Entry, Layer, PathStep};

/// One file as each of several layers has it. An entry is explained by the first that has it.
pub struct Comments<'l>(Vec<(Vec<&'l str>, Entry)>);

/// What is written about one entry, each line without its `#`.
#[derive(Default)]
pub struct Comment<'l> {
    pub above: Vec<&'l str>,
    pub beside: Option<&'l str>,
    /// The line that opens its paragraph.
    pub topic: Option<&'l str>,
    /// Whether it is on its table's own line, so that these are the table's.
    pub is_shared: bool,
}

/// The lines of comment that a file opens with.
pub fn opening_comment(text: &str) -> String {
    text.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect()
}

impl<'l> Comments<'l> {
    pub fn new(layers: &[&'l Layer], name: &str) -> Self {
        let own = |layer: &&'l Layer| {
            Some((layer.text(name)?.lines().collect(), layer.file(name).ok()??))
        };
        Self(layers.iter().filter_map(own).collect())
    }

    pub fn on(&self, steps: &[PathStep]) -> Comment<'l> {
        let comment = self.0.iter().find_map(|(lines, tree)| {
            let (line, outer) = (tree.at(steps)?.line, steps.split_last()?.1);
            let (own, before) = lines.get(..line)?.split_last()?;
            let start =
                before.iter().rposition(|line| line.is_empty()).map_or(line - 1, |at| at + 1);
            let paragraph = &before[start..];
            let run =
                paragraph.iter().rposition(|line| !line.starts_with('#')).map_or(0, |at| at + 1);
            let is_shared = !outer.is_empty() && tree.at(outer)?.line == line;
            Some(Comment {
                above: paragraph[run..].iter().map(|line| &line[1..]).collect(),
                beside: trailing(own),
                topic: paragraph.first().and_then(|line| line.strip_prefix('#')),
                is_shared,
            })
        });
        comment.unwrap_or_default()
    }
}

/// What follows a `#` that is in no quotation marks.
fn trailing(line: &str) -> Option<&str> {
    let mut marks = line.match_indices(" # ").map(|found| found.0);
    marks.find(|&at| line[..at].matches('"').count().is_multiple_of(2)).map(|at| &line[at + 2..])
}
