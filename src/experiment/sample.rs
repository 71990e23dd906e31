//! `show`: one level, with its map and all that it holds.

use super::{scope, wording};
use crate::error::{Result, bail};
use crate::model::{Aspect, Catalog, Game, HeroWords, Place, Sink, Stop, Thing, Wants};
use crate::question::Depths;
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use crate::report::{Grid, Value, View};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
struct Snapshot {
    stop: Option<Stop>,
    things: Vec<Thing>,
}

impl Sink for Snapshot {
    fn level(&mut self, stop: Stop, things: &[Thing]) {
        self.stop = Some(stop);
        self.things.extend(things);
    }

    fn end_trial(&mut self) {}
}

/// One line of the listing. Their order is the listing's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SampleLine<'c> {
    place: Option<Place>,
    kind: &'static str,
    name: &'c str,
    buc: &'static str,
    enchantment: i8,
    artifact: &'c str,
    details: String,
    /// All of it, for people.
    words: String,
}

/// The level as rows of data, and as people read it.
pub fn sample_level(
    game: &Arc<dyn Game>,
    (level, depths): (&str, Option<&Depths>),
    hero: &HeroWords,
    seed: Seed,
) -> Result<(Grid, View)> {
    scope::check_depth(game, depths)?;
    if let Some(depths) = depths.filter(|depths| depths.all().len() > 1) {
        bail!("--depth: `show` draws one level, so give one depth and not {depths}");
    }
    let catalog = game.catalog();
    let (mut wants, lexicon) = (Wants::contents(catalog, Place::ON_LEVEL), Lexicon::new(catalog));
    let mut cases_with = |aspects| {
        wants.aspects = aspects;
        scope::level_cases(game, &lexicon, (level, depths), hero, &wants)
    };
    // A variant's level need not say whose its altars are.
    let all = catalog.vocabulary.aspects;
    let (_, cases) = cases_with(all).or_else(|_| cases_with(all - Aspect::God))?;
    let (generator, mut snapshot) = (&cases[0].generator, Snapshot::default());
    let map = generator.draw(&mut Dice::stream(seed, 0), &mut snapshot);
    let stop = snapshot.stop.expect("a level trip makes a level");
    let entries = entries(catalog, &snapshot.things);

    let level = &catalog.levels[stop.level];
    let header = [
        "level",
        "depth",
        "kind",
        "name",
        "place",
        "buc",
        "enchantment",
        "artifact",
        "count",
        "details",
    ];
    let rows = entries.iter().map(|(entry, &count)| {
        let place = entry.place.map_or("", Into::into);
        let mut row = vec![level.slug.as_str().into(), stop.depth.into()];
        row.extend([entry.kind, entry.name, place, entry.buc].map(Value::from));
        row.push(entry.place.map_or(Value::Empty, |_| Value::Integer(entry.enchantment.into())));
        row.extend([entry.artifact.into(), Value::Integer(count.into())]);
        row.push(entry.details.as_str().into());
        row
    });
    let depth = stop.depth.map_or(String::new(), |depth| format!(", depth {depth}"));
    let mut view = View::new(format!("{}{depth}", level.title), vec![listing(&entries)]);
    let hero = generator.hero().map_or(String::new(), |hero| format!("; {hero}"));
    view.footer.push(format!("{}{hero}; seed {}.", game.title(), seed.0));
    view.map = map;
    Ok((Grid::new(header, rows), view))
}

fn entries<'c>(catalog: &'c Catalog, things: &[Thing]) -> BTreeMap<SampleLine<'c>, u32> {
    let plain = |kind, name| SampleLine {
        place: None,
        kind,
        name,
        buc: "",
        enchantment: 0,
        artifact: "",
        details: String::new(),
        words: String::new(),
    };
    let mut entries = BTreeMap::new();
    for &thing in things {
        let (entry, count) = match thing {
            Thing::Object(item, place) => {
                let entry = SampleLine {
                    place: Some(place),
                    buc: item.buc.into(),
                    enchantment: item.enchantment_or_charges(),
                    artifact: item.artifact.map_or("", |id| &catalog.artifacts[id].name),
                    ..plain("object", &catalog.objects[item.object].name)
                };
                (entry, item.quantity)
            }
            Thing::Monster(id, _) => (plain("monster", &catalog.monsters[id].name), 1),
            Thing::Trap(id) => (plain("trap", &catalog.traps[id]), 1),
            Thing::Feature(id, _) => (plain("feature", &catalog.features[id]), 1),
            Thing::Room(id, _) => (plain("room", &catalog.rooms[id].name), 1),
            Thing::Level(_) | Thing::Entrance(_) => continue,
        };
        let (details, words) =
            (wording::details(catalog, &thing), wording::in_words(catalog, &thing, entry.name));
        *entries.entry(SampleLine { details, words, ..entry }).or_default() += count;
    }
    entries
}

/// A row for each place or kind, with its contents as a sentence.
fn listing(entries: &BTreeMap<SampleLine, u32>) -> Grid {
    let entries: Vec<_> = entries.iter().collect();
    let groups = entries.chunk_by(|a, b| (a.0.place, a.0.kind) == (b.0.place, b.0.kind));
    let rows = groups.map(|group| {
        let phrases = group.iter().map(|&(entry, &count)| match count {
            1 => entry.words.clone(),
            _ => format!("{count} × {}", entry.words),
        });
        let SampleLine { place, kind, .. } = *group[0].0;
        let heading = place.map_or(format!("{kind}s"), |place| place.to_string());
        vec![heading.into(), phrases.collect::<Vec<_>>().join(", ").into()]
    });
    Grid::new(["where", "what"], rows)
}
