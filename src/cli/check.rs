//! `spoil check`: reading a file of claims.

use super::answer::finish_inner;
use crate::crew::Crew;
use crate::error::{Error, Result, bail};
use crate::experiment;
use crate::question::claims::{self, Draft};
use crate::question::grammar::Invocation;
use crate::question::{Inputs, Question, SamplingFlags, join, locate};
use crate::report::Focus;
use crate::task::Audit;
use std::path::Path;

/// Checks every claim before any is run.
pub fn read(line: &mut Invocation, folder: &Path, crew: Crew) -> Result<Audit> {
    let (file, sampling) = (line.paths().remove(0), SamplingFlags::read(line)?);
    let (path, mut inputs) = (locate(folder, &file), Inputs::default());
    let drafts = claims::read(&path, &mut inputs)?;
    let questions = crew.map(drafts.len(), &|at| {
        let Draft { place, claim, .. } = &drafts[at];
        let question = question(&claim.question, path.parent().unwrap_or(folder), sampling);
        question.map_err(|error: Error| error.within("column `question`").within(place))
    })?;
    let mut claims = Vec::new();
    for (draft, (question, focus)) in drafts.into_iter().zip(questions) {
        inputs.add(&question.inputs, &draft.place);
        claims.push((draft.settle(focus == Focus::Mean, &mut inputs)?, question));
    }
    let words = ["spoil", "check", &file.to_string_lossy()].map(str::to_owned);
    Ok(Audit { command: join(&[&words[..], &sampling.words()].concat()), claims, inputs })
}

/// A claim's question, and what its one row measures.
fn question(words: &str, folder: &Path, outer: SamplingFlags) -> Result<(Question, Focus)> {
    let mut line = Invocation::of_line(words)?;
    let mut question = Question::read(&mut line, folder)?;
    finish_inner(line)?;
    question.join_lists();
    question.sampling = outer.over(question.sampling);
    let experiment = experiment::prepare(&question, Crew::ALONE)?;
    let Some(row) = experiment.legend().only_row() else {
        bail!(
            "it must give one row; name one thing and one --depth, or one case and one --outcome"
        );
    };
    Ok((question, experiment.legend().focus(row.series)))
}
