//! `spoil list`.

use super::flags::GameParser;
use super::output::{OutputArgs, Reply};
use crate::error::Result;
use crate::experiment::{Topic, listing};
use crate::games::GameName;
use crate::question::join;
use crate::report::{Asked, Body, Report};

/// The names that questions can use, and facts about them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil list nethack objects
  spoil list omega monsters sandman
  spoil list rogue fight
  spoil list nethack actions wish")]
pub struct Args {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// Left out, it lists the topics
    #[arg(ignore_case = true)]
    topic: Option<Topic>,
    /// One object, monster or action, in full
    name: Vec<String>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self) -> Result<Reply> {
        let Self { game, topic, name, output } = self;
        output.check(false)?;
        let name = Some(name.join(" ")).filter(|name| !name.is_empty());
        let (data, view) = listing(game, topic, name.as_deref())?;
        let topic = topic.map(<&str>::from);
        let words = ["spoil", "list", game.into()].into_iter().chain(topic).chain(name.as_deref());
        let command = join(&words.map(str::to_owned).collect::<Vec<_>>());
        let asked =
            serde_json::json!({ "game": game, "verb": "list", "topic": topic, "name": name });
        output.deliver(Report::new(Body::Facts(data, view), Asked::new(command, &asked)))
    }
}
