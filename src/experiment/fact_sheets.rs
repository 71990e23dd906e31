//! `list` of a game's own tables, and `--columns` on any list.

use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{FactSheet, FactTopic, Game};
use crate::report::{Grid, Value, View};
use std::sync::Arc;

/// A column of plain numbers is named for its fact, with this between the words.
const JOINT: char = '_';

/// `title` names the game and the topic, and `names` is a list with commas.
pub fn listing(
    game: &Arc<dyn Game>,
    topic: FactTopic,
    title: &str,
    names: Option<&str>,
) -> Result<(Grid, View)> {
    let names = names.into_iter().flat_map(|names| names.split(',')).map(str::trim);
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    let Some(sheet) = game.clone().fact_sheet(topic, &names) else {
        bail!("there is no table for {title}; leave the topic out to see those that there are");
    };
    let FactSheet { title, header, rows, shown, notes } = sheet?;
    let data = Grid::new(header, rows.iter().map(|row| row.iter().map(|it| cell(it)).collect()));
    let is_shown = |name: &str| shown.is_empty() || data.count() == 1 || shown.contains(&name);
    let columns: Vec<_> = (0..data.header.len()).filter(|&at| is_shown(&data.header[at])).collect();
    let mut view =
        View::new(format!("{}: {title}", game.title()), vec![for_people(&data, &columns)]);
    view.footer.extend(notes.iter().map(|&note| note.to_owned()));
    if columns.len() < data.header.len() {
        view.footer.push("Add one name for all of its facts, or --columns all.".to_owned());
    }
    Ok((data, view))
}

fn cell(text: &str) -> Value {
    let real = || text.parse().ok().filter(|real: &f64| real.is_finite()).map(Value::Real);
    let number = text.parse().ok().map(Value::Integer).or_else(real);
    number.filter(|number| number.to_string() == text).unwrap_or_else(|| text.into())
}

/// A list with only the columns that are named, in that order. Data keeps their plain numbers too.
pub fn with_columns((data, mut view): (Grid, View), typed: &[String]) -> Result<(Grid, View)> {
    if typed.is_empty() {
        return Ok((data, view));
    }
    let all = || data.header.iter().map(String::as_str).zip(0..);
    let mut columns = Vec::new();
    for name in typed {
        if name.trim().eq_ignore_ascii_case("all") {
            columns.extend(all().filter(|it| !it.0.contains(JOINT)).map(|it| it.1));
            continue;
        }
        let (_, column) = named(name, all()).ok_or_else(|| {
            let nearest = suggestion(name, all().map(|it| it.0));
            let (name, header) = (excerpt(name), data.header.join(", "));
            Error::new(format!("--columns has `{name}`, but each must be one of {header}{nearest}"))
        })?;
        columns.push(column);
    }
    view.grids = vec![for_people(&data, &columns)];
    view.footer.retain(|line| !line.contains("for all of its facts"));
    let is_plain_form = |&(name, column): &(&str, usize)| {
        let fact = name.rsplit_once(JOINT).map(|parts| parts.0.replace(JOINT, " "));
        !columns.contains(&column)
            && columns.iter().any(|&at| Some(&data.header[at]) == fact.as_ref())
    };
    let plain: Vec<_> = all().filter(is_plain_form).map(|it| it.1).collect();
    Ok((only(&data, &[columns, plain].concat()), view))
}

fn only(data: &Grid, columns: &[usize]) -> Grid {
    let rows = data.rows().map(|row| columns.iter().map(|&at| row[at].clone()).collect());
    Grid::new(columns.iter().map(|&at| &data.header[at]), rows)
}

/// One row reads better down the page, and more than fit a terminal in panels.
fn for_people(data: &Grid, columns: &[usize]) -> Grid {
    const MOST_TO_WRAP: usize = 5;
    let mut grid = only(data, columns);
    if grid.count() == 1 {
        let facts = grid.header.iter().zip(grid.row(0)).filter(|fact| fact.1 != Value::Empty);
        let rows = facts.map(|(name, value)| vec![name.as_str().into(), value.to_string().into()]);
        return Grid::new(["fact", "value"], rows);
    }
    grid.repeated = (columns.len() > MOST_TO_WRAP).then_some(1);
    grid
}
