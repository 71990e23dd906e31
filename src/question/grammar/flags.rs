//! Every flag.

use super::Operand::{Choice, Path, Text};
use super::Takes::{self, List, Nothing, One};
use super::{Flag, names};
use crate::question::{ActionBy, By, Conduct, Each};
use crate::report::{Format, RowKind};

const fn flag(name: &'static str, takes: Takes, help: &'static str) -> Flag {
    Flag { name, short: None, takes, excludes: &[], section: None, help }
}

impl Flag {
    const fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    /// The same flag, as another verb describes it.
    pub(super) const fn meaning(self, help: &'static str) -> Self {
        Self { help, ..self }
    }
}

pub const EACH: Flag = flag(
    "each",
    One(Choice("KIND", names::<Each>)),
    "Instead of things, a row for every one of a kind",
);
pub const DEPTH: Flag = flag(
    "depth",
    One(Text("DEPTH")),
    "Count everything down to these depths or levels: 10, 1..20, 5,10,castle or minetown \
     [default: 1..20]",
);
pub const BEFORE: Flag =
    flag("before", One(Text("LEVEL")), "The same, but leaving that level out, as in castle")
        .excluding(&[LEVEL.name]);
pub const ROUTE: Flag = flag(
    "route",
    One(Text("ROUTE")),
    "The branches visited, such as main+mines+sokoban, main+minetown or all [default: main]",
);
pub const LEVEL: Flag = flag(
    "level",
    One(Text("LEVEL")),
    "One level instead of a route, such as oracle, minetown, sokoban/4 or all",
)
.excluding(&[ROUTE.name]);
pub const REACH: Flag = flag(
    "reach",
    One(Text("REACH")),
    "The places that count: floor, container, shop, buried, carried (together, any), start and \
     drops, joined by + [default: any]",
);
pub const CONDUCT: Flag = flag(
    "conduct",
    One(Choice("CONDUCT", names::<Conduct>)),
    "Count only what this conduct can reach",
)
.excluding(&[REACH.name]);
pub const BY: Flag =
    flag("by", One(Choice("BY", names::<By>)), "How to split each thing's rows [default: depth]");
pub const GIVEN: Flag =
    flag("given", One(Text("THING")), "Count only the trials in which this holds");
pub const SPLIT: Flag =
    flag("split", Nothing, "Add a row for each place, each blessing and each pair of them");

pub const SUMMARY: Flag = flag(
    "summary",
    Nothing,
    "One row for each family of levels: its chance, and its least and greatest depth",
);

pub const CASES: Flag =
    flag("cases", One(Path("FILE")), "A CSV file whose header is keys, with a case on each row");
pub const OUTCOME: Flag = flag("outcome", List(Text("NAME")), "Only these outcomes' rows");
pub const FIND: Flag = flag(
    "find",
    One(Text("THING")),
    "One row for each case: the chance that the action yields this",
)
.excluding(&[OUTCOME.name]);
pub const ACTION_BY: Flag =
    flag(BY.name, One(Choice("BY", names::<ActionBy>)), "Give each number's whole distribution");

const fn hero(name: &'static str, operand: &'static str, help: &'static str) -> Flag {
    Flag {
        section: Some("The hero (NetHack and SLASH'EM)"),
        ..flag(name, One(Text(operand)), help)
    }
}

pub const XL: Flag =
    hero("xl", "XL", "Experience level from 1 to 30, or `depth` to rise as in play [default: 1]");
pub const ROLE: Flag = hero("role", "ROLE", "One, several or all [default: wizard]");
pub const RACE: Flag = hero("race", "RACE", "[default: human]");
pub const ALIGN: Flag =
    hero("align", "ALIGN", "[default: neutral, where the role and race allow it]");
pub const GENDER: Flag = hero("gender", "GENDER", "[default: male, where the role allows it]");
pub const TURNS: Flag =
    hero("turns", "TURNS", "Turns spent on each level, while monsters wander in [default: 0]");

const fn what_if(name: &'static str, takes: Takes, help: &'static str) -> Flag {
    Flag { section: Some("What if"), ..flag(name, takes, help) }
}

pub const SET: Flag = what_if(
    "set",
    List(Text("NAME.FIELD=VALUE")),
    "Change a fact, as in troll.level=9 or room.altar=1/60,1/30; see `spoil list GAME rules`",
);
pub const DATA: Flag = what_if(
    "data",
    One(Path("FOLDER")),
    "Lay a variant's files over the game's; `spoil data` writes a set to start from",
);

const fn sampling(name: &'static str, operand: &'static str, help: &'static str) -> Flag {
    Flag { section: Some("Sampling"), ..flag(name, One(Text(operand)), help) }
}

pub const TRIALS: Flag = sampling(
    "trials",
    "N",
    "Trials for each case: 50000, 1e6 or 1M [default: about a second's worth]",
);
pub const PRECISION: Flag =
    sampling("precision", "P", "Run until every chance is known to within this, such as 0.1%")
        .excluding(&[TRIALS.name]);
pub const SEED: Flag = sampling("seed", "N", "The same seed gives the same answer [default: 1]");
pub const SHARD: Flag = sampling("shard", "K/N", "Run slice K of N, for `spoil merge` to add up");
/// It may also come before the verb.
pub const THREADS: Flag = sampling(
    "threads",
    "N",
    "Threads to run on; the answer is the same [default: one for each core]",
);

const fn output(name: &'static str, takes: Takes, help: &'static str) -> Flag {
    Flag { section: Some("Output"), ..flag(name, takes, help) }
}

pub const FORMAT: Flag = output(
    "format",
    One(Choice("FORMAT", names::<Format>)),
    "[default: table, or what the extension of -o implies]",
);
/// For what cannot be plotted.
pub const TEXT_FORMAT: Flag = Flag {
    takes: One(Choice("FORMAT", || {
        names::<Format>().into_iter().filter(|&name| name != "svg").collect()
    })),
    ..FORMAT
};
pub const OUTPUT: Flag = Flag {
    short: Some('o'),
    ..output("output", One(Path("FILE")), "Write to a file instead of standard output")
};
pub const SORT: Flag = output(
    "sort",
    One(Text("COLUMN")),
    "Order the rows downwards by chance or mean, or upwards by a key",
);
pub const TOP: Flag =
    output("top", One(Text("N")), "Only the first N rows; without --sort, the likeliest");
pub const COLUMNS: Flag =
    output("columns", List(Text("COLUMN")), "Only these columns, in this order; or all");
pub const KIND: Flag =
    output("kind", List(Choice("KIND", names::<RowKind>)), "Only these kinds of a census's rows");
pub const ALL_KEYS: Flag = output(
    "all-keys",
    Nothing,
    "A column for every assumption, varied or not, so that files can be joined",
);
pub const WIDE: Flag = output("wide", Nothing, "Turn one key into columns");
pub const PLOT: Flag = output("plot", One(Path("FILE.svg")), "Also draw the answer");

pub const OUT: Flag =
    flag("out", One(Path("FOLDER")), "The folder for the results [default: results]");
pub const CHECK: Flag =
    flag("check", Nothing, "Write nothing, and exit with status 1 if any result is stale")
        .excluding(&[SHARD.name]);
