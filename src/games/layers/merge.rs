//! Laying one tree of data over another: the only way in which anything is inherited.

use super::entry::Node;
use super::{Entry, Read};
use crate::model::spelling::{excerpt, suggestion};
use std::sync::Arc;

type Entries = Vec<(Arc<str>, Entry)>;

/// Tables merge key by key, and anything else replaces what was there, though a text that starts with
/// `...` goes on from the inherited one. Within a table:
/// - `remove = true` takes the inherited one away, as the text `-` does a value;
/// - `replace = true` starts it afresh;
/// - `follows = "key"` puts it after that neighbour, where it would otherwise stay or go last;
/// - `add = [...]` lengthens an inherited list.
pub fn lay(under: Option<Entry>, mut over: Entry) -> Read<Entry> {
    if under.is_none() && is_plain(&over) {
        return Ok(over);
    }
    let Node::Table(changes) = &mut over.contents else { return continued(under, over) };
    let mut changes = std::mem::take(changes);
    let under = if is_set(&mut changes, "replace")? { None } else { under };
    let mut merged = match (under.map(|under| under.contents), take(&mut changes, "add")) {
        (Some(Node::List(mut list)), Some(more)) if changes.is_empty() => {
            list.extend_from_slice(more.list());
            return Ok(Entry { contents: Node::List(list), ..over });
        }
        (_, Some(more)) => return Err(more.error("`add` must stand alone, over an inherited list")),
        (Some(Node::Table(table)), None) => table,
        (_, None) => Vec::with_capacity(changes.len()),
    };
    let inherits = !merged.is_empty();
    for (key, change) in changes {
        amend(&mut merged, inherits, key, change)?;
    }
    Ok(Entry { contents: Node::Table(merged), ..over })
}

/// Whether it says nothing of what it inherits.
fn is_plain(entry: &Entry) -> bool {
    match &entry.contents {
        Node::Text(text) => !text.starts_with("...") && &**text != "-",
        Node::List(_) => true,
        Node::Table(fields) => fields.iter().all(|(key, field)| {
            !matches!(&**key, "remove" | "replace" | "follows" | "add") && is_plain(field)
        }),
    }
}

fn continued(under: Option<Entry>, over: Entry) -> Read<Entry> {
    let Node::Text(text) = &over.contents else { return Ok(over) };
    match (text.strip_prefix("..."), under.map(|under| under.contents)) {
        (None, _) => Ok(over),
        (Some(more), Some(Node::Text(start))) => {
            Ok(Entry { contents: Node::Text(format!("{start}{more}").into()), ..over })
        }
        (Some(_), _) => Err(over.error("`...` must stand for an inherited text")),
    }
}

fn amend(table: &mut Entries, inherits: bool, key: Arc<str>, mut change: Entry) -> Read<()> {
    let (is_removed, follows) = match &mut change.contents {
        Node::Table(fields) => (is_set(fields, "remove")?, take(fields, "follows")),
        Node::Text(text) => (&**text == "-", None),
        Node::List(_) => (false, None),
    };
    let old = inherits.then(|| table.iter().position(|entry| entry.0 == key)).flatten();
    if is_removed {
        table.remove(change.check(position(table, &key))?);
        return Ok(());
    }
    let under = old.map(|at| table.remove(at).1);
    let at = match follows {
        Some(neighbour) => neighbour.look_up(|key| position(table, key))? + 1,
        None => old.unwrap_or(table.len()),
    };
    table.insert(at, (key, lay(under, change)?));
    Ok(())
}

fn position(table: &Entries, key: &str) -> Result<usize, String> {
    table.iter().position(|entry| *entry.0 == *key).ok_or_else(|| {
        let nearest = suggestion(key, table.iter().map(|entry| &*entry.0));
        format!("no `{}` is inherited or written above{nearest}", excerpt(key))
    })
}

fn take(table: &mut Entries, key: &str) -> Option<Entry> {
    Some(table.remove(table.iter().position(|entry| *entry.0 == *key)?).1)
}

fn is_set(table: &mut Entries, key: &str) -> Read<bool> {
    take(table, key).map_or(Ok(false), |flag| flag.parse())
}
