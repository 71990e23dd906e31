//! `spoil show` and `spoil list`, which run no trials.

use super::ExitStatus;
use super::console::Console;
use super::output::OutputFlags;
use crate::error::{Result, bail};
use crate::experiment::{arranged, listing, sample_level, with_columns};
use crate::games::GameName;
use crate::model::spelling::squash;
use crate::question::grammar::{Invocation, flags};
use crate::question::phrase::{Lexicon, Sort};
use crate::question::{
    Census, Inputs, ORDINARY, Question, Subject, Topic, WhatIf, arrangement, join,
};
use crate::report::{Asked, Body, Report};
use crate::task::{List, Listed};
use serde_json::{Value, json};
use std::path::Path;
use strum::VariantArray;

pub fn show(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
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

pub fn list(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let output = OutputFlags::read(&mut line)?;
    let List { asked, facts, inputs } = read_list(&mut line, "".as_ref())?;
    let output = output.check(false, &inputs.files)?;
    line.finish()?;
    console.warn(&inputs.warnings);
    output.deliver(Report::new(facts.into_body(), asked), console)
}

/// The files that it names are relative to `folder`.
pub fn read_list(line: &mut Invocation, folder: &Path) -> Result<List> {
    let game = line.game()?;
    let topic = match topic_of(game, &line.peek()?) {
        None => line.chosen_word::<Topic>()?,
        implied => implied,
    };
    let name = Some(line.words()?.join(" ")).filter(|name| !name.is_empty());
    let mut inputs = Inputs::default();
    let what_if = WhatIf::read(line, &[game], folder, &mut inputs)?;
    let (arrangement, columns) = (arrangement(line)?, line.list(&flags::COLUMNS)?);
    let listed = listing((game, &what_if), topic, name.as_deref())?;
    let (data, view) = with_columns(arranged(listed, &arrangement)?, &columns)?;
    let topic = topic.map(<&str>::from);
    let words = ["spoil", "list", game.into()].into_iter().chain(topic).chain(name.as_deref());
    let mut words: Vec<_> =
        words.map(str::to_owned).chain(what_if.words()).chain(arrangement.words()).collect();
    if !columns.is_empty() {
        words.extend([flags::COLUMNS.to_string(), columns.join(",")]);
    }
    let parts = json!({ "game": game, "verb": "list", "topic": topic, "name": name });
    Ok(List {
        asked: Asked::new(join(&words), &with(parts, &what_if)),
        facts: Listed::new(&data, view),
        inputs,
    })
}

/// The topic that goes without saying, if the words name objects or monsters and no topic.
fn topic_of(game: GameName, words: &[String]) -> Option<Topic> {
    let mut topics = Topic::VARIANTS.iter().map(<&str>::from);
    let first = squash(words.first()?);
    if topics.any(|topic| topic.starts_with(&first) && topic.len() <= first.len() + 2) {
        return None;
    }
    let phrase = Lexicon::new(game.game().catalog()).yielded(&words.join(" ")).ok()?;
    match phrase.plain()?.sort() {
        Sort::Object => Some(Topic::Objects),
        Sort::Monster => Some(Topic::Monsters),
        _ => None,
    }
}

/// The parts of a question, and then its changes to the game.
fn with(mut parts: Value, what_if: &WhatIf) -> Value {
    if let (Some(parts), Value::Object(changes)) = (parts.as_object_mut(), json!(what_if)) {
        parts.extend(changes);
    }
    parts
}
