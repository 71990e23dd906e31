//! Answers roguelike spoiler questions by generating levels and fights.

mod games;
mod model;
mod random;
