//! What is worth rolling in each kind of special room, worked out once for a setting.

use super::goods::{Choice, Goods};
use super::room_kinds::{Dwellers, Kind, Shop};
use crate::games::nethack::make::{MonsterInterest, Tables};
use crate::model::{MonsterId, ObjectId, Place};
use crate::random::{Geometric, Weighted};

pub struct Fittings {
    /// `None` if nothing that a shop sells can matter.
    pub wares: Option<Wares>,
    pub loot: Vec<&'static Goods>,
    pub dwellers_matter: bool,
}

/// The part of a shop's stock that can matter.
pub struct Wares {
    /// Squares from one such ware to the next.
    pub gaps: Geometric,
    pub kinds: Weighted<ObjectId>,
}

impl Fittings {
    pub fn new(kind: &'static Kind, tables: &Tables, monsters_matter: bool) -> Self {
        let all_matter = tables.monster_interest(Place::Floor) == MonsterInterest::Full;
        let matter = |dwellers| monsters_matter && (all_matter || may_hide(tables, dwellers));
        let loot = kind.lair.iter().flat_map(|lair| &lair.loot);
        Self {
            wares: kind.shop.as_ref().and_then(|shop| Wares::new(shop, tables)),
            loot: loot.filter(|goods| goods.can_matter(tables, Place::Floor)).collect(),
            dwellers_matter: kind.lair.as_ref().is_some_and(|lair| matter(&lair.dwellers)),
        }
    }
}

impl Wares {
    fn new(shop: &Shop, tables: &Tables) -> Option<Self> {
        let chances = shop.stock.iter().flat_map(|(choice, share)| {
            let chances = match choice {
                Choice::Any => tables.object_chances(None),
                Choice::Class(class) => tables.object_chances(Some(*class)),
                Choice::Named(all) => {
                    all.iter().map(|&one| (one, 1.0 / all.len() as f64)).collect()
                }
            };
            chances.into_iter().map(move |(object, chance)| (object, chance * share))
        });
        // With no keeper, a shop's stock is on the floor.
        let matters = |object| {
            [Place::Shop, Place::Floor].iter().any(|&at| tables.object_matters(object, at))
        };
        let kept: Vec<_> = chances.filter(|entry| matters(entry.0)).collect();
        let gaps = Geometric::new(kept.iter().map(|entry| entry.1).sum());
        Weighted::new(kept).map(|kinds| Self { gaps, kinds })
    }
}

/// Whether any of them can be a spider or a snake.
fn may_hide(tables: &Tables, dwellers: &Dwellers) -> bool {
    let hides = |species: MonsterId| tables.stock.species[species].lies_on_an_object();
    match dwellers {
        Dwellers::Random => true,
        Dwellers::Undead | Dwellers::Soldiers => false,
        Dwellers::Class(class) => tables.stock.class_members(*class).any(hides),
        Dwellers::Any(all) => all.iter().any(|one| hides(one.1)),
        Dwellers::Colony(all) => all.iter().copied().any(hides),
        Dwellers::Ranks(ranks) => ranks.iter().any(|rank| may_hide(tables, &rank.1)),
    }
}
