//! Sharing numbered jobs among threads, and stopping them.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Asks all work to stop once the jobs in hand are finished. Only the program's signals do so.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A number of threads, of which the calling thread is one.
#[derive(Clone, Copy, Debug)]
pub struct Crew(usize);

impl Crew {
    /// It starts no thread, so it also works where there are none.
    pub const ALONE: Self = Self(1);

    /// With no number of threads, there is one for each core.
    pub fn new(threads: Option<usize>) -> Self {
        Self(threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)))
    }

    /// Starts the jobs in order. Each says whether any more should be started.
    pub fn each(self, jobs: Range<u64>, work: &(dyn Fn(u64) -> bool + Sync)) {
        let next = AtomicU64::new(jobs.start);
        let take_jobs = || {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            if !taken.take_while(|&job| job < jobs.end).all(work) {
                next.store(jobs.end, Ordering::Relaxed);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..(jobs.end - jobs.start).min(self.0 as u64) {
                // The others do the share of a thread that the system will not start.
                let _ = std::thread::Builder::new().spawn_scoped(scope, take_jobs);
            }
            take_jobs();
        });
    }

    /// What each of `count` jobs gives, in order, or else the first one's error.
    pub fn map<T: Send + Sync, E: Send + Sync>(
        self,
        count: usize,
        work: &(dyn Fn(usize) -> Result<T, E> + Sync),
    ) -> Result<Vec<T>, E> {
        let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
        self.each(0..count as u64, &|job| {
            results[job as usize].get_or_init(|| work(job as usize)).is_ok()
        });
        results.into_iter().map_while(OnceLock::into_inner).collect()
    }
}

#[test]
fn results_come_in_order_and_so_does_the_first_error() {
    for crew in [Crew::ALONE, Crew(5)] {
        assert_eq!(crew.map(300, &Ok::<_, usize>), Ok(Vec::from_iter(0..300)));
        assert_eq!(crew.map(300, &|job| if job < 100 { Ok(()) } else { Err(job) }), Err(100));
    }
}
