//! A question joined to its game: what one trial is, what is counted, and which rows result.

mod attempt;
mod attempt_counter;
mod attempt_legend;
mod cards;
mod cautions;
mod census;
mod census_rows;
mod fact_sheets;
mod find;
mod find_counter;
mod find_legend;
mod groups;
mod histogram;
mod itinerary;
mod layout;
mod layout_rows;
mod listing;
mod lookout;
mod matcher;
mod numbering;
mod outings;
mod sample;
mod scope;
mod sweep;
#[cfg(test)]
mod tests;
mod trial_counts;
mod unquoted;
mod wording;

pub use cards::arranged;
pub use fact_sheets::with_columns;
pub use listing::listing;
pub use sample::sample_level;
pub use scope::level_and_hero;

use crate::crew::Crew;
use crate::error::Result;
use crate::question::{Question, Subject, Trials};
use crate::random::Dice;
use crate::report::Legend;
use crate::stats::Tally;
use std::sync::Arc;
use sweep::Sweep;

/// Trials in a block of levels or games. Changing it changes the draws of every seed.
const LEVEL_BLOCK: u32 = 512;

pub trait Experiment: Send + Sync {
    /// Its cases, each of which has its own trials and tally, and the names of what they count.
    fn legend(&self) -> &Arc<Legend>;

    /// The most trials that one call of [`run`](Self::run) is given.
    fn block(&self) -> u32;

    fn default_trials(&self) -> Trials;

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally;
}

/// Looks up every name in a question, and refuses it if the game would.
pub fn prepare(question: &Question, crew: Crew) -> Result<Box<dyn Experiment>> {
    let sweep = Sweep::new(question, crew)?;
    Ok(match &question.subject {
        Subject::Find(find) => Box::new(find::Search::new(sweep, find)?),
        Subject::Census(census) => Box::new(census_rows::Surveys::new(sweep, census)?),
        Subject::Layout(layout) => Box::new(layout::Layout::new(sweep, layout)?),
        Subject::Fight(attempt) | Subject::Try(attempt) => {
            Box::new(attempt::Attempts::new(sweep, attempt)?)
        }
    })
}
