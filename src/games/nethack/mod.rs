//! NetHack 3.4.3. Its rules also serve SLASH'EM, which differs mostly in its data.

mod actions;
mod edition;
mod explorer;
mod hero;
mod level;
mod make;
mod plan;
mod stock;
mod world;

pub use edition::Edition;
pub use world::World;
