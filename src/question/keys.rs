//! Looking up an action, and its keys.

use super::phrase::Lexicon;
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{Action, Form, Game, KeyHelp};
use std::sync::Arc;

/// The game's fight, or its action of this name.
pub fn action_named(game: &Arc<dyn Game>, name: Option<&str>) -> Result<Action> {
    let title = game.title();
    let Some(name) = name else {
        let refusal = format!("fights are not modelled for {title}; Rogue and Omega have them");
        return game.clone().fight().ok_or_else(|| Error::new(refusal));
    };
    let actions = game.clone().actions();
    let actions = actions.iter().map(|action| (action.name, action));
    if let Some((_, action)) = named(name, actions.clone()) {
        return Ok(action.clone());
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

/// The value that each key takes in one case, or `None` if the action refuses it.
pub fn values_of(
    action: &Action,
    lexicon: &Lexicon,
    typed: &[(&str, &str)],
) -> Option<Vec<(&'static str, String)>> {
    let mut form = Form::new(lexicon, typed);
    (action.prepare)(&mut form).ok().map(|_| form.into_values())
}
