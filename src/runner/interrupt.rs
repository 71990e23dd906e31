//! Ctrl-C and termination: finish the blocks in hand, then stop.

use crate::crew::interrupt;
use std::time::{Duration, Instant};

/// The exit status of a run that was cut short.
pub const INTERRUPTED_STATUS: u8 = 130;
/// A later signal ends the process at once, in case it is waiting on a pipe. An earlier one does
/// not, since `timeout` and job schedulers signal both a process and its group.
const GRACE: Duration = Duration::from_secs(1);

pub fn catch_interrupts() {
    let mut first = None;
    // If no handler can be set, a signal ends the process, and output files still stay whole.
    let _ = ctrlc::set_handler(move || {
        interrupt();
        if first.get_or_insert_with(Instant::now).elapsed() > GRACE {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
    });
}
