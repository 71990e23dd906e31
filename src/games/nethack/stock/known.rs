//! The objects that rules name, looked up once.

/// Declares a struct of object ids, with `resolve` to fill it in by name.
macro_rules! named_ids {
    ($(#[$doc:meta])* $vis:vis struct $name:ident { $($field:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        $vis struct $name {
            $(pub $field: $crate::model::ObjectId,)+
        }

        impl $name {
            $vis fn resolve(
                mut find: impl FnMut(&str) -> Result<$crate::model::ObjectId, String>,
            ) -> Result<Self, String> {
                Ok(Self { $($field: find($text)?,)+ })
            }
        }
    };
}
pub(crate) use named_ids;

named_ids! {
    /// Objects that both editions have.
    pub struct Known {
        gold = "gold piece",
        rock = "rock",
        luckstone = "luckstone",
        loadstone = "loadstone",
        corpse = "corpse",
        food_ration = "food ration",
        leash = "leash",
        figurine = "figurine",
        bag_of_holding = "bag of holding",
        wand_of_cancellation = "wand of cancellation",
    }
}
