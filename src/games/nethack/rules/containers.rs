//! What is inside a new container (`mkbox_cnts`) or statue (`mksobj`).

use super::recipe::*;
use super::{GoldAmount, LevelRules};
use crate::games::nethack::data::{Class, ClassTable, HeldKinds, Holds, Kinds, Making, ObjectSpec};
use crate::model::{Details, ObjectId, Quality};
use crate::random::Chance;
use enumset::EnumSet;
use std::sync::Arc;

impl LevelRules {
    /// A container of a kind that `holds` something, with its contents.
    pub fn container(&self, kind: ObjectId, holds: &Holds, making: &Making) -> Recipe {
        self.container_with(kind, holds, making, &nothing())
    }

    /// The same, with something `also` put into it.
    pub(super) fn container_with(
        &self,
        kind: ObjectId,
        holds: &Holds,
        making: &Making,
        also: &Recipe,
    ) -> Recipe {
        let plain = ObjectSpec { making: making.clone(), ..ObjectSpec::named(kind) };
        let of_size = |most: u8, container: ObjectSpec| {
            let contents = match &holds.contents {
                HeldKinds::Treasure => {
                    between(0, most.into(), self.treasure(kind == self.data.ids.bag_of_holding))
                }
                HeldKinds::AnyOf(kinds) => {
                    between(0, most.into(), object(ObjectSpec::of(Kinds::Evenly(kinds.to_vec()))))
                }
                HeldKinds::Spellbook => self.statue_book(),
            };
            holding(container, all([contents, also.clone()]))
        };
        let Some(most_locked) = holds.most_locked else { return of_size(holds.most, plain) };
        // A lock that a level states is fitted afterwards, whatever the box was filled as.
        let stated = plain.details();
        let lock = EnumSet::only(Quality::Locked) - stated.with - stated.without;
        let locked = plain.clone().with(Details { with: stated.with | lock, ..stated });
        let open = plain.with(Details { without: stated.without | lock, ..stated });
        either(
            self.data.rules.boxes.locked,
            of_size(most_locked, locked),
            of_size(holds.most, open),
        )
    }

    /// One draw from the containers' table of classes.
    pub fn treasure(&self, in_bag_of_holding: bool) -> Recipe {
        let of_any_class = || {
            let of_class = |class| self.treasure_of_class(class, in_bag_of_holding);
            let classes = self
                .data
                .class_odds
                .iter()
                .map(|odds| (odds.percent(ClassTable::Container), odds.class));
            Arc::new(weighted(classes.filter(|it| it.0 > 0).map(|it| (it.0, of_class(it.1)))))
        };
        Recipe::Shared(
            self.treasures[usize::from(in_bag_of_holding)].get_or_init(of_any_class).clone(),
        )
    }

    pub fn treasure_of_class(&self, class: Class, in_bag_of_holding: bool) -> Recipe {
        let (data, ids) = (&self.data, &self.data.ids);
        let among = |test: &dyn Fn(ObjectId) -> bool| {
            ObjectSpec::of(Kinds::by_probability(
                data,
                data.objects_of(class).filter(|&it| test(it)).collect(),
            ))
        };
        // All of the class, but that one kind gives way to something else.
        let swapping = |kind, other: ObjectSpec| {
            let share = self.objects.share(kind);
            weighted([(1.0 - share, object(among(&|it| it != kind))), (share, object(other))])
        };
        match class {
            Class::Coin => {
                Recipe::Gold(GoldAmount::Product(0, self.gold_dice(data.rules.gold_in_box)))
            }
            // A rock only changes its kind, so even a loadstone is then uncursed.
            Class::Gem => swapping(ids.rock, among(&|stone| stone <= ids.loadstone).bare()),
            Class::Wand if in_bag_of_holding => {
                let wand = ids.wand_of_cancellation;
                let charges =
                    Details { charges: Some(data.objects[wand].charges), ..Details::default() };
                swapping(wand, among(&|other| other != wand).with(charges))
            }
            _ => object(ObjectSpec::of(Kinds::Class(class))),
        }
    }

    /// A roll below 10 plus half the difficulty must come up over 10.
    fn statue_book(&self) -> Recipe {
        let sides = 10 + self.level.difficulty / 2;
        let book = object(ObjectSpec::of(Kinds::Class(Class::Spellbook)));
        chance(Chance::of(sides - 11, sides), when(Condition::IsBigLikeness, book, nothing()))
    }
}
