//! The words that games and questions share: what a game holds, what it can be asked, and how it
//! answers. Nothing here knows one game's rules, or anything of threads, statistics or formats.

mod action;
mod catalog;
mod details;
mod fact_sheet;
mod form;
mod game;
mod ids;
mod refusal;
mod remarks;
pub mod spelling;
mod thing;
mod trip;
mod vocabulary;
mod wants;

pub(crate) use action::outcomes;
pub use action::{
    Action, ActionOf, Batch, Column, Outcome, OutcomeKind, Record, Rows, Trial, deferred,
    each_trial,
};
pub use catalog::{
    Alias, ArtifactKind, Catalog, ClassKind, LevelKind, MonsterKind, ObjectKind, RoomKind,
};
pub use details::{Aspect, Attitude, Details, Filling, God, Particulars, Quality};
pub use fact_sheet::{FactSheet, FactTopic};
pub use form::{Domain, Form, Key, KeyHelp, NamedObject, Names, Wished};
pub use game::{Card, Game};
pub use ids::{
    ArtifactId, BranchId, ClassId, FeatureId, Id, IdVec, LevelId, MonsterId, ObjectId, RoomId,
    TrapId,
};
pub use refusal::Refusal;
pub use remarks::{Note, Remarks};
pub use thing::{Buc, Item, Place, Thing};
pub use trip::{Depth, Generator, Halt, HaltKind, HeroWords, Sink, Stop, Trip, Turns, Xl};
pub use vocabulary::{Basis, Group, Member, Notation, Vocabulary};
pub use wants::Wants;
