//! `spoil show` and `spoil list`, which run no trials.

use super::Status;
use super::console::Console;
use super::output::OutputFlags;
use crate::error::{Result, bail};
use crate::experiment::{arranged, listing, sample_level};
use crate::question::grammar::Invocation;
use crate::question::{
    Census, Inputs, ORDINARY, Question, Subject, Topic, WhatIf, arrangement, join,
};
use crate::report::{Asked, Body, Report};
use serde_json::{Value, json};

pub fn show(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let question = Question::read_even_show(&mut line, "".as_ref())?;
    let output = OutputFlags::read(&mut line)?.check(false, &question.inputs.files)?;
    line.finish()?;
    let (&[game], Subject::Census(Census { level, depths, hero, .. })) =
        (&question.games[..], &question.subject)
    else {
        bail!("`show` takes one game; ask it of each in turn");
    };
    let (at, seed) =
        ((level.as_deref().unwrap_or(ORDINARY), depths.as_ref()), question.sampling.seed);
    let (played, changes) = question.what_if.only(game)?;
    let (data, mut view) = sample_level(&played, at, &hero.only()?, seed)?;
    view.footer.extend(changes);
    console.warn(&question.inputs.warnings);
    let parts = json!({
        "game": game, "verb": "show", "level": level, "depths": depths, "hero": hero, "seed": seed,
    });
    let asked = Asked::new(
        question.command().replacen("census", "show", 1),
        &with(parts, &question.what_if),
    );
    output.deliver(Report::new(Body::Facts(data, view), asked), console)
}

pub fn list(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let (game, topic) = (line.game()?, line.chosen_word::<Topic>()?);
    let name = Some(line.words()?.join(" ")).filter(|name| !name.is_empty());
    let mut inputs = Inputs::default();
    let what_if = WhatIf::read(&mut line, &[game], "".as_ref(), &mut inputs)?;
    let (output, arrangement) =
        (OutputFlags::read(&mut line)?.check(false, &inputs.files)?, arrangement(&mut line)?);
    line.finish()?;
    let (data, view) = arranged(listing((game, &what_if), topic, name.as_deref())?, &arrangement)?;
    console.warn(&inputs.warnings);
    let topic = topic.map(<&str>::from);
    let words = ["spoil", "list", game.into()].into_iter().chain(topic).chain(name.as_deref());
    let words = words.map(str::to_owned).chain(what_if.words());
    let command = join(&words.chain(arrangement.words()).collect::<Vec<_>>());
    let parts = json!({ "game": game, "verb": "list", "topic": topic, "name": name });
    output.deliver(
        Report::new(Body::Facts(data, view), Asked::new(command, &with(parts, &what_if))),
        console,
    )
}

/// The parts of a question, and then its changes to the game.
fn with(mut parts: Value, what_if: &WhatIf) -> Value {
    if let (Some(parts), Value::Object(changes)) = (parts.as_object_mut(), json!(what_if)) {
        parts.extend(changes);
    }
    parts
}
