//! What the game makes, and at what odds.
//!
//! What a place holds is stated as a [`Recipe`], by a method of [`LevelRules`]. How one object or one
//! monster is then rolled is a method of [`Maker`]. `docs/contributing/game-functions.md` says
//! which file has each of the game's functions.

mod births;
mod classes;
mod containers;
mod context;
mod death;
mod gods;
mod ground;
mod habitats;
mod kits;
mod maker;
mod mazes;
mod monsters;
mod niches;
mod object_chances;
mod object_odds;
mod objects;
mod packs;
mod particulars;
mod posts;
pub mod recipe;
mod rock;
mod rogue_level;
mod rooms;
mod shops;
mod species;
mod statues;
mod temper;
mod traps;
mod victims;
mod wanderers;
mod zoos;

pub use classes::{Asker, ClassDraw};
pub use context::{LevelContext, LevelRules};
pub use ground::{Ground, Landing, Location, NoMap, Seek, Squares};
pub use maker::{MOST_SHUFFLED, Maker};
pub use monsters::{Birthplace, Fallback, IfTaken, MonsterSpec, Part, Who};
pub use niches::{Niche, NicheTraps, Niches};
pub use object_odds::ObjectOddsByDepth;
pub use objects::GoldAmount;
pub use packs::uncursed;
pub use posts::{Faith, Post};
pub use recipe::{Condition, Recipe};
pub use shops::Premises;
pub use wanderers::{Pace, Wanderers};
pub use zoos::RoomRecipes;
