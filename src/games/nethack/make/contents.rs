//! What is inside a new container or statue (`mkbox_cnts`).

use super::super::edition::Edition;
use super::super::stock::{Class, Contents, Holds, Size};
use super::Maker;
use crate::model::{Item, ObjectId, Place};

impl Maker<'_> {
    pub(super) fn fill(&mut self, container: ObjectId, holds: Holds, inside: Place) {
        let draws = self.dice.between(0, holds.most.into());
        match holds.contents {
            Contents::Treasure => {
                let magical = container == self.stock.known.bag_of_holding;
                self.treasures(draws as u32, inside, magical);
            }
            Contents::Corpses => {
                (0..draws)
                    .for_each(|_| self.put_bare(Item::plain(self.stock.known.corpse), inside));
            }
            Contents::Supplies => {
                for _ in 0..draws {
                    let supply = self.dice.pick(&self.tables.kits.supplies);
                    self.object(supply, inside, false);
                }
            }
            Contents::Spellbook => self.statue_book(inside),
        }
    }

    /// Draws from the containers' class table.
    pub fn treasures(&mut self, draws: u32, inside: Place, in_bag_of_holding: bool) {
        let Some((count, table)) = self.tables.treasure(inside).sift(&mut self.dice, draws) else {
            return;
        };
        for _ in 0..count {
            let object = table.draw(&mut self.dice);
            self.treasure(object, inside, in_bag_of_holding);
        }
    }

    /// Makes an object as a container has it.
    #[inline]
    pub fn treasure(&mut self, object: ObjectId, inside: Place, in_bag_of_holding: bool) {
        let known = &self.stock.known;
        if object == known.gold {
            let (head_start, most) = match self.stock.edition {
                Edition::NetHack => (2, 75),
                Edition::SlashEm => (5, 100),
            };
            let amount =
                self.dice.die(self.tables.site.difficulty + head_start) * self.dice.die(most);
            self.gold(amount, inside);
        } else if object == known.rock {
            // It only changes its kind, so even a loadstone is uncursed.
            let stone = self.kind_where(Class::Gem, |gem| gem <= known.loadstone);
            self.put_bare(Item::plain(stone), inside);
        } else if in_bag_of_holding && object == known.wand_of_cancellation {
            let wand = self.roll(object, false);
            let other = self.kind_where(Class::Wand, |other| other != object);
            self.put_bare(Item { object: other, ..wand }, inside);
        } else {
            self.object(object, inside, false);
        }
    }

    fn statue_book(&mut self, inside: Place) {
        if self.tables.class_matters(Class::Spellbook, inside)
            && self.dice.below(self.tables.site.difficulty / 2 + 10) > 10
            && self.stock.species[self.random_likeness()].size > Size::Tiny
        {
            self.object_of_class(Class::Spellbook, inside, false);
        }
    }
}
