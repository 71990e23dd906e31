//! What a player may take `find` to count, though it does not.

use crate::model::{Basis, Catalog, Filling, Member, Note, Place};
use crate::question::Find;
use crate::question::grammar::flags;
use crate::question::phrase::{Phrase, Target};

pub fn cautions(catalog: &Catalog, phrase: &Phrase, find: &Find) -> Vec<Note> {
    let any = |test: &dyn Fn(&Target) -> bool| phrase.targets.iter().any(test);
    let (vocabulary, mut notes) = (&catalog.vocabulary, Vec::new());
    let reaches = |place| find.reach.0.iter().any(|reach| reach.0.contains(place));
    if find.each.is_some() {
        return notes;
    }
    if vocabulary.corpse.is_some_and(|id| any(&|it| it.only() == Some(Member::Object(id)))) {
        let text = "Only the corpses that a level is made with are counted. `spoil try GAME kill \
                    MONSTER --find corpse` gives the chance that a kill leaves one.";
        notes.push(Note { text: text.to_owned(), is_warning: reaches(Place::Drops) });
    }
    let has_species = |it: &Target| matches!(it.details.filling, Some(Filling::Species(_)));
    if any(&has_species) && find.hero.settings().iter().all(|it| it.key != flags::XL.name) {
        notes.push(Note::new(
            "Most corpses, tins and statues are of monsters that suit the hero, who stays at level \
             1; --xl depth has the level rise as in play.",
        ));
    }
    let is_property = |target: &Target| {
        let mut properties = vocabulary.groups.iter().filter(|it| it.basis == Basis::Property);
        target.members.len() > 1
            && properties.any(|it| Target::of(it.members.clone()).members == target.members)
    };
    let has_role = find.hero.settings().iter().any(|it| it.key == flags::ROLE.name);
    if has_role && !reaches(Place::Start) && any(&is_property) {
        notes.push(Note::new(
            "What a role starts with is not counted; --reach any+start counts it.",
        ));
    }
    let is_in_side_branch = |target: &Target| match target.members.first() {
        Some(&Member::Level(id)) => !catalog.main_route.contains(&catalog.levels[id].branch),
        _ => false,
    };
    if find.level.is_none() && any(&is_in_side_branch) {
        notes.push(Note::new(
            "A level in a side branch counts at the depth of that branch's entrance; `spoil layout \
             GAME --summary` gives its own.",
        ));
    }
    notes
}

/// What to say under a table in which nothing was found along a route.
pub fn if_none(has_branches: bool) -> String {
    let flags = if has_branches { "--depth and --route go" } else { "--depth goes" };
    format!(
        "Only what lies on these levels is counted, and nothing that comes of play; {flags} further."
    )
}
