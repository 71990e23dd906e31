//! `list GAME groups`: the names that stand for several things.

use crate::error::{Error, Result};
use crate::model::{Catalog, Group};
use crate::question::phrase::Lexicon;
use crate::report::{Grid, Value, View, some_of};
use std::sync::Arc;

/// Every group, or else all that one phrase stands for. The data has a row for each member.
pub fn listing(
    title: String,
    catalog: &Arc<Catalog>,
    phrase: Option<&str>,
) -> Result<(Grid, View)> {
    if let Some(text) = phrase {
        let phrase = Lexicon::new(catalog).phrase(text).map_err(Error::new)?;
        let mut members = Vec::new();
        for member in phrase.targets.iter().flat_map(|target| &target.members) {
            members.extend((!members.contains(member)).then_some(*member));
        }
        let grid = Grid::new(["member"], members.iter().map(|&it| vec![catalog.name(it).into()]));
        return Ok((grid.clone(), View::new(format!("{title}: {text}"), vec![grid])));
    }
    let mut groups: Vec<&Group> = catalog.vocabulary.groups.iter().collect();
    groups.sort_by_key(|group| (group.basis, &group.name));
    let (mut data, mut shown) = (Vec::new(), Vec::new());
    for Group { name, basis, members } in groups {
        let row = |members: &str| [name, <&str>::from(basis), members].map(Value::from).into();
        let names: Vec<_> = members.iter().map(|&it| catalog.name(it).to_owned()).collect();
        data.extend(names.iter().map(|member| row(member)));
        shown.push(row(&some_of(&names)));
    }
    let mut view = View::new(title, vec![Grid::new(["group", "basis", "members"], shown)]);
    view.footer.push("Add a group or any other phrase for all that it stands for.".to_owned());
    Ok((Grid::new(["group", "basis", "member"], data), view))
}
