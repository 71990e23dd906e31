//! The counter behind `find`, against counting every row of every trial from scratch.

use super::find_counter::{FindCounter, Split};
use super::matcher::Matcher;
use crate::games::GameName;
use crate::model::{Buc, Catalog, Depth, Id, Item, LevelId, Place, Sink, Stop, Thing};
use crate::question::Reach;
use crate::question::phrase::{Lexicon, Phrase, Target};
use crate::random::{Dice, Seed};
use crate::stats::{Slot, Sums};
use strum::VariantArray;

const THINGS: [&str; 6] = [
    "dagger",
    "3 weapon",
    "no holy water",
    "+1 dagger or 2 potion and no cursed potion",
    "holy water and dagger",
    "dagger and no 4 dagger",
];
const DEEPEST: u8 = 4;
const LEVELS: i32 = 3;

type Game = Vec<(Stop, Thing)>;

fn random_game(catalog: &Catalog, dice: &mut Dice) -> Game {
    let objects = ["dagger", "potion of water", "rock"].map(|name| catalog.object(name).unwrap());
    let mut game = Vec::new();
    for depth in 1..=DEEPEST {
        for _ in 0..dice.below(4) {
            let level = LevelId::at(dice.below(LEVELS) as usize);
            let item = Item {
                quantity: dice.die(2) as u32,
                buc: dice.pick(Buc::VARIANTS),
                enchantment: dice.between(-1, 1) as i8,
                ..Item::plain(dice.pick(&objects))
            };
            let place = dice.pick(&[Place::Floor, Place::Shop, Place::Buried]);
            game.push((Stop { level, depth: Some(Depth(depth)) }, Thing::Object(item, place)));
        }
    }
    game
}

fn number(
    catalog: &Catalog,
    phrase: &Phrase,
    game: &Game,
    keep: impl Fn(Stop, Item, Place) -> bool,
) -> u32 {
    let count = |target: &Target| {
        let members = target.examples(catalog);
        let quantity = |&(stop, thing): &(Stop, Thing)| {
            let Thing::Object(item, place) = thing else { return None };
            let is_member =
                members.contains(&Thing::Object(Item::plain(item.object), Place::Floor));
            let counts = is_member && target.fits(&thing) && Reach::PACIFIST.0.contains(place);
            (counts && keep(stop, item, place)).then_some(item.quantity)
        };
        game.iter().filter_map(quantity).sum()
    };
    phrase.number(&phrase.targets.iter().map(count).collect::<Vec<_>>())
}

fn is_in(split: Split, bucket: usize) -> impl Fn(Stop, Item, Place) -> bool {
    move |stop, item, place| match split {
        Split::Nothing | Split::Count => true,
        Split::DownTo(_) => stop.depth <= Some(Depth(bucket as u8)),
        Split::Level(_) => stop.level.index() == bucket,
        Split::Place => place as usize == bucket,
        Split::Buc => item.buc as usize == bucket,
        Split::Enchantment => i64::from(item.enchantment) == Split::enchantment_of(bucket),
    }
}

#[test]
fn every_split_counts_as_brute_force_does_with_and_without_a_condition() {
    let catalog = &GameName::NetHack.game().catalog().clone();
    let (lexicon, dice) = (Lexicon::new(catalog), &mut Dice::stream(Seed(1), 0));
    let games: Vec<_> = (0..150).map(|_| random_game(catalog, dice)).collect();
    let splits = [
        (Split::Nothing, 0..1),
        (Split::DownTo(Depth(DEEPEST)), 1..usize::from(DEEPEST) + 1),
        (Split::Level(LEVELS as usize), 0..LEVELS as usize),
        (Split::Place, 0..4),
        (Split::Buc, 0..3),
        (Split::Enchantment, 126..131),
        (Split::Count, 1..12),
    ];
    for given in [None, Some("rock and no 3 dagger")] {
        let phrases = THINGS.into_iter().chain(given).map(|text| lexicon.phrase(text).unwrap());
        let matcher = Matcher::new(catalog, phrases.collect(), Reach::PACIFIST.0);
        let holds = |game: &&Game| {
            given.is_none()
                || number(catalog, matcher.phrase(THINGS.len()), game, |_, _, _| true) > 0
        };
        let counted: Vec<_> = games.iter().filter(holds).collect();
        assert!(counted.len() > 30 && (counted.len() < games.len()) == given.is_some());
        for (split, buckets) in splits.clone() {
            let mut counter = FindCounter::new(&matcher, THINGS.len(), given.is_some(), split);
            for game in &games {
                game.iter().for_each(|&(stop, thing)| counter.level(stop, &[thing]));
                counter.end_trial();
            }
            let tally = counter.into_tally(games.len() as u32);
            assert_eq!(tally.counted, counted.len() as u64);
            for (thing, bucket) in
                (0..THINGS.len()).flat_map(|t| buckets.clone().map(move |b| (t, b)))
            {
                let numbers = counted.iter().map(|game| {
                    let number = number(catalog, matcher.phrase(thing), game, is_in(split, bucket));
                    if split == Split::Count { (number as usize == bucket).into() } else { number }
                });
                let expected = Sums::of(&numbers.collect::<Vec<_>>());
                let row = (THINGS[thing], given, split, bucket);
                assert_eq!(tally.get(Slot::new(thing, bucket)), expected, "{row:?}");
            }
        }
    }
}
