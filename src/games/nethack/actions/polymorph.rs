//! One object's polymorph (`poly_obj`), which a wand and a potion share.

use super::action_data::ActionData;
use crate::games::nethack::data::{Class, ObjectFlag};
use crate::games::nethack::rules::Maker;
use crate::model::Item;

/// A list of kinds to draw again from could hold only barred ones.
const TRIES: usize = 1000;

/// The chance in percent that an object is unmoved by polymorph (`obj_resists`).
pub fn resistance(item: Item) -> i32 {
    if item.artifact.is_some() { 95 } else { 5 }
}

/// Another of its class, with the same status. Three draws try to keep it magical or mundane.
#[inline]
pub fn polymorph(maker: &mut Maker, facts: &ActionData, old: Item) -> Item {
    let (objects, named) = (&maker.data.objects, &facts.ids);
    let (class, magic) = (objects[old.object].class, objects[old.object].is(ObjectFlag::Magic));
    let [first, second, third] = [(); 3].map(|()| maker.kind_of_class(class));
    let suits = |object| objects[object].is(ObjectFlag::Magic) == magic;
    let later = if suits(second) { second } else { third };
    let drawn = if suits(first) { first } else { later };
    let Item { enchantment, charges, .. } = match class {
        Class::Weapon | Class::Armor | Class::Wand | Class::Spellbook => old,
        Class::Ring | Class::Tool => maker.roll(drawn, false),
        _ => Item::plain(drawn),
    };
    let barred =
        [named.wishing, named.polymorph_wand, named.polymorph_potion, named.polymorph_book];
    let mut object = if drawn == named.magic_lamp { named.oil_lamp } else { drawn };
    if barred.contains(&object) {
        let kinds = facts.polymorph.redrawn.iter().find(|entry| entry.0 == class);
        let redraws = kinds.into_iter().cycle().take(TRIES).map(|kinds| maker.kind_among(&kinds.1));
        object = { redraws }.find(|other| !barred.contains(other)).unwrap_or(object);
    }
    Item { object, enchantment, charges, artifact: None, ..old }
}
