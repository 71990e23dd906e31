//! The groups that questions can name: from `kinds.csv`, `words.toml` and the objects' own facts.

use super::object_spec::LIKENESSES;
use super::rooms::RoomKinds;
use super::{
    About, Class, Generation, Material, ObjectFacts, ObjectFlag, Species, Things, Trait, Usage,
    unknown,
};
use crate::games::GameName;
use crate::games::layers::{Entry, FromText, Layers, Read};
use crate::games::nethack::map::Terrain;
use crate::model::{Basis, Group, Member, Vocabulary};
use enumset::EnumSet;
use strum::VariantArray;

pub fn of(layers: &Layers, about: &About, things: &Things, rooms: &RoomKinds) -> Read<Vocabulary> {
    let named = |names: &[&str]| names.iter().filter_map(|it| things.object(it)).collect();
    let is_pair = |facts: &ObjectFacts| matches!(facts.usage, Some(Usage::Gloves | Usage::Boots));
    let pairs = things.objects.iter().filter(|row| is_pair(row.1)).map(|row| row.0);
    let placeholders = things.species.iter().filter(|row| row.1.is(Generation::Placeholder));
    let species = |test: fn(&Species) -> bool| {
        things.species.iter().filter(move |row| test(row.1)).map(|row| Member::Monster(row.0))
    };
    let relics = things.objects.iter().filter(|row| row.1.is(ObjectFlag::Unique));
    let relics = relics.map(|row| Member::Object(row.0));
    let altar = about.feature(Terrain::Altar).map(Member::Feature);
    let mut vocabulary = Vocabulary {
        symbols: Class::VARIANTS.iter().map(|class| (class.symbol(), class.id())).collect(),
        pairs: pairs.chain(things.object("lenses")).collect(),
        boxes: named(&["large box", "chest"]),
        likenesses: named(&LIKENESSES),
        corpse: things.object("corpse"),
        tin: things.object("tin"),
        dedicated: altar.into_iter().chain([Member::Room(rooms.temple)]).collect(),
        placeholders: placeholders.map(|row| row.0).collect(),
        proper_names: species(|it| it.has(Trait::ProperName)).collect(),
        uniques: species(|it| it.is(Generation::Unique)).chain(relics).collect(),
        aspects: EnumSet::all(),
        ..Vocabulary::default()
    };
    add_facts(&mut vocabulary, things);
    add_kinds(&mut vocabulary, things, &layers.file("kinds.csv")?)?;
    for (_, name, row) in layers.added().filter(|added| added.0 == "kinds.csv") {
        if things.artifact_named(name).is_err() {
            row.check(things.object_named(name))?;
        }
    }
    layers.file("words.toml")?.read(|file| {
        let game = |name: &str| match name.parse::<GameName>() {
            Ok(_) => Ok(name.to_owned()),
            Err(_) => Err(unknown("game", name, GameName::VARIANTS.iter().map(Into::into))),
        };
        vocabulary.successor = file.look_up("successor", game)?;
        vocabulary.uncounted = file.each("uncounted", Entry::parse)?;
        vocabulary.groups.extend(file.each_named("families", |name, it| family(things, name, it))?);
        Ok(())
    })?;
    vocabulary.groups.retain(|group| !group.members.is_empty());
    Ok(vocabulary)
}

fn add_facts(vocabulary: &mut Vocabulary, things: &Things) {
    let mut add = |name: &str, basis, test: &dyn Fn(&ObjectFacts) -> bool| {
        let members = things.objects.iter().filter(|row| test(row.1));
        let members = members.map(|row| Member::Object(row.0)).collect();
        vocabulary.groups.push(Group { name: name.to_owned(), basis, members });
    };
    for &usage in Usage::VARIANTS {
        let name = match usage {
            Usage::Suit => "body armor".to_owned(),
            Usage::NonDirectional | Usage::Beam | Usage::Ray => format!("{usage} wand"),
            _ => usage.to_string(),
        };
        add(&name, Basis::Kind, &|facts| facts.usage == Some(usage));
    }
    add("helmet", Basis::Kind, &|facts| facts.usage == Some(Usage::Helm));
    add("magic", Basis::Kind, &|facts| facts.is(ObjectFlag::Magic));
    add("metal", Basis::Material, &|facts| facts.material.is_metallic());
    use Material::{
        Cloth, Copper, Gemstone, Glass, Iron, Leather, Mithril, Paper, Plastic, Silver, Wood,
    };
    for material in
        [Iron, Copper, Silver, Mithril, Wood, Leather, Cloth, Paper, Plastic, Glass, Gemstone]
    {
        add(material.into(), Basis::Material, &|facts| facts.material == material);
    }
}

/// An inherited row for something that a variant has removed is passed over.
fn add_kinds(vocabulary: &mut Vocabulary, things: &Things, file: &Entry) -> Read<()> {
    let columns =
        [("appearance", Basis::Appearance), ("kinds", Basis::Kind), ("gives", Basis::Property)];
    for (name, row) in file.table()? {
        let artifact = || things.artifacts.find(|it| it.name == **name).map(Member::Artifact);
        let Some(member) = things.object(name).map(Member::Object).or_else(artifact) else {
            continue;
        };
        row.read(|row| {
            for (column, basis) in columns {
                let words = row.entry(column).map(Entry::text).transpose()?;
                for word in words.into_iter().flat_map(|words| words.split('|')) {
                    vocabulary.join(word, basis, member);
                }
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn family(things: &Things, name: &str, entry: &Entry) -> Read<Group> {
    let mut group = Group { name: name.to_owned(), basis: Basis::Family, members: Vec::new() };
    for part in entry.list() {
        let text = part.text()?;
        let (symbol, wanted) = text.split_once(' ').unwrap_or((text, ""));
        let Ok(symbol) = symbol.parse::<char>() else {
            group.members.push(Member::Monster(part.check(things.species_named(text))?));
            continue;
        };
        let wanted = part.check(EnumSet::<Trait>::from_text(wanted))?;
        if wanted.is_empty() {
            group.basis = Basis::MonsterClass;
        }
        let members = things.species.iter().filter(|(_, facts)| {
            (symbol == '*' || facts.symbol == symbol) && facts.traits.is_superset(wanted)
        });
        group.members.extend(members.map(|row| Member::Monster(row.0)));
    }
    Ok(group)
}
