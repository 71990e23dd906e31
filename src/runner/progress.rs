//! The progress bar, which is drawn only when standard error is a terminal.

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use std::fmt::Write;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    pub fn on_terminal() -> Self {
        let rate = |state: &ProgressState, out: &mut dyn Write| {
            let _ = write!(out, "{}", HumanCount(state.per_sec() as u64));
        };
        let template = "{msg}{prefix}{wide_bar} {percent:>3}%  {rate} trials/s  {eta} left";
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::new(0).with_style(style.with_key("rate", rate));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// Starts on one of several tables.
    pub fn begin(&self, label: &str) {
        self.begin_part("");
        self.0.set_message(format!("{label} "));
    }

    /// Starts on one of a table's parts, whose trials are not known ahead.
    pub fn begin_part(&self, label: &str) {
        self.0.reset();
        // A bar of no length would be drawn full.
        self.0.set_length(1);
        self.0.set_prefix(label.to_owned());
    }

    /// Makes way for other output.
    pub fn clear(&self) {
        self.0.finish_and_clear();
    }

    /// Keeps the bar out of the way while a line is written.
    pub fn aside(&self, write: &dyn Fn()) {
        self.0.suspend(write);
    }

    pub fn expect(&self, trials: u64) {
        self.0.inc_length(trials);
    }

    pub fn advance(&self, trials: u64) {
        self.0.inc(trials);
    }
}
