//! Typed row numbers into a game's tables.

use std::marker::PhantomData;
use std::num::NonZeroU8;
use std::ops::{Index, IndexMut};

/// A row number that belongs to one kind of table.
pub trait Id: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($width:ty);)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name($width);

        impl Id for $name {
            #[inline(always)]
            fn at(index: usize) -> Self {
                debug_assert!(index <= <$width>::MAX.into());
                Self(index as $width)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.0.into()
            }
        }
    )+};
}

ids! {
    /// A kind of object, such as the potion of water.
    ObjectId(u16);
    /// A class of objects, such as potions.
    ClassId(u8);
    /// A species.
    MonsterId(u16);
    TrapId(u16);
    FeatureId(u16);
    RoomId(u16);
    /// One slug, such as `minetown/grotto`.
    LevelId(u16);
    BranchId(u16);
}

/// One more than its row, so that an item takes one byte to say whether it is an artifact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ArtifactId(NonZeroU8);

impl Id for ArtifactId {
    #[inline(always)]
    fn at(index: usize) -> Self {
        debug_assert!(index < u8::MAX.into());
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// A table that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdVec<I, T> {
    rows: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> IdVec<I, T> {
    pub fn push(&mut self, row: T) -> I {
        self.rows.push(row);
        I::at(self.rows.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + Clone + use<I, T> {
        (0..self.rows.len()).map(I::at)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.rows.iter().enumerate().map(|(index, row)| (I::at(index), row))
    }

    /// The first row that passes `test`.
    pub fn find(&self, test: impl FnMut(&T) -> bool) -> Option<I> {
        self.rows.iter().position(test).map(I::at)
    }

    /// A table with the same ids.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> IdVec<I, U> {
        self.rows.iter().map(convert).collect()
    }
}

impl<I> IdVec<I, bool> {
    pub fn any(&self) -> bool {
        self.rows.contains(&true)
    }
}

impl<I, T> Default for IdVec<I, T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<I, T> FromIterator<T> for IdVec<I, T> {
    fn from_iter<R: IntoIterator<Item = T>>(rows: R) -> Self {
        Self { rows: rows.into_iter().collect(), id: PhantomData }
    }
}

impl<I: Id, T> Index<I> for IdVec<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        &self.rows[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for IdVec<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id.index()]
    }
}
