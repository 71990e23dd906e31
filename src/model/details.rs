//! What can be said of an object besides its kind.

use super::{ArtifactId, Buc, Item};
use crate::random::DiceRoll;

/// A phrase finds the items that fit its details. A kit, a level or an action makes an item as the
/// game would, and then gives it these. What is `None` is left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub quantity: Option<DiceRoll>,
    pub buc: Option<Buc>,
    pub enchantment: Option<DiceRoll>,
    pub charges: Option<DiceRoll>,
    pub artifact: Option<ArtifactId>,
}

impl Details {
    /// Whether an item could be so described, whatever its quantity.
    #[inline]
    pub fn fit(&self, item: &Item) -> bool {
        let allows = |roll: Option<DiceRoll>, number: i8| {
            roll.is_none_or(|roll| roll.range().contains(&number.into()))
        };
        self.buc.is_none_or(|buc| buc == item.buc)
            && allows(self.enchantment, item.enchantment_or_charges())
            && allows(self.charges, item.charges)
            && self.artifact.is_none_or(|artifact| item.artifact == Some(artifact))
    }

    /// The quantity, if it is one number.
    pub fn count(&self) -> Option<u32> {
        Some(self.quantity?.constant()? as u32)
    }

    /// The enchantment or the charges, if it is one number: what a wish's `+2` sets.
    pub fn plus(&self) -> Option<i8> {
        Some(self.enchantment.or(self.charges)?.constant()? as i8)
    }
}
