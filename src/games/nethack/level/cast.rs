//! The objects and species that the rules of levels name, looked up once.

use crate::games::nethack::edition::Edition;
use crate::games::nethack::stock::Stock;
use crate::model::{MonsterId, ObjectId};

/// Who takes whose place in SLASH'EM's Mines, when the hero is a dwarf or a gnome.
const USURPERS: [[&str; 2]; 7] = [
    ["gnome", "gnome zombie"],
    ["gnomish wizard", "orc shaman"],
    ["gnome lord", "gnome mummy"],
    ["gnome king", "ogre"],
    ["dwarf", "dwarf zombie"],
    ["dwarf lord", "dwarf mummy"],
    ["dwarf king", "war orc"],
];

pub struct Cast {
    pub arrow: ObjectId,
    pub bell: ObjectId,
    pub boulder: ObjectId,
    pub bow: ObjectId,
    pub chest: ObjectId,
    pub imitation_amulet: ObjectId,
    pub kelp_frond: ObjectId,
    pub large_box: ObjectId,
    pub mace: ObjectId,
    pub plate_mail: ObjectId,
    pub ring_mail: ObjectId,
    pub scroll_of_teleportation: ObjectId,
    pub statue: ObjectId,
    pub two_handed_sword: ObjectId,
    pub ghost: MonsterId,
    pub giant_eel: MonsterId,
    pub giant_spider: MonsterId,
    pub long_worm: MonsterId,
    pub minotaur: MonsterId,
    pub wraith: MonsterId,
    pub rarer_fish: Vec<MonsterId>,
    /// From the lowest rank up.
    pub army: Vec<MonsterId>,
    pub usurpers: Vec<Vec<MonsterId>>,
}

impl Cast {
    pub fn new(stock: &Stock) -> Result<Self, String> {
        let (object, species) = (|name| stock.object_named(name), |name| stock.species_named(name));
        let several = |names: &[&'static str]| names.iter().map(|name| species(name)).collect();
        let usurpers = USURPERS.iter().filter(|_| stock.edition == Edition::SlashEm);
        Ok(Self {
            arrow: object("arrow")?,
            bell: object("bell")?,
            boulder: object("boulder")?,
            bow: object("bow")?,
            chest: object("chest")?,
            imitation_amulet: object("cheap plastic imitation of the Amulet of Yendor")?,
            kelp_frond: object("kelp frond")?,
            large_box: object("large box")?,
            mace: object("mace")?,
            plate_mail: object("plate mail")?,
            ring_mail: object("ring mail")?,
            scroll_of_teleportation: object("scroll of teleportation")?,
            statue: object("statue")?,
            two_handed_sword: object("two-handed sword")?,
            ghost: species("ghost")?,
            giant_eel: species("giant eel")?,
            giant_spider: species("giant spider")?,
            long_worm: species("long worm")?,
            minotaur: species("minotaur")?,
            wraith: species("wraith")?,
            rarer_fish: several(&["piranha", "electric eel"])?,
            army: several(&["soldier", "sergeant", "lieutenant", "captain"])?,
            usurpers: usurpers.map(|pair| several(pair)).collect::<Result<_, _>>()?,
        })
    }
}
