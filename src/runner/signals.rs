//! Ctrl-C, termination and hanging up: finish the blocks in hand, then stop.

use crate::crew::interrupt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The exit status of a run that was cut short.
pub const INTERRUPTED_STATUS: u8 = 130;
/// A later signal ends the process at once, in case it is waiting on a pipe. An earlier one does
/// not, since `timeout` and job schedulers signal both a process and its group.
const GRACE: Duration = Duration::from_secs(1);

static HAS_BEGUN: AtomicBool = AtomicBool::new(false);

/// Says that there are now trials to keep, or files to finish. Until then a signal ends the process.
pub fn begin_work() {
    HAS_BEGUN.store(true, Ordering::Relaxed);
}

pub fn catch_interrupts() {
    let mut first = None;
    let handler = move || {
        interrupt();
        if !HAS_BEGUN.load(Ordering::Relaxed)
            || first.get_or_insert_with(Instant::now).elapsed() > GRACE
        {
            std::process::exit(INTERRUPTED_STATUS.into());
        }
    };
    // If no handler can be set, a signal ends the process, and output files still stay whole.
    keep_ignoring(|| _ = ctrlc::set_handler(handler));
}

/// A signal that was ignored at the start, as under `nohup`, stays ignored whatever `catch` does.
#[cfg(unix)]
fn keep_ignoring(catch: impl FnOnce()) {
    use nix::sys::signal::{SigHandler, SigSet, Signal, signal};
    #[expect(
        unsafe_code,
        reason = "the system has no safe call that tells whether a signal is ignored"
    )]
    // SAFETY: neither the default action nor ignoring runs any code, and the old one is not called.
    let swap = |which, action| unsafe { signal(which, action) };
    let all = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP];
    // A signal that comes meanwhile waits. The handler's thread keeps them blocked for good.
    let held = SigSet::from_iter(all);
    let _ = held.thread_block();
    let was_ignored =
        |which: &Signal| matches!(swap(*which, SigHandler::SigDfl), Ok(SigHandler::SigIgn));
    let ignored: Vec<_> = all.into_iter().filter(was_ignored).collect();
    catch();
    ignored.into_iter().for_each(|which| _ = swap(which, SigHandler::SigIgn));
    let _ = held.thread_unblock();
}

#[cfg(not(unix))]
fn keep_ignoring(catch: impl FnOnce()) {
    catch();
}
