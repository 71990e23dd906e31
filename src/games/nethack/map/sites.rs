//! Finding a place for one room (`create_room`).

use super::free_space::{FreeSpace, GAP, Size, Slack};
use super::{COLUMNS, Map, ROWS, Rect};
use crate::random::{Dice, Handful};
use std::hint::select_unpredictable;

const TRIES: u32 = 101;
/// After so many failures, it is worth asking whether any try could succeed.
const PATIENCE: u32 = 8;
/// The part of the map that a random room's floor must keep to.
const BOUNDS: Rect = Rect { left: 3, top: 2, right: COLUMNS - 3, bottom: ROWS - 3 };

/// Both dice of a room's size at once: 8 or 12 widths, each with 4 heights.
const SIZE_ROLLS: usize = 24 * 4;
/// The floor for each roll, in a narrow free rectangle and in a wide one.
const SIZES: &[[Size; 2]; SIZE_ROLLS] = &{
    let (mut all, mut roll) = ([[Size(0, 0); 2]; _], 0);
    while roll < SIZE_ROLLS as u8 {
        (all[roll as usize], roll) = ([size(roll, 8), size(roll, 12)], roll + 1);
    }
    all
};

const fn size(roll: u8, widths: u8) -> Size {
    let (across, down) = (2 + roll / 4 % widths, 2 + roll % 4);
    // No more than 50 squares, counted without one row and one column.
    Size(across + 1, if across * down > 50 { 50 / across } else { down } + 1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Room,
    Vault,
}

/// A floor that fits in a free rectangle, and the rest of the draw that chose them.
struct Fit {
    index: usize,
    size: Size,
    slack: Slack,
    hand: Handful,
}

impl Purpose {
    #[inline(always)]
    fn gap(self) -> (i32, i32) {
        let extra = i32::from(self == Self::Vault);
        (GAP.0 + extra, GAP.1 + extra)
    }

    /// A floor with its gaps.
    #[inline(always)]
    fn near(self, Rect { left, top, right, bottom }: Rect) -> Rect {
        let (across, down) = self.gap();
        let (left, top) = ((left - across).max(0), (top - down).max(0));
        Rect { left, top, right: right + across, bottom: bottom + down }
    }

    /// Tries free rectangles and sizes until one fits the other.
    #[inline(always)]
    fn fitting_try(self, space: &FreeSpace, tries: &mut u32, dice: &mut Dice) -> Option<Fit> {
        let smallest = if self == Self::Vault { Size(2, 2) } else { SIZES[0][0] };
        let mut limit = if *tries < PATIENCE { PATIENCE } else { TRIES };
        loop {
            while *tries < limit && space.count() > 0 {
                *tries += 1;
                let mut hand = dice.handful();
                let [narrow, wide] = match self {
                    Self::Vault => [smallest; 2],
                    Self::Room => SIZES[hand.index(SIZE_ROLLS)],
                };
                let index = hand.index(space.count());
                let size = select_unpredictable(space.get(index).width() > 29, wide, narrow);
                let slack = space.slack(index, size, self.gap());
                if slack.is_enough() {
                    return Some(Fit { index, size, slack, hand });
                }
            }
            if limit == TRIES
                || (0..space.count()).all(|at| !space.slack(at, smallest, self.gap()).is_enough())
            {
                return None;
            }
            limit = TRIES;
        }
    }
}

impl Map {
    /// The vault goes where it was planned, or at one other place if corridors have come too near.
    pub fn vault_site(&mut self, planned: Rect, space: &mut FreeSpace) -> Option<Rect> {
        self.keep_clear(planned, Purpose::Vault).or_else(|| self.random_site(space, Purpose::Vault))
    }

    #[inline(always)]
    pub fn random_site(&mut self, space: &mut FreeSpace, purpose: Purpose) -> Option<Rect> {
        let mut tries = 0;
        loop {
            let Fit { index, size, slack, mut hand } =
                self.dice.in_registers(|dice| purpose.fitting_try(space, &mut tries, dice))?;
            let (rect, gap) = (space.get(index), purpose.gap());
            let (width, mut height) = (i32::from(size.0), i32::from(size.1));
            // With no slack it has four places. At the map's edge, the bounds take some of those.
            let mut start = |edge: i32, gap: i32, bound: i32, slack: u8| {
                let (first, lost) = select_unpredictable(edge > 0, (edge + gap, 0), (bound, bound));
                first + hand.index(usize::from(slack) + 4 - lost as usize) as i32
            };
            let left = start(rect.left, gap.0, BOUNDS.left, slack.squares()[0]);
            let mut top = start(rect.top, gap.1, BOUNDS.top, slack.squares()[1]);
            // Early rooms are pulled upwards, to leave space for others below them.
            let rooms = self.rooms.len() as i32;
            let is_pulled =
                (rect.height() == ROWS) & hand.one_in(rooms) & (top + height - 1 > ROWS / 2);
            top = select_unpredictable(is_pulled, hand.between(2, 4), top);
            height -= i32::from(is_pulled & (rooms < 4));
            if let Some(floor) = self.keep_clear(Rect::sized(left, top, width, height), purpose) {
                space.take(index, floor.grown(1));
                return Some(floor);
            }
        }
    }

    /// Shrinks a floor away from whatever is already dug near it, or gives up (`check_room`).
    #[inline(always)]
    fn keep_clear(&mut self, floor: Rect, purpose: Purpose) -> Option<Rect> {
        let floor = floor.clipped(BOUNDS);
        let is_clear =
            is_roomy(floor) && self.grid.dug.columns_within(purpose.near(floor)).is_empty();
        if is_clear {
            return Some(floor);
        }
        // Apart, so that the usual case never goes through memory.
        let Rect { left, top, right, bottom } =
            self.shrink(std::hint::black_box(floor), purpose)?;
        Some(Rect { left, top, right, bottom })
    }

    #[inline(never)]
    fn shrink(&mut self, mut floor: Rect, purpose: Purpose) -> Option<Rect> {
        let gap = purpose.gap();
        while is_roomy(floor) {
            let Some((x, y)) =
                self.grid.dug.first_within(purpose.near(floor)).map(|spot| (spot.x(), spot.y()))
            else {
                return Some(floor);
            };
            if self.dice.one_in(3) {
                break;
            }
            if x < floor.left {
                floor.left = x + gap.0 + 1
            } else {
                floor.right = x - gap.0 - 1
            }
            if y < floor.top { floor.top = y + gap.1 + 1 } else { floor.bottom = y - gap.1 - 1 }
        }
        None
    }

    /// A room of a set size, in one cell of a five by five grid: the middle one, or any.
    pub fn sized_site(
        &mut self,
        space: &mut FreeSpace,
        [width, height]: [i32; 2],
        centred: bool,
    ) -> Option<Rect> {
        (0..TRIES).find_map(|_| {
            let mut start = |span: i32, size: i32| {
                // The game means to roll for three alignments, but two of them are the cell's start.
                let (cell, is_midway) =
                    if centred { (2, true) } else { (self.dice.below(5), self.dice.one_in(3)) };
                let start = cell * span / 5 + 1 + (span / 5 - size) * i32::from(is_midway) / 2;
                if start + size > span - 1 { span - size - 3 } else { start }.max(2)
            };
            let floor = Rect::sized(start(COLUMNS, width), start(ROWS, height), width, height);
            let (walls, spare) = (floor.grown(1), i32::from(!centred));
            let taken = Rect { right: walls.right + spare, bottom: walls.bottom + spare, ..walls };
            space.take(space.around(taken)?, taken);
            Some(floor)
        })
    }
}

#[inline(always)]
fn is_roomy(floor: Rect) -> bool {
    (floor.width() > 1) & (floor.height() > 1)
}
