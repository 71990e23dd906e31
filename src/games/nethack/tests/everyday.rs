//! The everyday actions, against the real games and against their own remarks.

use super::{amended, at, edited, games, nethack, odds};
use crate::games::data::{DataFile, data_file, embedded};
use crate::games::nethack::{GameData, Version};
use crate::games::tests::figures::{Count, Totals};
use crate::model::{Action, Batch, Column, Domain, Form, Game, Refusal, Remarks, Thing};
use crate::question::keys_of;
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use std::sync::Arc;

const COUNTS: [(Version, DataFile); 2] = [
    (Version::NetHack343, data_file!("nethack/tests/counts/everyday.csv")),
    (Version::NetHack367, data_file!("nethack/tests/counts/everyday-3.6.csv")),
];
const ACTIONS: &str = "pray sacrifice donate fountain drink-sink throne rub bottle enchant charge \
                       price eat wanderer cast engrave";
const TRIALS: usize = 30_000;

pub(super) struct Asker {
    data: Arc<GameData>,
    actions: Vec<Action>,
    names: Lexicon,
}

pub(super) struct Answer<'a> {
    data: &'a GameData,
    action: &'a Action,
    batch: Batch,
    remarks: Remarks,
}

impl Asker {
    pub(super) fn new(data: Arc<GameData>) -> Self {
        Self { actions: data.clone().actions(), names: Lexicon::new(&data.catalog), data }
    }

    fn action(&self, name: &str) -> &Action {
        self.actions.iter().find(|action| action.name == name).expect(name)
    }

    /// Runs a case such as `role=wizard;race=elf`.
    pub(super) fn ask(&self, name: &str, case: &str, trials: usize) -> Result<Answer<'_>, Refusal> {
        let (action, mut batch) = (self.action(name), Batch::default());
        let typed: Vec<_> = case.split(';').filter_map(|pair| pair.split_once('=')).collect();
        let mut form = Form::new(&self.names, &typed);
        let trial = (action.prepare)(&mut form)?;
        batch.reset(trials, action.outcomes.len());
        trial.run(&mut Dice::stream(Seed(1), 0), &mut batch);
        Ok(Answer { data: &self.data, action, batch, remarks: form.remarks })
    }
}

impl Answer<'_> {
    pub(super) fn of(&self, row: &str) -> Totals {
        let mut totals = Totals { trials: self.batch.trials() as u64, ..Totals::default() };
        let Some((kind, name)) = row.split_once(':') else {
            let column = self.action.outcomes.iter().position(|it| it.name == row).expect(row);
            self.batch.column(Column(column)).iter().for_each(|&number| totals.add(number.into()));
            return totals;
        };
        let data = self.data;
        let number = |&(_, thing): &(u32, Thing)| match (kind, thing) {
            ("object", Thing::Object(item, _)) if data.objects[item.object].name == name => {
                item.quantity.into()
            }
            ("artifact", Thing::Object(item, _)) => {
                item.artifact.is_some_and(|it| data.artifacts[it].name == name).into()
            }
            ("monster", Thing::Monster(species, ..)) => (data.species[species].name == name).into(),
            _ => 0u64,
        };
        for yielded in self.batch.yielded().chunk_by(|one, other| one.0 == other.0) {
            totals.add(yielded.iter().map(number).sum());
        }
        totals
    }

    /// The values that an outcome took.
    fn values(&self, outcome: &str) -> Vec<u32> {
        let column = self.action.outcomes.iter().position(|it| it.name == outcome).unwrap();
        let mut values = self.batch.column(Column(column)).to_vec();
        values.sort_unstable();
        values.dedup();
        values
    }
}

/// Each row of the counts that some data disagrees with, as `action outcome`.
fn differences(data: Arc<GameData>, counts: &DataFile, only: &str) -> Vec<String> {
    let (asker, mut answer, mut differing) = (Asker::new(data), None, Vec::new());
    let mut figures = 0;
    embedded(counts.csv(|row: (String, String, String, u64, u64, u64, u64)| {
        let (action, case, outcome, trials, hits, total, squares) = row;
        if !action.is_empty() {
            let is_wanted = only.split(' ').any(|name| name == action);
            answer = is_wanted.then(|| asker.ask(&action, &case, TRIALS).expect(&case));
        }
        if let Some(answer) = &answer {
            figures += 1;
            if !answer.of(&outcome).agrees_with(Totals { trials, hits, total, squares }) {
                differing.push(format!("{} {outcome}", answer.action.name));
            }
        }
        Ok(())
    }));
    assert!(figures > 0, "no counts for {only}");
    differing
}

/// About 1,100 figures: true rules fail once in 1,500 seeds.
#[test]
fn each_everyday_action_gives_what_the_real_games_do() {
    for (version, counts) in &COUNTS {
        assert_eq!(differences(version.data(), counts, ACTIONS), [""; 0], "{version:?}");
    }
}

#[test]
fn one_wrong_rule_is_caught() {
    for (file, rule, row) in [
        ("everyday.toml", "fountain.rust = 'unless-blessed'", "fountain rust"),
        ("everyday.toml", "throne.blinding = 'unlucky'", "throne curse"),
        ("everyday.toml", "djinni.annoyed = 'hostile'", "rub peaceful"),
        ("everyday.toml", "eat.strength = 'instead'", "eat strength"),
        ("everyday.toml", "engrave.word = 'alone'", "engrave works"),
        ("objects.csv", "name,cost\nspeed boots,30\n", "price object:speed boots"),
        ("everyday.toml", "cast.roles.priest.suit = 6", "cast success"),
        ("everyday.toml", "artifacts.Magicbane.role = '-'", "sacrifice artifact:Magicbane"),
        ("corpses.csv", "name,meat\nkiller bee,poisonous\n", "eat poison-resistance"),
        ("rules.toml", "group.halved_below = 3", "wanderer monsters"),
    ] {
        let data = amended(Version::NetHack343, &[(file, rule)]).unwrap();
        let wrong = differences(data, &COUNTS[0].1, row.split(' ').next().unwrap());
        assert!(wrong.iter().any(|it| it == row), "{rule}: {wrong:?}");
    }
}

/// Each key is left alone, or set to an end of its range, a small number or any of its names.
fn random_case(asker: &Asker, action: &Action, dice: &mut Dice) -> String {
    let mut case = String::new();
    for help in keys_of(action, &asker.names) {
        let value = match &help.domain {
            _ if dice.one_in(3) => continue,
            Domain::Numbers(range) => {
                let (low, high) = (*range.start(), *range.end());
                let [tiny, small, middling] = [3, 20, 400].map(|most| dice.between(-most, most));
                dice.pick(&[low, high, tiny, tiny, small, small, middling])
                    .clamp(low, high)
                    .to_string()
            }
            Domain::Names(names) | Domain::Several(names) => {
                names[dice.below(names.len() as i32) as usize].clone()
            }
            Domain::Text => continue,
        };
        case += &format!("{}={value};", help.key.0);
    }
    case
}

#[test]
fn any_case_ends_has_a_title_and_never_gives_what_it_says_cannot_happen() {
    let mut dice = Dice::stream(Seed(3), 0);
    for (version, _) in COUNTS {
        let asker = Asker::new(version.data());
        for name in ACTIONS.split(' ') {
            let mut answered = 0;
            for _ in 0..400 {
                let case = random_case(&asker, asker.action(name), &mut dice);
                let Ok(answer) = asker.ask(name, &case, 200) else { continue };
                assert!(!answer.remarks.titles.is_empty(), "{name} {case}");
                for &column in &answer.remarks.impossible {
                    let outcome = answer.action.outcomes[column.0].name;
                    assert_eq!(answer.of(outcome).hits, 0, "{name} {case} {outcome}");
                }
                answered += 1;
            }
            assert!(answered >= 10, "{name}: {answered}");
        }
    }
}

/// 30 figures, each at five standard errors.
#[test]
fn the_listed_odds_of_a_weapon_or_armor_are_those_of_rolling_one() {
    const ROLLS: u64 = 200_000;
    let data = &nethack();
    let odds = odds(data, at(10), 1);
    for name in ["long sword", "plate mail", "fumble boots"] {
        let kind = data.object_named(name).unwrap();
        let rolled: Vec<_> = games(&odds, ROLLS, |maker| maker.roll(kind, true)).collect();
        let agrees = |hits: usize, chance: f64| {
            let exact = Count { hits: (chance * 1e12) as u64, trials: 1e12 as u64 };
            Count { hits: hits as u64, trials: ROLLS }.agrees_with(exact)
        };
        for (plus, chance) in odds.rules.bonus_odds(kind) {
            let hits = rolled.iter().filter(|item| item.enchantment.max(0) == plus).count();
            assert!(agrees(hits, chance), "{name} {plus:+}: {hits}");
        }
        for (artifact, chance) in odds.rules.artifact_odds(kind) {
            let hits = rolled.iter().filter(|item| item.artifact == artifact).count();
            assert!(agrees(hits, chance), "{name} {artifact:?}: {hits}");
        }
    }
}

#[test]
fn an_object_has_just_the_prices_that_each_version_gives_it() {
    let [old, new] = COUNTS.map(|(version, _)| Asker::new(version.data()));
    for (case, in_old, in_new) in [
        ("item=scroll of teleportation", &[133, 177][..], &[133, 178][..]),
        ("item=magic lamp;charisma=18", &[34, 44], &[33, 44]),
        ("item=+2 long sword;charisma=12", &[35], &[35]),
        ("item=Grayswandir;charisma=12", &[32_000], &[32_000]),
        ("item=potion of water;charisma=12", &[5, 6], &[5, 7]),
        ("item=holy water;deal=sell;sucker=yes", &[25, 33], &[25, 33]),
        ("item=worthless piece of red glass;charisma=12", &[500, 3500], &[500, 3500]),
        ("item=flint;deal=sell", &[0], &[1]),
    ] {
        for (asker, prices) in [(&old, in_old), (&new, in_new)] {
            assert_eq!(asker.ask("price", case, 200).unwrap().values("price"), prices, "{case}");
        }
    }
}

#[test]
fn every_trial_has_the_price_however_rare_it_is() {
    let asker = Asker::new(nethack());
    let answer = asker.ask("price", "class=weapon;charisma=12;price=32200", 1000).unwrap();
    assert_eq!(answer.values("price"), [32_200]);
    assert_eq!((answer.values("plus"), answer.of("artifact").hits), (vec![5], 1000));
}

#[test]
fn what_cannot_be_asked_is_refused_with_the_reason() {
    let asker = Asker::new(nethack());
    for (action, case, reason) in [
        ("price", "price=134", "the nearest prices are 133 and 141"),
        ("price", "class=wand;price=9999", "the nearest price is 888"),
        ("price", "class=wand;item=magic lamp", "state it once"),
        ("sacrifice", "method=offer-until-gift;xl=2", "a gift needs xl=3"),
        ("sacrifice", "method=offer-until-gift;monster=gray unicorn", "only insults"),
        ("sacrifice", "method=offer-until-gift;gifts=11", "no artifact left"),
        ("sacrifice", "gifts=12", "11 gifts at most"),
        ("sacrifice", "monster=watchman", "own race"),
        ("sacrifice", "monster=lich", "no fresh corpse"),
        ("eat", "monster=human zombie", "its living kind"),
        ("fountain", "method=quaff;item=dagger", "only with method=dip"),
        ("dip", "item=long sword;into=a Fountain", "fountain method=dip item=\"long sword\""),
        ("enchant", "item=ring of protection", "try `charge`"),
        ("enchant", "item=+2 dart;enchantment=3", "state it once"),
        ("charge", "item=long sword", "try `enchant`"),
        ("charge", "item=ring of protection;charges=2", "set `enchantment`"),
        ("cast", "worn=robe+elven cloak", "cannot be worn together"),
        ("wanderer", "branch=mines;depth=20", "depths 3 to 13"),
    ] {
        let refusal = asker.ask(action, case, 1).err().expect(case);
        assert!(refusal.reason.contains(reason), "{action} {case}: {refusal}");
    }
}

#[test]
fn slashem_does_not_answer_by_nethacks_rules() {
    let unmodelled = Version::SlashEm.data().unmodelled_actions();
    assert!(ACTIONS.split(' ').all(|name| unmodelled.contains(&name)));
}

#[test]
fn a_mistake_in_an_everyday_file_names_its_line() {
    for (file, word) in
        [("everyday.toml", "drum of earthquake"), ("corpses.csv", "teleport-control,")]
    {
        let (data, line) = edited(Version::NetHack343, file, word, &word.replace('r', "w"));
        let error = data.unwrap().everyday().err().unwrap().to_string();
        assert!(error.contains(&format!("{file}:{line}: ")), "{error}");
    }
}

#[test]
fn acid_that_has_burst_in_a_fountain_is_not_cursed() {
    let asker = Asker::new(Version::NetHack367.data());
    let dips = asker.ask("fountain", "method=dip;item=potion of acid", 2000).unwrap();
    assert_eq!((dips.of("exploded").hits, dips.of("curse").hits), (2000, 0));
}
