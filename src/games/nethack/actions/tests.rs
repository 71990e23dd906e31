use super::super::hero::Hero;
use super::lore::{self, LORE, Lore};
use super::outfits::{self, Outfits};
use super::{ALL, keys};
use crate::games::data::{DataFile, data_file, embedded};
use crate::games::fidelity::Count;
use crate::model::{Batch, Catalog, Column, Form, HeroWords, Place, Refusal, Thing};
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use std::collections::BTreeMap;
use std::sync::LazyLock;

const COUNTS: DataFile = data_file!("nethack/actions/counts.csv");
const TRIALS: usize = 20_000;

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let mut catalog = Catalog::default();
    LORE.stock.fill(&mut catalog);
    catalog
});
static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(&CATALOG));

/// One outcome's numbers over many trials.
#[derive(Clone, Copy, Debug, Default)]
struct Sample {
    trials: u64,
    hits: u64,
    total: u64,
    squares: u64,
}

impl Sample {
    fn add(&mut self, number: u64) {
        self.hits += u64::from(number > 0);
        self.total += number;
        self.squares += number * number;
    }

    /// Both the chance and the mean, each within five standard errors.
    fn agrees_with(self, other: Self) -> bool {
        let count = |Self { hits, trials, .. }| Count { hits, trials };
        let mean = |sample: Self| sample.total as f64 / sample.trials as f64;
        let variance = |it: Self| it.squares as f64 / it.trials as f64 - mean(it).powi(2);
        let scale = 1.0 / self.trials as f64 + 1.0 / other.trials as f64;
        let error = (variance(self).max(variance(other)) * scale).sqrt();
        count(self).agrees_with(count(other)) && (mean(self) - mean(other)).abs() <= 5.0 * error
    }
}

struct Samples(BTreeMap<String, Sample>, u64);

impl Samples {
    fn of(&self, outcome: &str) -> Sample {
        Sample { trials: self.1, ..self.0.get(outcome).copied().unwrap_or_default() }
    }
}

/// Runs a case such as `role=wizard;race=elf`.
fn attempt(name: &str, case: &str, trials: usize) -> Result<Samples, Refusal> {
    let action = ALL.iter().find(|action| action.name == name).unwrap();
    let typed: Vec<_> = case.split(';').filter_map(|pair| pair.split_once('=')).collect();
    let trial = (action.prepare)(&mut Form::new(&*LEXICON, &typed))?;
    let mut batch = Batch::default();
    batch.reset(trials, action.outcomes.len());
    trial.run(&mut Dice::stream(Seed(1), 0), &mut batch);

    let mut samples = BTreeMap::<String, Sample>::new();
    for (column, outcome) in action.outcomes.iter().enumerate() {
        let sample = samples.entry(outcome.name.into()).or_default();
        batch.column(Column(column)).iter().for_each(|&number| sample.add(number.into()));
    }
    let mut by_name = BTreeMap::<_, Sample>::new();
    for yielded in batch.yielded().chunk_by(|one, other| one.0 == other.0) {
        let mut numbers = BTreeMap::<_, u64>::new();
        for &(_, thing) in yielded {
            if let Thing::Object(item, place) = thing
                && place != Place::Container
            {
                let kind = &CATALOG.objects[item.object];
                for row in [("object", &kind.name), ("class", &CATALOG.classes[kind.class].name)] {
                    *numbers.entry(row).or_default() += u64::from(item.quantity);
                }
            }
        }
        numbers.into_iter().for_each(|(row, number)| by_name.entry(row).or_default().add(number));
    }
    samples.extend(by_name.into_iter().map(|((kind, name), it)| (format!("{kind}:{name}"), it)));
    Ok(Samples(samples, trials as u64))
}

/// The rows of one action that differ from the game's, once `alter` has had its way with each case.
fn differences(wanted: &str, alter: impl Fn(&str) -> String) -> Vec<String> {
    let (mut answers, mut differing) = (BTreeMap::new(), Vec::new());
    embedded(COUNTS.csv(|row: (String, String, String, u64, u64, u64, u64)| {
        let (action, case, outcome, trials, hits, total, squares) = row;
        if action == wanted {
            let run = || attempt(&action, &alter(&case), TRIALS).unwrap();
            let ours = answers.entry(case.clone()).or_insert_with(run).of(&outcome);
            if !ours.agrees_with(Sample { trials, hits, total, squares }) {
                differing.push(format!("{case} {outcome}"));
            }
        }
        Ok(())
    }));
    assert!(!answers.is_empty(), "no counts for {wanted}");
    differing
}

/// About 900 figures: true rules fail once in 2,000 seeds.
#[test]
fn each_action_gives_what_the_real_game_does() {
    let actions = "start kill wish polypile write dip tree bones player-monster";
    for action in actions.split(' ') {
        assert_eq!(differences(action, str::to_owned), [""; 0], "{action}");
    }
}

#[test]
fn a_slightly_different_case_is_caught() {
    for (action, old, new, outcome) in [
        ("tree", "luck=13", "luck=11", "class:food"),
        ("wish", "artifacts=3", "artifacts=4", "nothing"),
        ("polypile", "luck=10", "luck=0", "golem"),
    ] {
        let wrong = differences(action, |case| case.replace(old, new));
        assert!(wrong.iter().any(|row| row.ends_with(outcome)), "{action}: {wrong:?}");
    }
}

/// Three chances that follow from the rules, each at five standard errors.
#[test]
fn sinks_and_boxes_give_their_exact_odds() {
    for (action, case, outcome, hits, of) in [
        ("sink", "method=kick-once", "ring", 4, 5 * 27),
        // Each telling kick: pudding 9 in 27, dishwasher 6 and ring 4; after the dishwasher, 3 to 2.
        ("sink", "", "pudding", 9 * 5 + 6 * 3, 19 * 5),
        ("quantum-box", "", "live-cat", 1, 40),
    ] {
        let Sample { hits: seen, trials, .. } = attempt(action, case, TRIALS).unwrap().of(outcome);
        let exact = Count { hits: hits << 30, trials: of << 30 };
        assert!(Count { hits: seen, trials }.agrees_with(exact), "{outcome}: {seen}");
    }
    let unopened = attempt("quantum-box", "opened=no", TRIALS).unwrap();
    assert!(unopened.of("box").hits > 0 && unopened.of("contents").hits == 0);
}

#[test]
fn every_legal_hero_starts_with_armor() {
    for role in &LORE.stock.roles {
        for race in role.races {
            let pack = attempt("start", &format!("role={};race={race}", role.role), 100).unwrap();
            assert_eq!(pack.of("class:armor").hits, 100, "{race} {}", role.role);
        }
    }
}

#[test]
fn every_object_can_be_wished_for_zapped_and_left_in_bones() {
    for (_, object) in CATALOG.objects.iter() {
        let class = format!("class:{}", CATALOG.classes[object.class].name);
        let case = |rest| format!("item=object:{};{rest}", object.name);
        let wished = attempt("wish", &case("count=10000;enchantment=-127;luck=-13"), 20).unwrap();
        assert_eq!((wished.of(&class).hits, wished.of("success").hits), (20, 0), "{}", object.name);
        let zapped = attempt("polypile", &case("luck=-13"), 20).unwrap();
        assert_eq!(zapped.of(&class).total + zapped.of("shuddered").total, 20, "{}", object.name);
        assert_eq!(attempt("bones", &case(""), 20).unwrap().of(&class).total, 20);
    }
}

#[test]
fn a_phrase_can_state_what_the_keys_do() {
    let success = |case| attempt("wish", case, 1000).unwrap().of("success").hits;
    let by_keys = success("item=dart;count=21;buc=blessed;enchantment=2");
    assert_eq!(success("item=21 blessed +2 darts"), by_keys);
    assert!(success("item=20 blessed +2 darts") > by_keys + 700);
    assert_eq!((success("item=Orb of Fate"), success("item=Orb of Fate;role=monk")), (0, 1000));
}

#[test]
fn what_the_game_would_not_allow_is_refused_with_the_reason() {
    for (action, case, reason) in [
        ("write", "item=ring of conflict", "no marker can write"),
        ("write", "item=Book of the Dead", "no marker can write"),
        ("start", "role=knight;race=orc", "no knight is orc"),
        ("kill", "branch=gehennom;depth=3", "Gehennom starts"),
        ("polypile", "item=Excalibur;count=2", "only one"),
        ("polypile", "item=5000 darts", "from 1 to 1000"),
        ("wish", "item=holy water;buc=cursed", "state it once"),
        ("dip", "item=long sword", "only potions"),
        ("bones", "item=Amulet of Yendor;place=sack", "will not go in a sack"),
        ("bones", "event=death;item=dagger", "only with event=item"),
        ("player-monster", "monster=troll", "must be one of any, archeologist"),
    ] {
        let refusal = attempt(action, case, 1).err().unwrap();
        assert!(refusal.reason.contains(reason), "{action} {case}: {refusal}");
    }
}

#[test]
fn a_mistake_in_a_file_names_its_line() {
    let spoil = |file: DataFile, word: &str| {
        let line = 1 + file.text.lines().position(|line| line.contains(word)).unwrap();
        (
            DataFile { text: file.text.replacen(word, "fnord", 1).leak(), ..file },
            format!(":{line}: "),
        )
    };
    let (file, line) = spoil(lore::FILE, "see invisible");
    assert!(Lore::load(file).err().unwrap().to_string().contains(&line));

    let (file, line) = spoil(outfits::FILE, "cloak of magic resistance");
    let outfits: Outfits = embedded(file.toml());
    assert!(outfits.pack_of(file, LORE.stock, keys::usual_hero()).is_ok());
    let wizard = Hero::new(LORE.stock, &HeroWords::default()).unwrap();
    assert!(outfits.pack_of(file, LORE.stock, wizard).err().unwrap().to_string().contains(&line));
}
