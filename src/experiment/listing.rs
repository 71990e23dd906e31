//! `list`: a game's names, facts and keys.

use super::{cards, fact_sheets, groups};
use crate::error::{Result, bail};
use crate::games::{DataSet, GameName};
use crate::model::spelling::{excerpt, squash, suggestion};
use crate::model::{Action, Domain, FactTopic, Game};
use crate::question::phrase::Lexicon;
use crate::question::{Topic, WhatIf, action_named, keys_of};
use crate::report::{Grid, Value, View};
use std::sync::Arc;
use strum::VariantArray;

/// A key with more names than this is described by its first few.
const NAMES_SHOWN: usize = 32;

/// A topic as rows of data, and as people read it.
pub fn listing(
    (slug, what_if): (GameName, &WhatIf),
    topic: Option<Topic>,
    name: Option<&str>,
) -> Result<(Grid, View)> {
    let (game, changes) = what_if.only(slug)?;
    let (data, mut view) = match topic {
        Some(Topic::Rules) => rules(game.title(), &what_if.variants(slug)?.data(0)?, name)?,
        _ => of_game(slug, &game, topic, name)?,
    };
    view.footer.extend(changes);
    Ok((data, view))
}

/// All the rules, or those of one group or function.
fn rules(title: &str, data: &DataSet, name: Option<&str>) -> Result<(Grid, View)> {
    let all = data.rules();
    let is_asked = |text: &str| name.is_none_or(|name| squash(text).contains(&squash(name)));
    let asked = all.iter().filter(|rule| is_asked(&rule.name) || is_asked(&rule.function));
    let asked: Vec<_> = asked.collect();
    if let (Some(name), 0) = (name, asked.len()) {
        let nearest = suggestion(name, all.iter().flat_map(|rule| rule.name.split('.')));
        bail!("no rule of {title} has `{}` in its name{nearest}", excerpt(name));
    }
    let cells = |texts: &[&String]| texts.iter().map(|text| text.as_str().into()).collect();
    let rows = asked.iter().map(|it| {
        let meaning = if it.meaning.is_empty() { &it.remark } else { &it.meaning };
        cells(&[&it.name, &it.value, &it.function, meaning])
    });
    let groups = asked.chunk_by(|a, b| (&a.function, &a.remark) == (&b.function, &b.remark));
    let groups = groups.map(|group| {
        let rows = group.iter().map(|it| cells(&[&it.name, &it.value, &it.meaning]));
        let caption = [&*group[0].function, &group[0].remark].join(", ");
        Grid::new(["rule", "value", "meaning"], rows).captioned(caption.trim_matches([',', ' ']))
    });
    let mut view = View::new(format!("{title}: rules, by the game's function"), groups.collect());
    view.footer.push("Add --set RULE=VALUE to any question to change one.".to_owned());
    Ok((Grid::new(["rule", "value", "function", "meaning"], rows), view))
}

fn of_game(
    slug: GameName,
    game: &Arc<dyn Game>,
    topic: Option<Topic>,
    name: Option<&str>,
) -> Result<(Grid, View)> {
    let Some(topic) = topic else {
        let topics = Topic::VARIANTS.iter().filter_map(|&topic| {
            let has_rows =
                || of_game(slug, game, Some(topic), None).is_ok_and(|it| it.0.count() > 0);
            (topic == Topic::Rules || has_rows()).then(|| vec![<&str>::from(topic).into()])
        });
        return Ok(plain(
            format!("What can be listed for {}", game.title()),
            Grid::new(["topic"], topics),
        ));
    };
    let title = format!("{}: {}", game.title(), <&str>::from(topic));
    Ok(match (topic, name) {
        (Topic::Objects | Topic::Monsters, _) => cards::listing(game, topic, title, name)?,
        (Topic::Contents, _) => fact_sheets::listing(game, FactTopic::Contents, &title, name)?,
        (Topic::Prices, _) => fact_sheets::listing(game, FactTopic::Prices, &title, name)?,
        (Topic::Strength, _) => fact_sheets::listing(game, FactTopic::Strength, &title, name)?,
        (Topic::Fight, None) => actions(title, slug, game, &[action_named(game, None)?]),
        (Topic::Actions, Some(_)) => actions(title, slug, game, &[action_named(game, name)?]),
        (Topic::Actions, None) => actions(title, slug, game, &game.clone().actions()),
        (Topic::Groups, name) => groups::listing(title, game.catalog(), name)?,
        (_, None) => plain(title, names(game, topic)),
        (_, Some(_)) => {
            bail!("this topic cannot be listed by name; leave it out")
        }
    })
}

fn plain(title: String, grid: Grid) -> (Grid, View) {
    (grid.clone(), View::new(title, vec![grid]))
}

fn names(game: &Arc<dyn Game>, topic: Topic) -> Grid {
    fn grid<'n, const N: usize>(
        header: [&str; N],
        rows: impl Iterator<Item = [&'n str; N]>,
    ) -> Grid {
        Grid::new(header, rows.map(|row| row.map(Value::from).into()))
    }
    let all = game.catalog();
    match topic {
        Topic::Classes => grid(["name"], all.classes.iter().map(|(_, class)| [&*class.name])),
        Topic::Traps => grid(["name"], all.traps.iter().map(|(_, name)| [&**name])),
        Topic::Features => grid(["name"], all.features.iter().map(|(_, name)| [&**name])),
        Topic::Branches => grid(["name"], all.branches.iter().map(|(_, name)| [&**name])),
        Topic::Artifacts => {
            let rows =
                all.artifacts.iter().map(|(_, one)| [&*one.name, &all.objects[one.base].name]);
            grid(["name", "object"], rows)
        }
        Topic::Rooms => {
            let group = |group: Option<_>| group.map_or("", |group| &all.rooms[group].name);
            grid(
                ["name", "group"],
                all.rooms.iter().map(|(_, room)| [&*room.name, group(room.group)]),
            )
        }
        Topic::Levels => {
            let rows = all
                .levels
                .iter()
                .map(|(_, one)| [&*one.slug, &one.title, &all.branches[one.branch]]);
            grid(["slug", "title", "branch"], rows)
        }
        _ => grid(
            ["alias", "meaning"],
            all.aliases.iter().map(|alias| [&*alias.short, &alias.phrase]),
        ),
    }
}

fn actions(
    title: String,
    slug: GameName,
    game: &Arc<dyn Game>,
    actions: &[Action],
) -> (Grid, View) {
    let lexicon = Lexicon::new(game.catalog());
    let (mut data, mut view) = (Vec::new(), View::new(title, Vec::new()));
    for action in actions {
        let example = match game.clone().fight().is_some_and(|fight| fight.name == action.name) {
            true => format!("spoil fight {slug} {}", action.example),
            false => format!("spoil try {slug} {} {}", action.name, action.example),
        };
        let keys = keys_of(action, &lexicon).into_iter().map(|help| {
            ["key", help.key.0, &help.default, &allowed(&help.domain), help.key.1].map(Value::from)
        });
        let outcomes = action
            .outcomes
            .iter()
            .map(|one| ["outcome", one.name, "", "", one.meaning].map(Value::from));
        let (keys, outcomes): (Vec<_>, Vec<_>) = (keys.collect(), outcomes.collect());
        let about = ["action", action.name, "", example.trim(), action.summary].map(Value::from);
        let rows = [&about].into_iter().chain(&keys).chain(&outcomes);
        data.extend(rows.map(|row| [&[action.name.into()], &row[..]].concat()));
        let heading = format!("{}: {}", action.name.to_uppercase(), action.summary);
        view.grids.push(Grid::new([heading], [vec![about[3].clone()]]));
        let tables = [
            Grid::new(
                ["key", "default", "values", "meaning"],
                keys.iter().map(|row| row[1..].to_vec()),
            ),
            Grid::new(
                ["outcome", "meaning"],
                outcomes.iter().map(|row| vec![row[1].clone(), row[4].clone()]),
            ),
        ];
        view.grids.extend(tables.into_iter().filter(|grid| grid.count() > 0));
    }
    (Grid::new(["action", "kind", "name", "default", "values", "meaning"], data), view)
}

fn allowed(domain: &Domain) -> String {
    let some = |names: &[String]| match names.len() {
        ..=NAMES_SHOWN => names.join(", "),
        count => format!("{} and {} more", names[..3].join(", "), count - 3),
    };
    match domain {
        Domain::Numbers(range) => format!("{}..{}", range.start(), range.end()),
        Domain::Names(names) => some(names),
        Domain::Several(names) => format!("any of {}, joined by +", some(names)),
        Domain::Text => "text".to_owned(),
    }
}
