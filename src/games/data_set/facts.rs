//! Finding one fact by the name `NAME.FIELD`, and changing it.

use super::{DataSet, is_level, is_table, stem};
use crate::games::layers::{Entry, PathStep, Read, Trail};
use crate::model::spelling::{excerpt, named, squash, suggestion};
use std::sync::Arc;

/// Words that one game or another has for the same field.
const SYNONYMS: [&[&str]; 5] = [
    &["probability", "prob", "percent"],
    &["frequency", "freq"],
    &["ac", "armor_class"],
    &["mr", "magic_resistance"],
    &["cost", "price"],
];

/// A place in a game's data that holds one value, or could.
#[derive(Clone, Debug)]
pub struct Fact {
    /// Its full name, as the data spells it.
    pub name: String,
    pub value: Option<String>,
    file: usize,
    steps: Vec<PathStep>,
    field: String,
}

impl Fact {
    pub fn is_same(&self, other: &Self) -> bool {
        (self.file, &self.steps, &self.field) == (other.file, &other.steps, &other.field)
    }
}

/// A row of a CSV file, or a table in a TOML file.
struct Owner<'d> {
    file: usize,
    trail: Trail,
    /// `None` for a row that its file leaves out.
    entry: Option<&'d Entry>,
}

impl DataSet {
    /// `thing` gives the game's own name for an object or a species that a player names otherwise.
    pub fn fact(
        &self,
        typed: &str,
        thing: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Fact, String> {
        let Some((name, field)) = typed.rsplit_once('.') else {
            return Err(self.advice_on_a_bare_word(typed));
        };
        let (name, field, all) = (name.trim(), field.trim(), self.owners());
        let named = |name: &str| {
            let parts: Vec<_> = name.split('.').map(squash).collect();
            let fits = all.iter().filter_map(|owner| Some((self.distance(owner, &parts)?, owner)));
            fits.collect::<Vec<_>>()
        };
        let mut owners = named(name);
        if owners.iter().all(|owner| owner.0 > 0) {
            owners.extend(thing(name).map_or(Vec::new(), |name| named(&name)));
        }
        if owners.is_empty() {
            let names = all.iter().filter(|it| !is_level(&self.files[it.file].name));
            let nearest =
                suggestion(name, names.filter_map(|it| it.trail.names.last()).map(|it| &**it));
            return Err(format!(
                "{} has no object, monster or group of rules `{}`{nearest}",
                self.game,
                excerpt(name)
            ));
        }
        let mut found: Vec<_> = (owners.iter())
            .filter_map(|&(distance, owner)| Some((distance, owner, self.field(owner, field)?)))
            .collect();
        let Some(nearest) = found.iter().map(|it| it.0).min() else {
            return Err(self.no_such_field(&owners, name, field));
        };
        found.retain(|it| it.0 == nearest);
        let [(_, owner, field)] = found[..] else {
            let spans_files = found.iter().any(|it| it.1.file != found[0].1.file);
            let names = found.iter().map(|it| format!("`{}`", self.name(it.1, it.2, spans_files)));
            return Err(format!("it could be {}; choose one", some_of(names.collect(), 4, " or ")));
        };
        let file = &self.files[owner.file].name;
        let has_file = !is_level(file) && name.split_once('.').is_some_and(|it| it.0 == stem(file));
        let (name, value) =
            (self.name(owner, field, has_file), owner.entry.and_then(|it| it.field(field)));
        if value.is_some_and(|value| value.as_text().is_none()) {
            return Err(format!("`{name}` is a list or a table; change it in {file}, with --data"));
        }
        Ok(Fact {
            name,
            value: value.and_then(Entry::as_text).map(str::to_owned),
            file: owner.file,
            steps: owner.trail.steps.clone(),
            field: field.to_owned(),
        })
    }

    /// Changes a fact as a layer would. The value is checked when the game is loaded.
    pub fn set(&mut self, fact: &Fact, value: &str) -> Read<()> {
        let source = format!("--set {}={}", fact.name, excerpt(value));
        Arc::make_mut(&mut self.files[fact.file].tree).set(&fact.steps, &fact.field, value, &source)
    }

    fn owners(&self) -> Vec<Owner<'_>> {
        let mut owners = Vec::new();
        for (file, merged) in self.files.iter().enumerate() {
            merged.tree.walk(Trail::default(), &mut |trail, entry| {
                if entry.is_table() && !(is_table(&merged.name) && trail.steps.is_empty()) {
                    owners.push(Owner { file, trail: trail.clone(), entry: Some(entry) });
                }
                true
            });
            // A table such as `corpses.csv` has rows for only some of another's.
            let rows = merged.tree.fields();
            let is_whole = |other: &&Entry| {
                let has = |row: &(Arc<str>, Entry)| other.field(&row.0).is_some();
                other.fields().len() > rows.len() && rows.iter().take(3).all(has)
            };
            let others =
                self.tables().filter(|it| ["objects", "monsters"].contains(&stem(&it.name)));
            let whole = others.map(|other| &*other.tree).find(is_whole);
            let is_part = is_table(&merged.name)
                && !["aliases", "pools", "roles", "races"].contains(&stem(&merged.name));
            for (name, row) in whole.filter(|_| is_part).map_or(&[][..], Entry::fields) {
                if merged.tree.field(name).is_none() {
                    let trail = Trail::default().to(PathStep::Key(name.clone()), row);
                    owners.push(Owner { file, trail, entry: None });
                }
            }
        }
        owners
    }

    /// How many of an owner's names are left out of the `parts` that were typed, if they name it.
    /// Its file's name may come first.
    fn distance(&self, owner: &Owner, parts: &[String]) -> Option<usize> {
        let (file, names) = (&self.files[owner.file].name, &owner.trail.names);
        let parts = match parts {
            _ if is_level(file) => {
                Some(parts).filter(|_| names.first().is_some_and(|it| squash(it) == parts[0]))?
            }
            [first, rest @ ..]
                if *first == squash(stem(file)) && (!is_table(file) || !rest.is_empty()) =>
            {
                rest
            }
            _ => parts,
        };
        let mut own = names.iter();
        let is_named =
            parts.iter().all(|part| !part.is_empty() && own.any(|name| squash(name) == *part));
        is_named.then(|| names.len() - parts.len())
    }

    fn fields<'d>(&'d self, owner: &Owner<'d>) -> Vec<&'d str> {
        let file = &self.files[owner.file].name;
        match owner.entry {
            Some(table) if !is_table(file) => table.fields().iter().map(|it| &*it.0).collect(),
            _ => self.columns(file).split_off(1),
        }
    }

    fn field<'d>(&'d self, owner: &Owner<'d>, typed: &str) -> Option<&'d str> {
        let fields = self.fields(owner);
        let is_meant = |words: &&&[&str]| words.iter().any(|word| squash(word) == squash(typed));
        let mut spellings =
            [typed].into_iter().chain(SYNONYMS.iter().filter(is_meant).flat_map(|it| *it).copied());
        spellings.find_map(|word| Some(named(word, fields.iter().map(|&it| (it, ())))?.0))
    }

    fn name(&self, owner: &Owner, field: &str, with_file: bool) -> String {
        let (file, names) = (&self.files[owner.file].name, &owner.trail.names);
        let file = Some(stem(file)).filter(|_| names.is_empty() || with_file && !is_level(file));
        let parts = file.into_iter().chain(names.iter().map(|name| &**name)).chain([field]);
        parts.collect::<Vec<_>>().join(".")
    }

    fn no_such_field(&self, owners: &[(usize, &Owner)], name: &str, typed: &str) -> String {
        let nearest = owners.iter().map(|owner| owner.0).min();
        let owners = owners.iter().filter(|owner| Some(owner.0) == nearest);
        let mut fields = Vec::new();
        for field in owners.flat_map(|owner| self.fields(owner.1)) {
            fields.extend((!fields.contains(&field)).then_some(field));
        }
        let (name, nearest) = (excerpt(name), suggestion(typed, fields.iter().copied()));
        let all = some_of(fields.into_iter().map(str::to_owned).collect(), 30, ", ");
        let advice = if nearest.is_empty() { format!(", which has {all}") } else { nearest };
        format!("`{}` is not a field of `{name}`{advice}", excerpt(typed))
    }

    fn advice_on_a_bare_word(&self, typed: &str) -> String {
        let rules = self.rules().into_iter().map(|rule| rule.name);
        let rules: Vec<_> = rules.filter(|name| name.ends_with(&format!(".{typed}"))).collect();
        match &rules[..] {
            [] => format!("write NAME.FIELD=VALUE; `spoil list {} rules` has some", self.game),
            _ => format!("write NAME.FIELD=VALUE; did you mean `{}`?", rules.join("` or `")),
        }
    }
}

fn some_of(mut names: Vec<String>, most: usize, joint: &str) -> String {
    if names.len() > most {
        let more = names.split_off(most - 1).len();
        names.push(format!("{more} more"));
    }
    names.join(joint)
}
