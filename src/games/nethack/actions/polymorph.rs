//! One object's polymorph (`poly_obj`), which a wand and a potion share.

use super::action_data::ActionIds;
use crate::games::nethack::data::{Class, ObjectFlag};
use crate::games::nethack::rules::Maker;
use crate::model::Item;

/// The chance in percent that an object is unmoved by polymorph (`obj_resists`).
pub fn resistance(item: Item) -> i32 {
    if item.artifact.is_some() { 95 } else { 5 }
}

/// Another of its class, with the same status. Three draws try to keep it magical or mundane.
#[inline]
pub fn polymorph(maker: &mut Maker, named: &ActionIds, old: Item) -> Item {
    let objects = &maker.data.objects;
    let (class, magic) = (objects[old.object].class, objects[old.object].is(ObjectFlag::Magic));
    let [first, second, third] = [(); 3].map(|()| maker.kind_of_class(class));
    let suits = |object| objects[object].is(ObjectFlag::Magic) == magic;
    let later = if suits(second) { second } else { third };
    let drawn = if suits(first) { first } else { later };
    let Item { enchantment, charges, .. } = match class {
        Class::Weapon | Class::Armor | Class::Wand => old,
        Class::Ring | Class::Tool => maker.roll(drawn, false),
        _ => Item::plain(drawn),
    };
    let barred =
        [named.wishing, named.polymorph_wand, named.polymorph_potion, named.polymorph_book];
    let object = match drawn {
        _ if drawn == named.magic_lamp => named.oil_lamp,
        _ if barred.contains(&drawn) => maker.kind_where(class, |other| !barred.contains(&other)),
        _ => drawn,
    };
    Item { object, enchantment, charges, artifact: None, ..old }
}
