//! One game's plan, once drawn.

use crate::model::{BranchId, Depth, Id, LevelId};

/// The game keeps a ledger number in a signed byte.
pub(super) const MOST_FLOORS: usize = 127;
pub(super) const MOST_BRANCHES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    pub level: LevelId,
    /// The depth that sets its difficulty. The Planes have none.
    pub depth: Option<Depth>,
    /// From 1 at the top of its branch.
    pub number: u8,
    /// Its number when all branches are counted in a row, which decides the gems (`ledger_no`).
    pub ledger: u8,
    pub is_bottom: bool,
    pub link: Option<Link>,
    /// A vault here rolls for the portal to Fort Ludios, unless the game has one already.
    pub may_hold_ludios: bool,
}

/// One end of the join between a branch and its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The branch that this is the entrance of, or the exit from if it is the floor's own.
    pub branch: BranchId,
    pub way: Way,
}

/// What a link puts on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Stairs,
    Portal,
    /// The far end of a join that is passed in one direction only.
    Nothing,
}

/// The floor that leads into a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrance {
    pub parent: BranchId,
    pub depth: Depth,
}

/// Where one branch lies in one game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub length: u8,
    /// The ledger number before its first.
    pub ledger: u8,
    /// The depth above its top floor, once its entrance is placed.
    pub above: Option<i8>,
    pub entrance: Option<Entrance>,
    /// How many of its floors were drawn.
    pub drawn: u8,
}

/// Room for one game's plan, which each draw overwrites.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Each branch's floors start at its ledger number.
    pub(super) floors: [Floor; MOST_FLOORS],
    pub(super) extents: [Extent; MOST_BRANCHES],
    pub(super) medusa: Depth,
}

impl Default for Plan {
    fn default() -> Self {
        let blank = Floor {
            level: LevelId::at(0),
            depth: None,
            number: 0,
            ledger: 0,
            is_bottom: false,
            link: None,
            may_hold_ludios: false,
        };
        Self { floors: [blank; _], extents: [Extent::default(); _], medusa: Depth(0) }
    }
}

impl Plan {
    /// A branch's floors from its entrance inwards, as far as the scope reaches.
    #[inline]
    pub fn floors(&self, branch: BranchId) -> &[Floor] {
        let extent = &self.extents[branch.index()];
        &self.floors[extent.ledger.into()..][..extent.drawn.into()]
    }

    /// `None` for the first branch, for Fort Ludios, and where the parent was not drawn.
    #[inline]
    pub fn entrance(&self, branch: BranchId) -> Option<Entrance> {
        self.extents[branch.index()].entrance
    }

    /// The depth of a branch's last floor. `None` for the Planes, and where the parent was not
    /// drawn; the first branch always is, so the Sanctum's depth is always known.
    #[inline]
    pub fn bottom(&self, branch: BranchId) -> Option<Depth> {
        let extent = &self.extents[branch.index()];
        extent.above.map(|above| Depth(extent.length.wrapping_add_signed(above)))
    }

    #[inline]
    pub fn medusa(&self) -> Depth {
        self.medusa
    }
}
