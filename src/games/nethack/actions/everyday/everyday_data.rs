//! The facts of `everyday.toml`, which explains the fields, and of `corpses.csv`.

use super::cast::CastRules;
use super::charge::Refill;
use super::corpses::Corpse;
use super::djinni::DjinniRules;
use super::eat::GiantStrength;
use super::enchant::EnchantRules;
use super::engrave::WordWorks;
use super::sacrifice::ConvertedRecord;
use super::shopkeeper::PriceRules;
use super::throne::Blinding;
use super::wetting::WettingRules;
use crate::games::layers::{Fields, FromText, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Trait, ids};
use crate::games::nethack::hero::{Align, Role};
use crate::model::{ArtifactId, IdVec, MonsterId, ObjectId};
use enumset::EnumSet;
use std::sync::Arc;

pub struct EverydayData {
    pub(super) ids: EverydayIds,
    pub(super) wetting: WettingRules,
    pub(super) blinding: Blinding,
    pub(super) converted_record: ConvertedRecord,
    pub(super) djinni: DjinniRules,
    pub(super) giant_strength: GiantStrength,
    pub(super) word_works: WordWorks,
    pub(super) enchant: EnchantRules,
    pub(super) refills: Vec<(ObjectId, Refill)>,
    pub(super) cast: CastRules,
    pub(super) price: PriceRules,
    pub(super) artifacts: IdVec<ArtifactId, Pedigree>,
    pub(super) corpses: IdVec<MonsterId, Corpse>,
}

ids! {
    /// What the rules of everyday actions name.
    pub struct EverydayIds {
        ObjectId {
            acid = "potion of acid",
            water = "potion of water",
            book_of_the_dead = "Book of the Dead",
            long_sword = "long sword",
            wishing = "wand of wishing",
            cornuthaum = "cornuthaum",
            helm_of_brilliance = "helm of brilliance",
            robe = "robe",
            small_shield = "small shield",
        }
        MonsterId {
            djinni = "djinni",
        }
    }
}

/// What gods, scrolls and shopkeepers make of an artifact.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pedigree {
    pub cost: Option<u16>,
    pub align: Option<Align>,
    pub role: Option<Role>,
    pub race: EnumSet<Trait>,
    pub is_nameable: bool,
}

impl EverydayData {
    pub fn read(data: &GameData) -> Read<Arc<Self>> {
        data.layers.file("everyday.toml")?.read(|file| Self::read_fields(data, file)).map(Arc::new)
    }

    fn read_fields(data: &GameData, file: &mut Fields) -> Read<Self> {
        let mut artifacts = data.artifacts.map(|_| Pedigree::default());
        for (name, entry) in file.needed("artifacts")?.table()? {
            artifacts[entry.check(data.artifact_named(name))?] = entry.read(Pedigree::read)?;
        }
        Ok(Self {
            ids: file.whole.check(EverydayIds::find(data))?,
            wetting: file.needed("fountain")?.read(|group| WettingRules::read(data, group))?,
            blinding: only_field(file, "throne", "blinding")?,
            converted_record: only_field(file, "sacrifice", "converted_record")?,
            djinni: file.needed("djinni")?.read(DjinniRules::read)?,
            giant_strength: only_field(file, "eat", "strength")?,
            word_works: only_field(file, "engrave", "word")?,
            enchant: file.needed("enchant")?.read(|group| EnchantRules::read(data, group))?,
            refills: file.each_named("charge", |tool, refill| {
                Ok((refill.check(data.object_named(tool))?, refill.parse()?))
            })?,
            cast: file.needed("cast")?.read(|group| CastRules::read(data, group))?,
            price: file.needed("price")?.read(|group| PriceRules::read(data, group))?,
            artifacts,
            corpses: Corpse::read_all(data)?,
        })
    }
}

impl Pedigree {
    fn read(row: &mut Fields) -> Read<Self> {
        Ok(Self {
            cost: row.optional("cost")?,
            align: row.optional("align")?,
            role: row.optional("role")?,
            race: row.or_default("race")?,
            is_nameable: row.or_default("nameable")?,
        })
    }
}

fn only_field<T: FromText>(file: &mut Fields, group: &'static str, name: &'static str) -> Read<T> {
    file.needed(group)?.read(|group| group.get(name))
}

/// A list of objects that may be left out.
pub fn objects(data: &GameData, group: &mut Fields, name: &'static str) -> Read<Vec<ObjectId>> {
    group.each(name, |entry| entry.look_up(|name| data.object_named(name)))
}
