//! Whatever its data, a game is refused or it runs.
//!
//! `SPOIL_VARIANTS=1000..3000 cargo test no_data -- --nocapture` tries other variants, and more.

use super::super::{ABOUT, DataSet, is_level, is_table};
use super::mutation::mutate;
use crate::games::GameName::{NetHack, NetHack36, Omega, Rogue, SlashEm};
use crate::games::tests::player::Player;
use crate::model::{Buc, Game, HeroWords, Id, Place, Sink, Stop, Thing, Trip, Turns, Wants, Xl};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const USUAL_VARIANTS: std::ops::Range<u64> = 0..60;
/// A variant takes a tenth of a second, so one that takes this long will never end.
const PATIENCE: Duration = Duration::from_secs(120);
/// No level may hold more, whatever its data. The largest in a real game has about 3,000.
const MOST_THINGS: usize = 5_000_000;

struct Bounded;

impl Sink for Bounded {
    fn level(&mut self, _: Stop, things: &[Thing]) {
        assert!(things.len() < MOST_THINGS, "a level has {} things", things.len());
    }

    fn end_trial(&mut self) {}
}

/// A game with one file edited, that file's name, and words for what was done to it.
fn variant(number: u64) -> (Option<DataSet>, String, String) {
    type Exported = (DataSet, Vec<(String, String)>);
    static GAMES: [OnceLock<Exported>; 5] = [const { OnceLock::new() }; 5];
    let dice = &mut Dice::stream(Seed(17), number);
    let game = dice.pick(&[NetHack, NetHack, NetHack36, NetHack36, SlashEm, SlashEm, Rogue, Omega]);
    let (own, files) = GAMES[game as usize].get_or_init(|| {
        let own = DataSet::of(game).unwrap();
        (own.clone(), own.export())
    });
    let wants_level = dice.one_in(4) && files.iter().any(|file| is_level(&file.0));
    let some = files.iter().filter(|file| is_level(&file.0) == wants_level && file.0 != ABOUT);
    let (name, text) = dice.pick(&some.collect::<Vec<_>>());
    let (mut text, mut told) = (text.clone(), String::new());
    for _ in 0..dice.pick(&[1, 1, 2]) {
        let (edited, words) = mutate(&text, is_table(name), dice);
        (text, told) = (edited, told + &words + "\n");
    }
    let about = (ABOUT.to_owned(), format!("replaces = [\"{name}\"]"));
    let variant = own.under("variant", vec![about, (name.clone(), text)]).ok();
    (variant, name.clone(), told)
}

/// Asks it some of everything, and most of what was edited.
fn play(data: &DataSet, game: &Arc<dyn Game>, told: &str, dice: &mut Dice) {
    let (catalog, changes) = (game.catalog(), data.changes());
    let changed: Vec<_> = changes.iter().flat_map(|it| it.name.split('.').next()).take(3).collect();
    let is_changed = |name: &str| changed.contains(&name) || told.contains(&format!("\"{name}\""));
    let objects = catalog.objects.iter().filter(|row| is_changed(&row.1.name));
    let monsters = catalog.monsters.iter().filter(|row| is_changed(&row.1.name));
    let mut narrow = Wants::nothing(catalog);
    let any = Id::at(dice.below(catalog.objects.len() as i32) as usize);
    for object in objects.clone().map(|row| row.0).chain([any]) {
        narrow.add_object(object, game.places(), EnumSet::<Buc>::all());
        game.object_card(object);
    }
    monsters.clone().for_each(|row| drop(game.monster_card(row.0)));

    let levels = catalog.levels.iter().filter(|level| is_changed(&level.1.slug));
    let mut trips: Vec<_> =
        levels.map(|it| Trip::Level { levels: vec![it.0], depth: None }).collect();
    if let (Some(deepest), true) = (game.deepest(), trips.is_empty()) {
        let route = catalog.branches.ids().collect();
        trips.extend([Trip::Plan, Trip::Journey { route, deepest, halts: Vec::new() }]);
    }
    let roles = game.hero_choices("role");
    let hero = (!roles.is_empty()).then(|| HeroWords {
        xl: Some(dice.pick(&[Xl::Fixed(1), Xl::ByDepth, Xl::Fixed(30)])),
        role: Some(
            roles.iter().find(|role| is_changed(role)).unwrap_or(&dice.pick(&roles)).to_string(),
        ),
        turns: Turns(dice.pick(&[0, 300])),
        ..HeroWords::default()
    });
    let drops = if hero.is_some() { Place::Drops | Place::Start } else { EnumSet::new() };
    let everything = Wants::contents(catalog, game.places() | dice.pick(&[EnumSet::new(), drops]));
    for trip in &trips {
        let is_level = matches!(trip, Trip::Level { .. });
        for wants in [&everything, &narrow] {
            let hero = hero.clone().unwrap_or_default();
            if let Ok(generator) = game.clone().explore(trip, &hero, wants) {
                generator.run(dice, if is_level { 30 } else { 3 }, &mut Bounded);
                is_level.then(|| generator.draw(dice, &mut Bounded));
            }
        }
    }
    let names = objects.map(|row| &*row.1.name).chain(monsters.map(|row| &*row.1.name));
    Player::new(game.clone())
        .run_each_action(&names.chain(changed.clone()).take(3).collect::<Vec<_>>(), dice);
}

#[test]
fn no_data_makes_a_run_panic_or_hang() {
    let asked = std::env::var("SPOIL_VARIANTS").ok().map(|range| {
        let (first, end) = range.split_once("..").unwrap();
        first.parse().unwrap()..end.parse().unwrap()
    });
    let (numbers, mut ran, mut failed) = (asked.unwrap_or(USUAL_VARIANTS), 0, Vec::new());
    for number in numbers.clone() {
        let (data, file, told) = variant(number);
        let Some(data) = data else { continue };
        let (about, (done, wait)) =
            (format!("variant {number}, {} {file}: {told}", data.game), channel());
        let run = move || {
            let game = data.load();
            game.iter()
                .for_each(|game| play(&data, game, &told, &mut Dice::stream(Seed(1), number)));
            done.send(game.is_ok())
        };
        std::thread::Builder::new().name(format!("variant {number}")).spawn(run).unwrap();
        match wait.recv_timeout(PATIENCE) {
            Ok(was_accepted) => ran += u64::from(was_accepted),
            Err(RecvTimeoutError::Timeout) => panic!("it hangs: {about}"),
            Err(RecvTimeoutError::Disconnected) => failed.push(about),
        }
    }
    println!("{ran} of the variants {numbers:?} were accepted and ran");
    assert!(failed.is_empty(), "{}", failed.concat());
    assert!(4 * ran > numbers.end - numbers.start, "too few are accepted to prove much: {ran}");
}
