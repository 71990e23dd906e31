//! `spoil show` and `spoil list`, which run no trials.

use super::Status;
use super::console::Console;
use super::output::OutputFlags;
use crate::error::{Result, bail};
use crate::experiment::{arranged, listing, sample_level};
use crate::question::grammar::Invocation;
use crate::question::{Census, ORDINARY, Question, Subject, Topic, arrangement, join};
use crate::report::{Asked, Body, Report};
use serde_json::json;

pub fn show(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let question = Question::read_even_show(&mut line, "".as_ref())?;
    let output = OutputFlags::read(&mut line)?.check(false, &[])?;
    line.finish()?;
    let (&[game], Subject::Census(Census { level, depths, hero, .. })) =
        (&question.games[..], &question.subject)
    else {
        bail!("`show` takes one game; ask it of each in turn");
    };
    let (at, seed) =
        ((level.as_deref().unwrap_or(ORDINARY), depths.as_ref()), question.sampling.seed);
    let (data, view) = sample_level(&game.game(), at, &hero.only()?, seed)?;
    let parts = json!({
        "game": game, "verb": "show", "level": level, "depths": depths, "hero": hero, "seed": seed,
    });
    let asked = Asked::new(question.command().replacen("census", "show", 1), &parts);
    output.deliver(Report::new(Body::Facts(data, view), asked), console)
}

pub fn list(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let (game, topic) = (line.game()?, line.chosen_word::<Topic>()?);
    let name = Some(line.words()?.join(" ")).filter(|name| !name.is_empty());
    let (output, arrangement) =
        (OutputFlags::read(&mut line)?.check(false, &[])?, arrangement(&mut line)?);
    line.finish()?;
    let (data, view) = arranged(listing(game, topic, name.as_deref())?, &arrangement)?;
    let topic = topic.map(<&str>::from);
    let words = ["spoil", "list", game.into()].into_iter().chain(topic).chain(name.as_deref());
    let command = join(&words.map(str::to_owned).chain(arrangement.words()).collect::<Vec<_>>());
    let parts = json!({ "game": game, "verb": "list", "topic": topic, "name": name });
    output.deliver(Report::new(Body::Facts(data, view), Asked::new(command, &parts)), console)
}
