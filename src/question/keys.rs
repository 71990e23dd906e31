//! Looking up an action, and the keys of any question.

use super::grammar::{Verb, flags};
use super::heroes;
use super::phrase::Lexicon;
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{Action, Domain, Form, Game, Key, KeyHelp, Member, Turns, Xl};
use std::sync::Arc;

/// The game's fight, or its action of this name.
pub fn action_named(game: &Arc<dyn Game>, name: Option<&str>) -> Result<Action> {
    let title = game.title();
    let Some(name) = name else {
        let refusal =
            format!("fights are not modelled for {title}; NetHack, Rogue and Omega have them");
        return game.clone().fight().ok_or_else(|| Error::new(refusal));
    };
    let actions = game.clone().actions();
    let actions = actions.iter().map(|action| (action.name, action));
    if let Some((_, action)) = named(name, actions.clone()) {
        return Ok(action.clone());
    }
    if let Some((word, meant)) = named(name, game.signposts().iter().copied()) {
        let meant = actions.clone().filter(|action| meant.contains(&action.0));
        let meant: Vec<_> = meant.map(|(name, it)| format!("`{name}` ({})", it.summary)).collect();
        if !meant.is_empty() {
            bail!("`{word}` is not an action of {title}; try {}", meant.join(", or "));
        }
    }
    let names: Vec<_> = actions.map(|action| action.0).collect();
    let all = names.join(", ");
    if let Some((name, ())) = named(name, game.unmodelled_actions().into_iter().map(|n| (n, ()))) {
        bail!("`{name}` is not modelled for {title}, whose actions are {all}");
    }
    bail!(
        "`{}` is not an action of {title}, which has {all}{}",
        excerpt(name),
        suggestion(name, names)
    )
}

/// An action's keys, with their defaults and ranges.
pub fn keys_of(action: &Action, lexicon: &Lexicon) -> Vec<KeyHelp> {
    let mut form = Form::blank(lexicon);
    // Only the reading of the keys matters here, not whether their defaults make a legal case.
    drop((action.prepare)(&mut form));
    form.into_help()
}

/// The flags of `find`, `census` or `layout` that can differ from case to case, as keys.
pub fn keys_of_verb(verb: Verb, game: &dyn Game) -> Vec<KeyHelp> {
    let grounds = [flags::LEVEL, flags::ROUTE, flags::REACH, flags::DEPTH, flags::BEFORE];
    let is_key = |name| heroes::FLAGS.iter().chain(&grounds).any(|flag| flag.name == name);
    let help = verb.grammar().listed().filter(|flag| is_key(flag.name)).map(|flag| {
        let domain = match flag.name {
            "xl" => Domain::Numbers(Xl::LEVELS),
            "turns" => Domain::Numbers(0..=Turns::MOST),
            "level" => {
                Domain::Names(game.catalog().levels.iter().map(|row| row.1.slug.clone()).collect())
            }
            "route" | "reach" | "depth" | "before" => Domain::Text,
            part => Domain::Names(game.hero_choices(part).into_iter().map(str::to_owned).collect()),
        };
        KeyHelp {
            key: Key(flag.name, flag.help),
            domain,
            default: String::new(),
            is_shorthand: false,
        }
    });
    help.collect()
}

/// The value that each key takes in one case, or `None` if the action refuses it.
pub fn values_of(
    action: &Action,
    lexicon: &Lexicon,
    typed: &[(&str, &str)],
) -> Option<Vec<(&'static str, String)>> {
    let mut form = Form::new(lexicon, typed);
    (action.prepare)(&mut form).ok().map(|_| form.into_values())
}

/// Those of a key's values that a group such as `dragon` or `polearm` holds. A word that the action
/// can read by itself is left to it.
pub fn group_of(
    action: &Action,
    lexicon: &Lexicon,
    help: &KeyHelp,
    word: &str,
) -> Option<Vec<String>> {
    let Domain::Names(listed) = &help.domain else { return None };
    if word.eq_ignore_ascii_case("all") || listed.iter().any(|name| name == word) {
        return None;
    }
    let members = members_of(lexicon, word).filter(|members| members.len() > 1)?;
    let refusal = (action.prepare)(&mut Form::new(lexicon, &[(help.key.0, word)])).err()?;
    let values: Vec<_> = listed.iter().filter(|name| members.contains(name)).cloned().collect();
    (refusal.key == Some(help.key.0) && !values.is_empty()).then_some(values)
}

/// The name of each object or species that a phrase stands for, if it says nothing more of them.
pub fn members_of<'l>(lexicon: &'l Lexicon, text: &str) -> Option<Vec<&'l String>> {
    let (phrase, catalog) = (lexicon.yielded(text).ok()?, &lexicon.catalog);
    let target = phrase.plain().filter(|target| !target.has_details())?;
    let name = |member: &Member| match *member {
        Member::Object(id) => Some(&catalog.objects[id].name),
        Member::Monster(id) => Some(&catalog.monsters[id].name),
        _ => None,
    };
    Some(target.members.iter().filter_map(name).collect()).filter(|all: &Vec<_>| !all.is_empty())
}
