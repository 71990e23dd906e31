//! `spoil show` and `spoil list`, which run no trials.

use super::Status;
use super::console::Console;
use super::output::OutputFlags;
use crate::error::Result;
use crate::experiment::{listing, sample_level};
use crate::question::grammar::Invocation;
use crate::question::{Census, Inputs, Question, SamplingFlags, Subject, Topic, census, join};
use crate::report::{Asked, Body, Report};
use serde_json::json;

pub fn show(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let (game, census) = (line.game()?, census(&mut line)?);
    let sampling = SamplingFlags::read(&mut line)?.or_defaults();
    let output = OutputFlags::read(&mut line)?.check(false, &[])?;
    line.finish()?;
    let (Census { level, depths, hero, .. }, seed) = (&census, sampling.seed);
    let (data, view) = sample_level(&game.game(), (level, depths.as_ref()), hero, seed)?;
    let parts = json!({
        "game": game, "verb": "show", "level": level, "depths": depths, "hero": hero, "seed": seed,
    });
    let census =
        Question { game, subject: Subject::Census(census), sampling, inputs: Inputs::default() };
    let asked = Asked::new(census.command().replacen("census", "show", 1), &parts);
    output.deliver(Report::new(Body::Facts(data, view), asked), console)
}

pub fn list(mut line: Invocation, console: &mut Console) -> Result<Status> {
    let (game, topic) = (line.game()?, line.chosen_word::<Topic>()?);
    let name = Some(line.words()?.join(" ")).filter(|name| !name.is_empty());
    let output = OutputFlags::read(&mut line)?.check(false, &[])?;
    line.finish()?;
    let (data, view) = listing(game, topic, name.as_deref())?;
    let topic = topic.map(<&str>::from);
    let words = ["spoil", "list", game.into()].into_iter().chain(topic).chain(name.as_deref());
    let command = join(&words.map(str::to_owned).collect::<Vec<_>>());
    let parts = json!({ "game": game, "verb": "list", "topic": topic, "name": name });
    output.deliver(Report::new(Body::Facts(data, view), Asked::new(command, &parts)), console)
}
