//! The cost of a trial, for each kind of question, on one thread: `cargo bench`.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use std::time::Duration;

/// A name, enough trials to dwarf the setting up, and the question.
#[rustfmt::skip]
const QUESTIONS: &[(&str, u64, &str)] = &[
    ("nethack/find", 5_000, "find nethack 'holy water' 'scare monster' 'magic whistle' --conduct pacifist"),
    ("nethack/find-one", 5_000, "find nethack 'holy water' --conduct pacifist"),
    ("nethack/find-each", 1_000, "find nethack --each object --depth 20"),
    ("nethack/deep", 2_000, "find nethack 'holy water' 'scare monster' 'magic whistle' --conduct pacifist --depth 1..53"),
    ("nethack/altar", 5_000, "find nethack altar"),
    ("nethack/shop", 10_000, "find nethack 'tool shop' temple"),
    ("nethack/monster", 5_000, "find nethack 'soldier ant' --xl depth"),
    ("nethack/turns", 2_000, "find nethack 'holy water' --reach any+drops --xl depth --turns 500"),
    ("nethack/census", 20_000, "census nethack --depth 10"),
    ("nethack/cave", 5_000, "census nethack --level mines-filler"),
    ("nethack/maze", 10_000, "census nethack --level gehennom-maze"),
    ("nethack/layout", 10_000, "layout nethack"),
    ("nethack/fight", 1_000_000, "fight nethack 'soldier ant' role=valkyrie xl=5"),
    ("nethack/fight-armed", 200_000, "fight nethack-3.6 captain xl=14 ac=-5 weapon='+5 Excalibur'"),
    ("nethack/fight-all", 1_000, "fight nethack all xl=8 ac=0"),
    ("slashem/census", 20_000, "census slashem --depth 10"),
    ("rogue/find", 50_000, "find rogue 'scare monster' --reach floor --depth 1..30"),
    ("rogue/census", 200_000, "census rogue --depth 10"),
    ("rogue/fight", 2_000_000, "fight rogue troll depth=12 xl=6 hp=38 armor='chain mail' weapon='long sword'"),
    ("omega/fight", 1_000_000, "fight omega \"man o' war\" xl=3 hp=35 weapon='short sword'"),
    ("try/object", 1_000_000, "try nethack object"),
    ("try/monster", 500_000, "try nethack monster monster=dwarf"),
    ("try/start", 200_000, "try nethack start role=wizard"),
    ("try/kill", 2_000_000, "try nethack kill monster=troll"),
    ("try/wish", 1_000_000, "try nethack wish item='blessed +2 GDSM'"),
    ("try/polypile", 200_000, "try nethack polypile count=10"),
    ("try/write", 2_000_000, "try nethack write role=wizard"),
    ("try/dip", 2_000_000, "try nethack dip"),
    ("try/tree", 2_000_000, "try nethack tree"),
    ("try/sink", 1_000_000, "try nethack sink"),
    ("try/bones", 2_000_000, "try nethack bones item=dagger"),
    ("try/player-monster", 50_000, "try nethack player-monster"),
    ("try/quantum-box", 1_000_000, "try nethack quantum-box"),
    ("try/pray", 2_000_000, "try nethack pray since=prayer turns=500 trouble=major"),
    ("try/sacrifice", 1_000_000, "try nethack sacrifice method=offer-until-gift role=wizard"),
    ("try/donate", 2_000_000, "try nethack donate donations=10"),
    ("try/fountain", 1_000_000, "try nethack fountain method=dip-until-dry align=lawful xl=5"),
    ("try/drink-sink", 500_000, "try nethack drink-sink method=quaff-until-broken"),
    ("try/throne", 2_000_000, "try nethack throne method=sit-until-gone"),
    ("try/rub", 2_000_000, "try nethack rub method=rub-until-djinni"),
    ("try/bottle", 2_000_000, "try nethack bottle"),
    ("try/enchant", 2_000_000, "try nethack enchant buc=blessed scrolls=4"),
    ("try/charge", 2_000_000, "try nethack charge recharges=2"),
    ("try/price", 1_000_000, "try nethack price class=armor price=50 charisma=11"),
    ("try/eat", 2_000_000, "try nethack eat monster=tengu"),
    ("try/wanderer", 500_000, "try nethack wanderer depth=12 xl=10"),
    ("try/cast", 2_000_000, "try nethack cast spell=identify xl=7"),
    ("try/engrave", 2_000_000, "try nethack engrave times=2"),
];

fn questions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("trials");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(2));
    for &(name, trials, question) in QUESTIONS {
        let command = format!("{question} --trials {trials} --threads 1 --format csv");
        group.throughput(Throughput::Elements(trials));
        group.bench_function(name, |bencher| bencher.iter(|| spoil::ask(&command).unwrap()));
    }
    group.finish();
}

criterion_group!(benches, questions);
criterion_main!(benches);
