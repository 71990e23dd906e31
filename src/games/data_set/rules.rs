//! The numbers and choices in a game's rules, with what its files say of each.

use super::{DataSet, stem};
use crate::games::layers::{Comments, Entry, PathStep, Trail};

/// The files in which each group of rules names the game's function in a comment.
const FILES: [&str; 5] =
    ["rules.toml", "rooms.toml", "details.toml", "melee.toml", "everyday.toml"];
/// The rest of this file is what rooms hold.
const ROOM_RULES: (&str, &str) = ("rooms.toml", "chains");

pub struct Rule {
    /// As `--set` takes it.
    pub name: String,
    pub value: String,
    pub function: String,
    /// What is said of its whole group, and of it alone.
    pub remark: String,
    pub meaning: String,
}

impl DataSet {
    pub fn rules(&self) -> Vec<Rule> {
        let (layers, mut rules) = (Vec::from_iter(&self.built_in.0), Vec::new());
        for file in FILES.iter().filter_map(|name| self.files.iter().find(|it| it.name == *name)) {
            let comments = Comments::new(&layers, &file.name);
            file.tree.walk(Trail::default(), &mut |trail, table| {
                let group = trail.names.first().filter(|_| file.name == ROOM_RULES.0);
                if group.is_some_and(|group| **group != *ROOM_RULES.1) || self.lists_things(table) {
                    return false;
                }
                // A table in a list is named by its first field.
                let first = usize::from(matches!(trail.steps.last(), Some(PathStep::Index(_))));
                for (key, entry) in table.fields().iter().skip(first) {
                    let trail = trail.to(PathStep::Key(key.clone()), entry);
                    rules.extend(
                        entry.as_text().map(|value| rule(&file.name, &trail, value, &comments)),
                    );
                }
                true
            });
        }
        rules
    }

    /// Whether a table's keys are objects, species or heroes, so that it holds facts and not rules.
    fn lists_things(&self, table: &Entry) -> bool {
        let is_thing = |key: &str| self.tables().any(|file| file.tree.field(key).is_some());
        table.fields().len() > 1 && table.fields().iter().all(|field| is_thing(&field.0))
    }
}

/// A group's comment is `function: remark`, beside its header or else at the top of its paragraph.
fn rule(file: &str, Trail { steps, names }: &Trail, value: &str, comments: &Comments) -> Rule {
    let own = comments.on(steps);
    let header = (1..steps.len()).find_map(|depth| comments.on(&steps[..depth]).beside);
    let heading = header.or(own.topic).unwrap_or_default();
    let (function, remark) = heading.split_once(':').unwrap_or((heading, ""));
    // Of a table on one line, the comment above is for the field that it quotes.
    let is_own = |line: &&str| !own.is_shared || line.contains(&format!("\"{value}\""));
    let lines =
        own.above.iter().copied().filter(|&line| line != heading).chain(own.beside).filter(is_own);
    let lines: Vec<_> = lines.map(str::trim).collect();
    let group = if names.len() == 1 { format!("{}.", stem(file)) } else { String::new() };
    Rule {
        name: group + &names.join("."),
        value: value.to_owned(),
        function: function.trim().to_owned(),
        remark: remark.trim().to_owned(),
        meaning: lines.join(" "),
    }
}
