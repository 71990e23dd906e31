//! What a monster wears (`m_dowear`) and wields (`select_hwep`), of the pack that it is made with.

use super::data::{AttackType, MeleeData, Quirk, WeaponFacts, WeaponTrait};
use super::foe::Opponent;
use crate::games::nethack::data::{Material, Size, Things, Trait, Usage};
use crate::model::{IdVec, Item, ObjectId, Place, Thing};
use enumset::EnumSet;

#[derive(Clone, Copy, Debug)]
pub struct FoeWeapon<'m> {
    pub facts: &'m WeaponFacts,
    pub enchantment: i32,
    pub is_flimsy: bool,
}

/// What one species would do with each kind of object.
pub struct Outfitter(IdVec<ObjectId, GearUse>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum GearUse {
    None,
    Worn {
        slot: Usage,
        protection: i8,
    },
    /// The lowest rank is preferred.
    Wielded {
        rank: u16,
        is_two_handed: bool,
    },
}

/// What a monster makes of its pack.
#[derive(Clone, Copy, Default)]
pub struct Gear {
    pub protection: i32,
    pub weapon: Option<Item>,
}

impl Outfitter {
    /// `None` if the species can use nothing, so that it needs no pack.
    pub fn new(things: &Things, melee: &MeleeData, opponent: Opponent) -> Option<Self> {
        let Opponent { species, combatant } = opponent;
        let (slots, wields) = (slots(opponent), combatant.attack(AttackType::Weapon).is_some());
        // A shapechanger's pack is that of the form which it would have taken.
        if (slots.is_empty() && !wields) || species.has(Trait::Shapechanger) {
            return None;
        }
        let worn = |object: ObjectId| {
            let facts = &things.objects[object];
            let fits = |slot: &Usage| match slot {
                Usage::Helm
                    if combatant.is(Quirk::Horned) && facts.material > Material::Leather =>
                {
                    false
                }
                _ => {
                    slots.contains(*slot) || (!slots.is_empty() && combatant.wears == Some(object))
                }
            };
            let protection = facts.ac.unwrap_or(0);
            facts
                .usage
                .filter(fits)
                .map_or(GearUse::None, |slot| GearUse::Worn { slot, protection })
        };
        let mut purposes: IdVec<_, _> = things.objects.ids().map(worn).collect();
        let choice = &melee.rules.monsters;
        let favourite = species.has(Trait::Giant).then_some(&choice.giants_prefer);
        for (&object, rank) in favourite.into_iter().chain(&choice.prefer).zip(0..u16::MAX) {
            let is_two_handed =
                melee.weapons[object].is_some_and(|it| it.is(WeaponTrait::TwoHanded));
            let burns =
                things.objects[object].material == Material::Silver && opponent.hates_silver();
            let can_lift = !is_two_handed || species.has(Trait::Strong);
            if wields && can_lift && !burns && purposes[object] == GearUse::None {
                purposes[object] = GearUse::Wielded { rank, is_two_handed };
            }
        }
        Some(Self(purposes))
    }

    /// The best armor for each slot, even if it is worse than none, and then the best weapon that a
    /// shield leaves it hands for.
    pub fn choose(&self, made: &[Thing]) -> Gear {
        let mut worn = [None::<i32>; EnumSet::<Usage>::variant_count() as usize];
        let [mut best, mut best_one_handed] = [None::<(u16, Item)>; 2];
        for thing in made {
            let &Thing::Object(item, Place::Carried) = thing else { continue };
            match self.0[item.object] {
                GearUse::None => {}
                GearUse::Worn { slot, protection } => {
                    let protection = i32::from(protection) + i32::from(item.enchantment);
                    worn[slot as usize] = worn[slot as usize].max(Some(protection));
                }
                GearUse::Wielded { rank, is_two_handed } => {
                    let beats = |other: Option<(u16, Item)>| other.is_none_or(|it| rank < it.0);
                    if beats(best) {
                        best = Some((rank, item));
                    }
                    if !is_two_handed && beats(best_one_handed) {
                        best_one_handed = Some((rank, item));
                    }
                }
            }
        }
        let weapon = if worn[Usage::Shield as usize].is_some() { best_one_handed } else { best };
        Gear { protection: worn.iter().flatten().sum(), weapon: weapon.map(|it| it.1) }
    }
}

/// The kinds of armor that fit a species.
fn slots(Opponent { species, combatant }: Opponent) -> EnumSet<Usage> {
    if species.size == Size::Tiny
        || species.has(Trait::NoHands | Trait::Animal)
        || (species.has(Trait::Mindless) && !combatant.is(Quirk::BornDressed))
    {
        return EnumSet::new();
    }
    let is_manlike = species.size == Size::Medium
        && species.has(Trait::Humanoid)
        && !species.is_ghostly()
        && !combatant.is(Quirk::Winged);
    let mut slots = Usage::Helm | Usage::Shield | Usage::Gloves;
    if is_manlike {
        slots |= Usage::Suit | Usage::Shirt | Usage::Cloak;
    }
    if species.size == Size::Small {
        slots |= Usage::Cloak;
    }
    if !combatant.is(Quirk::Shoeless) {
        slots |= Usage::Boots;
    }
    slots
}

impl<'m> FoeWeapon<'m> {
    /// `None` if the item is no weapon. An artifact counts as its plain kind.
    #[inline]
    pub fn of(things: &Things, melee: &'m MeleeData, item: Item) -> Option<Self> {
        let facts = melee.weapons[item.object].as_ref()?;
        let is_soft = things.objects[item.object].material <= Material::Leather;
        let is_flimsy = is_soft || facts.is(WeaponTrait::Flimsy);
        Some(Self { facts, enchantment: item.enchantment.into(), is_flimsy })
    }
}
