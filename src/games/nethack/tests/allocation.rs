//! A trial allocates nothing, once each level that it meets has been prepared.

use super::{Unheard, everything, whole_game};
use crate::games::nethack::Version;
use crate::model::{Game, HeroWords, Place, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use strum::VariantArray;

#[test]
fn a_trial_allocates_nothing() {
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        let mut narrow = Wants::nothing(&data.catalog);
        narrow.add_object(
            data.object_named("potion of water").unwrap(),
            Place::ON_LEVEL,
            EnumSet::all(),
        );
        for wants in [everything(&data), narrow] {
            let generator = data.clone().explore(&whole_game(&data), &HeroWords::default(), &wants);
            let generator = generator.unwrap();
            let allocations = |trials| {
                let run = || generator.run(&mut Dice::stream(Seed(1), 0), trials, &mut Unheard);
                allocation_counter::measure(run).count_total
            };
            let [preparing, many, none] = [100, 100, 0].map(allocations);
            assert_eq!(many, none, "{}", data.about.title);
            assert!(preparing > many);
        }
    }
}
