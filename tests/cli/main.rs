//! The program as a user runs it. One binary holds every such test, since each takes long to link.

mod check;
mod everyday;
mod fixtures;
mod formats;
mod grammar;
mod landmarks;
mod manual;
mod melee;
mod memory;
mod misreadings;
mod notes;
mod own_files;
mod process;
mod questions;
mod refusals;
mod sandbox;
mod scenarios;
mod schema;
mod shards;
mod side_by_side;
mod spoilers;
mod sweeps;
mod tables;
mod what_if;
mod words;
