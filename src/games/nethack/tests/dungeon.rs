use super::{amended, edited, nethack};
use crate::games::data::{DataFile, data_file, embedded};
use crate::games::nethack::Version;
use crate::games::nethack::dungeon::{Dungeon, Entrance, Floor, Plan, Scope};
use crate::games::nethack::hero::Role;
use crate::games::tests::figures::{Count, Frequencies};
use crate::model::{BranchId, Depth};
use crate::random::{Dice, Seed};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

const NETHACK_COUNTS: DataFile = data_file!("nethack/tests/counts/nethack-layout.csv");
const SLASHEM_COUNTS: DataFile = data_file!("nethack/tests/counts/slashem-layout.csv");
const GAMES: u64 = 40_000;

type LevelAtDepth = (String, Option<u8>);

fn plans(scope: &Scope, games: u64, mut each: impl FnMut(&Plan)) {
    let (mut dice, mut plan) = (Dice::stream(Seed(1), 0), Plan::default());
    for _ in 0..games {
        scope.draw(&mut dice, &mut plan);
        each(&plan);
    }
}

fn whole(dungeon: &Dungeon) -> Scope {
    dungeon.scope(&Vec::from_iter(dungeon.branches.ids()), None, Role::Wizard).unwrap()
}

/// How many games have each level and entrance at each depth.
fn layout(dungeon: &Dungeon) -> BTreeMap<LevelAtDepth, u64> {
    let mut levels = dungeon.levels.map(|_| [0; 64]);
    let mut entrances = dungeon.branches.map(|_| [0; 64]);
    plans(&whole(dungeon), GAMES, |plan| {
        for branch in dungeon.branches.ids() {
            for floor in plan.floors(branch) {
                levels[floor.level][floor.depth.map_or(0, |depth| depth.0.into())] += 1;
            }
            if let Some(entrance) = plan.entrance(branch) {
                entrances[branch][usize::from(entrance.depth.0)] += 1;
            }
        }
    });
    let levels = levels.iter().map(|(id, games)| (dungeon.levels[id].slug.clone(), games));
    let entrance = |id: BranchId| format!("entrance/{}", dungeon.branches[id].name);
    let mut rows = BTreeMap::new();
    for (name, games) in levels.chain(entrances.iter().map(|(id, games)| (entrance(id), games))) {
        for (depth, &games) in (0..).zip(games).filter(|&(_, &games)| games > 0) {
            rows.insert((name.clone(), Some(depth).filter(|&depth| depth > 0)), games);
        }
    }
    rows
}

/// The rows that differ from the real game's. With about 250 rows at five standard errors each, a
/// true plan fails once in 7,000 seeds.
fn differences(dungeon: &Dungeon, counts: DataFile) -> Vec<LevelAtDepth> {
    let ours = layout(dungeon);
    let mut differing = Vec::new();
    embedded(counts.csv(|(level, depth, trials, hits): (String, Option<u8>, u64, u64)| {
        let row = (level, depth);
        let count = Count { hits: ours.get(&row).copied().unwrap_or(0), trials: GAMES };
        differing.extend((!count.agrees_with(Count { hits, trials })).then_some(row));
        Ok(())
    }));
    differing
}

#[test]
fn levels_and_entrances_lie_where_the_real_games_put_them() {
    assert_eq!(differences(&nethack().dungeon, NETHACK_COUNTS), []);
    assert_eq!(differences(&Version::SlashEm.data().dungeon, SLASHEM_COUNTS), []);
}

#[test]
fn a_wrong_share_of_mazes_is_caught() {
    let wrong = differences(
        &edited(Version::NetHack343, "dungeon.toml", "80%", "75%").0.unwrap().dungeon,
        NETHACK_COUNTS,
    );
    assert!(wrong.contains(&("doom-maze".into(), Some(25))), "{wrong:?}");
}

#[test]
fn the_possible_depths_are_those_that_games_give() {
    for version in Version::VARIANTS {
        let dungeon = &version.data().dungeon;
        let rows = layout(dungeon);
        for (id, level) in dungeon.levels.iter() {
            if level.role.is_none_or(|role| role == Role::Wizard) {
                let seen = rows.keys().filter(|row| row.0 == level.slug).filter_map(|row| row.1);
                assert_eq!(dungeon.depths(id), Vec::from_iter(seen.map(Depth)), "{}", level.slug);
            }
        }
        assert_eq!(Some(dungeon.deepest.0), rows.keys().filter_map(|row| row.1).max());
    }
}

#[test]
fn a_branch_starts_at_its_link_and_ledgers_run_on() {
    for version in Version::VARIANTS {
        let dungeon = &version.data().dungeon;
        plans(&whole(dungeon), 500, |plan| {
            let floors = || dungeon.branches.ids().flat_map(|branch| plan.floors(branch));
            let ledgers: BTreeSet<_> = floors().map(|floor| floor.ledger).collect();
            assert!(ledgers.into_iter().eq(1..=floors().count() as u8));
            for branch in dungeon.branches.ids().skip(1) {
                let linked = |floor: &&Floor| floor.link.is_some_and(|link| link.branch == branch);
                assert!(linked(&&plan.floors(branch)[0]));
                if let Some(Entrance { parent, depth }) = plan.entrance(branch) {
                    assert_eq!(plan.floors(parent).iter().find(linked).unwrap().depth, Some(depth));
                }
                let bottom = plan.floors(branch).iter().find(|floor| floor.is_bottom);
                assert_eq!(bottom.and_then(|floor| floor.depth), plan.bottom(branch));
            }
            for floor in floors() {
                let plain = Some(floor.level) == dungeon.level("ordinary") && floor.link.is_none();
                let between = floor.depth > Some(Depth(10)) && floor.depth < Some(plan.medusa());
                assert_eq!(floor.may_hold_ludios, plain && between);
            }
        });
    }
}

#[test]
fn a_scope_draws_only_its_route_down_to_its_depth() {
    let dungeon = &nethack().dungeon;
    let [doom, gehennom, mines, quest] =
        ["doom", "gehennom", "mines", "quest"].map(|name| dungeon.branch(name).unwrap());
    let scope = dungeon.scope(&[doom, gehennom, quest], Some(Depth(13)), Role::Monk).unwrap();
    plans(&scope, 200, |plan| {
        assert_eq!([doom, gehennom, mines].map(|branch| plan.floors(branch).len()), [13, 0, 0]);
        let home = plan.floors(quest).first().map(|floor| floor.level);
        let reached = plan.entrance(quest).unwrap().depth <= Depth(13);
        assert_eq!(home, dungeon.level("quest-monk/home").filter(|_| reached));
    });
}

#[test]
fn a_quest_that_no_file_describes_is_refused() {
    let only = [("dungeon.toml", "branch.quest.roles = ['wizard']")];
    let dungeon = &amended(Version::NetHack343, &only).unwrap().dungeon;
    let refusal = dungeon.scope(&[dungeon.branch("quest").unwrap()], None, Role::Monk).unwrap_err();
    assert!(refusal.reason.contains("--role wizard"), "{refusal}");
}

#[test]
fn a_search_weighs_floors_as_whole_games_do() {
    let dungeon = &Version::SlashEm.data().dungeon;
    let rows = layout(dungeon);
    for slug in ["mines-filler", "storage-room/2", "quest-wizard/lower", "doom-maze"] {
        let search = dungeon.search(&[dungeon.level(slug).unwrap()], None, Role::Wizard).unwrap();
        let (mut dice, mut plan) = (Dice::stream(Seed(2), 0), Plan::default());
        let found: Frequencies =
            (0..10_000).map(|_| search.draw(&mut dice, &mut plan).depth.unwrap()).collect();
        let mut in_games = Frequencies::default();
        for ((_, depth), &games) in rows.iter().filter(|(row, _)| row.0 == slug) {
            in_games.add(depth.unwrap(), games);
        }
        assert_eq!(found.differences(&in_games), [""; 0], "{slug}");
    }
}

#[test]
fn a_search_refuses_an_impossible_depth() {
    let dungeon = &nethack().dungeon;
    let search = |slug, depth| {
        dungeon.search(&[dungeon.level(slug).unwrap()], Some(Depth(depth)), Role::Wizard)
    };
    let reason = search("oracle", 4).unwrap_err().reason;
    assert_eq!(reason, "oracle is never at depth 4: choose from 5..9");
    assert!(search("astral", 50).unwrap_err().reason.contains("leave --depth out"));
    let mut dice = Dice::stream(Seed(1), 0);
    let floor = search("vlad/2", 32).unwrap().draw(&mut dice, &mut Plan::default());
    assert_eq!((floor.depth, floor.number), (Some(Depth(32)), 2));
}

#[test]
fn a_mistake_in_the_file_names_its_line() {
    for (old, new, problem) in [
        ("at = [5, 9]", "at = [35, 39]", "outside the branch"),
        ("after = \"castle\"", "after = \"bigroom/*\"", "every game has"),
        ("orcus = {", "oracle = {", "not a new slug"),
        ("town = true", "twon = true", "did you mean `town`"),
        (
            "slug = \"ordinary\"",
            "variants = [1, 2], slug = \"ordinary\"",
            "a filler has no variants",
        ),
    ] {
        let (data, line) = edited(Version::NetHack343, "dungeon.toml", old, new);
        let error = data.err().unwrap().to_string();
        assert!(error.contains(&format!(".toml:{line}: ")) && error.contains(problem), "{error}");
    }
}

/// A search draws only the part of a plan that bears on its depth. With about 200 rows at five
/// standard errors each, a true one fails once in 8,000 seeds.
#[test]
fn a_floor_that_is_searched_for_is_as_whole_plans_have_it() {
    for version in Version::VARIANTS {
        let dungeon = &version.data().dungeon;
        let (doom, ordinary) = (dungeon.landmarks.doom, dungeon.landmarks.ordinary);
        let facts = |floor: &Floor, plan: &Plan| {
            let is_above_medusa = floor.depth < Some(plan.medusa());
            (floor.link.map(|link| link.branch), floor.may_hold_ludios, is_above_medusa)
        };
        let mut whole_plans = BTreeMap::<_, BTreeMap<_, u64>>::new();
        plans(&whole(dungeon), GAMES, |plan| {
            for floor in plan.floors(doom).iter().filter(|floor| floor.level == ordinary) {
                *whole_plans
                    .entry(floor.depth)
                    .or_default()
                    .entry(facts(floor, plan))
                    .or_default() += 1;
            }
        });
        for (depth, expected) in whole_plans {
            let search = dungeon.search(&[ordinary], depth, Role::Wizard).unwrap();
            let (dice, plan) = (&mut Dice::stream(Seed(2), 0), &mut Plan::default());
            let (trials, mut found) = (expected.values().sum(), BTreeMap::<_, u64>::new());
            for _ in 0..trials {
                *found.entry(facts(&search.draw(dice, plan), plan)).or_default() += 1;
            }
            for row in expected.keys().chain(found.keys()) {
                let [ours, theirs] = [&found, &expected]
                    .map(|it| Count { hits: it.get(row).copied().unwrap_or(0), trials });
                assert!(ours.agrees_with(theirs), "{version:?} at {depth:?}: {row:?}");
            }
        }
    }
}
