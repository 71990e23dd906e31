//! What `try` can repeat.

mod making;
pub mod monster;
pub mod object;
