//! `spoil check`.

use super::Cli;
use super::flags::{Common, SamplingArgs};
use crate::crew::Crew;
use crate::error::{Result, bail};
use crate::experiment;
use crate::question::{Question, claims, join};
use crate::task::{Audit, Task};
use std::path::{Path, PathBuf};

/// Fact-check published figures; exit status 1 if any is false
#[derive(clap::Args)]
#[command(after_help = "\
A claims file is CSV:
  question,published,sample,source
  find nethack altar --depth 10,74.9%,1000,a newsgroup post

Examples:
  spoil check claims.csv
  spoil check claims.csv --trials 1M -o verdicts.wiki")]
pub struct Args {
    /// The columns question and published, and perhaps sample, measure and source
    #[arg(value_name = "CLAIMS.csv")]
    file: PathBuf,
    #[command(flatten)]
    common: Common,
}

impl Args {
    pub fn into_task(self, folder: &Path) -> Result<(Task, Common)> {
        let (path, sampling) = (folder.join(&self.file), self.common.sampling);
        let claims = claims::read(&path)?.into_iter().map(|(place, claim)| {
            let question = question(&claim.question, path.parent().unwrap_or(folder), sampling);
            Ok((
                claim,
                question.map_err(|error| error.within(format!("{place}: column `question`")))?,
            ))
        });
        let claims = claims.collect::<Result<_>>()?;
        let words = ["spoil", "check", &self.file.to_string_lossy()].map(str::to_owned);
        let command = join(&[&words[..], &sampling.words()].concat());
        Ok((Task::Check(Audit { command, claims }), self.common))
    }
}

fn question(line: &str, folder: &Path, outer: SamplingArgs) -> Result<Question> {
    let (mut question, common) = Cli::from_line(line)?.command.into_question(folder)?;
    common.check_inner()?;
    question.sampling = outer.over(question.sampling);
    if experiment::prepare(&question, Crew::ALONE)?.legend().only_row().is_none() {
        bail!(
            "it must give one row; name one thing and one --depth, or one case and one --outcome"
        );
    }
    Ok(question)
}
