//! Shops (`mkshop`, `stock_room`, `shkinit`).

use super::posts::appointed;
use super::recipe::*;
use super::{LevelRules, Post, RoomRecipes, Seek};
use crate::games::nethack::data::ObjectSpec;
use crate::games::nethack::data::rooms::Shop;
use crate::model::RoomId;
use crate::random::Chance;

/// What a shop is stocked in.
#[derive(Clone, Copy)]
pub struct Premises {
    pub has_keeper: bool,
    /// Whether no monster can have got there first, as on an ordinary level.
    pub is_empty: bool,
}

impl LevelRules {
    /// A shop of wands or spellbooks with more squares than this becomes a general store.
    pub fn largest_small_shop(&self) -> i32 {
        20
    }

    /// The shop that a room of this area becomes, where the level rolled for `kind`.
    pub fn shop_for(&self, kind: RoomId, area: i32) -> RoomId {
        let rooms = &self.data.rooms;
        let is_small = rooms.all[kind].shop.as_ref().is_some_and(|shop| shop.is_small);
        if is_small && area > self.largest_small_shop() { rooms.general_store } else { kind }
    }

    pub(super) fn shop(&self, shop: &Shop, premises: Premises) -> RoomRecipes {
        let post = Post { carries: shop.keeper_has, ..Post::default() };
        let once = if premises.has_keeper {
            appointed(shop.keeper, post, Seek::InsideDoor)
        } else {
            nothing()
        };
        let wares = shop.stock.iter().map(|(kinds, percent)| {
            (*percent, object(ObjectSpec::of(kinds.clone()).maybe_artifact()))
        });
        let ware = Recipe::Shared(weighted(wares).into());
        let each_square = if shop.is_market {
            one_in(3, ware)
        } else {
            // `mkshobj_at`: a mimic's chance is the depth, in percent.
            let mimic = match premises.is_empty {
                true => self.mimic(),
                false => when(Condition::HasMonster, ware.clone(), self.mimic()),
            };
            either(Chance::percent(self.level.depth.get()), mimic, ware)
        };
        RoomRecipes { once, each_square }
    }
}
