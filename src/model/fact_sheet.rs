//! Tables of exact facts that only some games have.

/// What such a table is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FactTopic {
    /// What each special level is made with.
    Contents,
    /// What unidentified objects cost, by charisma.
    Prices,
    /// What each strength adds to a blow.
    Strength,
}

pub struct FactSheet {
    pub title: &'static str,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The columns that people see unless they ask for more. With none, they see all.
    pub shown: &'static [&'static str],
    pub notes: &'static [&'static str],
}
