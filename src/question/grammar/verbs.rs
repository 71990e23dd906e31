//! Every verb, with its arguments and flags.

use super::Operand::{self, Choice, Path, Text};
use super::flags::*;
use super::{Argument, Flag, Grammar, names};
use crate::games::GameName;
use crate::question::Topic;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Verb {
    Find,
    Census,
    Layout,
    Fight,
    Try,
    Show,
    List,
    Data,
    Check,
    Run,
    Merge,
    Completions,
    Man,
}

impl Verb {
    pub fn grammar(self) -> &'static Grammar {
        match self {
            Self::Find => &FINDING,
            Self::Census => &CENSUS,
            Self::Layout => &LAYOUT,
            Self::Fight => &FIGHT,
            Self::Try => &TRY,
            Self::Show => &SHOW,
            Self::List => &LIST,
            Self::Data => &EXPORT,
            Self::Check => &CHECKING,
            Self::Run => &RUN,
            Self::Merge => &MERGE,
            Self::Completions => &COMPLETIONS,
            Self::Man => &MAN,
        }
    }
}

const fn one(operand: Operand, help: &'static str) -> Argument {
    Argument { operand, is_required: true, is_repeated: false, help }
}

const fn optional(operand: Operand, help: &'static str) -> Argument {
    Argument { is_required: false, ..one(operand, help) }
}

const fn any(operand: Operand, help: &'static str) -> Argument {
    Argument { is_repeated: true, ..optional(operand, help) }
}

const fn some(operand: Operand, help: &'static str) -> Argument {
    Argument { is_repeated: true, ..one(operand, help) }
}

const GAME: Argument = one(Choice("GAME", names::<GameName>), "");
const GAMES: Argument =
    Argument { help: "One, or several side by side, as in nethack,slashem", ..GAME };
const LEVEL_WORD: Argument = any(Text("LEVEL"), "The same as --level");
const HERO: &[Flag] = &[XL, ROLE, RACE, ALIGN, GENDER];
const WHAT_IF: &[Flag] = &[SET, DATA];
const SAMPLING: &[Flag] = &[TRIALS, PRECISION, SEED, SHARD, THREADS];
const ANSWER: &[Flag] = &[FORMAT, OUTPUT, WIDE, PLOT, SORT, TOP, ALL_KEYS];
const FACTS: &[Flag] = &[TEXT_FORMAT, OUTPUT];
const ONE_LEVEL: Flag =
    LEVEL.meaning("A slug, title or family; `spoil list GAME levels` has them [default: ordinary]");
const ACTION: &[Flag] = &[
    CASES,
    OUTCOME,
    GIVEN.meaning("Count only the trials with this outcome, or that yield this thing"),
    ACTION_BY,
];

/// What may come before a verb.
pub const PROGRAM: Grammar = Grammar {
    about: "Answers roguelike spoiler questions by generating millions of levels and fights",
    arguments: &[],
    flags: &[&[THREADS]],
    unlisted: &[],
    epilogue: "\
Examples:
  spoil find nethack \"holy water\" --conduct pacifist
  spoil fight rogue troll xl=5..10 hp=50
  spoil list nethack actions
  spoil find --help",
};

const FINDING: Grammar = Grammar {
    about: "The chance of finding things by a depth, or on one level",
    arguments: &[
        GAMES,
        any(
            Text("THING"),
            "Typed as a wish is: \"blessed +2 GDSM\", wand, altar, \"2 shop and no temple\"",
        ),
    ],
    flags: &[
        &[EACH, DEPTH, BEFORE, ROUTE, LEVEL, REACH, CONDUCT, BY, GIVEN, CASES],
        HERO,
        &[TURNS],
        WHAT_IF,
        SAMPLING,
        ANSWER,
    ],
    unlisted: &[],
    epilogue: "\
A list, as in --role monk,wizard or --route main,main+mines, sets cases side by
side. Any flag may also be written as role=monk.

Examples:
  spoil find nethack \"holy water\" \"magic whistle\" --conduct pacifist
  spoil find nethack,slashem altar --depth 10,minetown,medusa
  spoil find nethack \"soldier ant\" --before oracle --xl 1,5,depth
  spoil find nethack \"2 holy water and magic lamp\" --route main+mines --depth 10
  spoil find nethack spellbook --level oracle --by count
  spoil find rogue --each object --depth 5,10 -o objects.csv",
};

const CENSUS: Grammar = Grammar {
    about: "Everything that one level holds, with its chance and its mean number",
    arguments: &[GAMES, LEVEL_WORD],
    flags: &[
        &[
            ONE_LEVEL,
            DEPTH.meaning(
                "10, 1..20 or 5,10,20 [default: 1..20; for a special level, wherever it lies]",
            ),
            SPLIT,
            CASES,
        ],
        HERO,
        &[TURNS],
        WHAT_IF,
        SAMPLING,
        ANSWER,
        &[KIND],
    ],
    unlisted: &[],
    epilogue: "\
Examples:
  spoil census nethack --level ordinary --depth 10
  spoil census slashem --level rat-level --kind monster --sort mean --top 10
  spoil census slashem --level mall --split -o mall.csv",
};

const LAYOUT: Grammar = Grammar {
    about: "The depths at which games put each level and each branch's entrance",
    arguments: &[
        GAMES,
        any(Text("LEVEL"), "Only this level or branch, such as minetown or sokoban [default: all]"),
    ],
    flags: &[&[SUMMARY, CASES], HERO, WHAT_IF, SAMPLING, ANSWER],
    unlisted: &[LEVEL],
    epilogue: "\
Examples:
  spoil layout nethack --summary
  spoil layout nethack-3.6 oracle mines --summary
  spoil layout slashem -o layout.csv",
};

const FIGHT: Grammar = Grammar {
    about: "How a duel ends (NetHack, Rogue and Omega)",
    arguments: &[
        GAMES,
        any(
            Text("MONSTER|KEY=VALUE"),
            "The monster, then keys. A value may be a list (a,b), a range (1..10) or all",
        ),
    ],
    flags: &[ACTION, WHAT_IF, SAMPLING, ANSWER],
    unlisted: &[],
    epilogue: "\
Examples:
  spoil fight nethack-3.6 \"soldier ant\" xl=3..8 ac=0
  spoil fight rogue hobgoblin
  spoil fight rogue troll xl=5..10 hp=50 armor=\"plate mail,ring mail\"
  spoil fight omega \"man o' war\" immune=poison
  spoil fight rogue --help",
};

const TRY: Grammar = Grammar {
    about: "What an action gives: a wish, a kill, a swing and so on",
    arguments: &[
        GAMES,
        one(Text("ACTION"), "`spoil list GAME actions` has them, with their keys"),
        any(Text("KEY=VALUE"), "A value may be a list (a,b), a range (1..10) or all"),
    ],
    flags: &[&[FIND], ACTION, WHAT_IF, SAMPLING, ANSWER],
    unlisted: &[],
    epilogue: "\
Examples:
  spoil try nethack kill monster=troll --find \"holy water\"
  spoil try nethack write item=\"scroll of genocide\" luck=0..13 --outcome success
  spoil try rogue swing weapon=mace,spear
  spoil try nethack wish --help
  spoil list nethack actions",
};

const SHOW: Grammar = Grammar {
    about: "One sampled level: its map, where one is generated, and its contents",
    arguments: &[GAME, LEVEL_WORD],
    flags: &[
        &[ONE_LEVEL, DEPTH.meaning("[default: 1; for a special level, wherever it lies]")],
        HERO,
        WHAT_IF,
        &[SEED.meaning("Each seed gives another level [default: 1]")],
        FACTS,
    ],
    unlisted: &[THREADS, WIDE, PLOT],
    epilogue: "\
Examples:
  spoil show nethack --level ordinary --depth 10 --seed 7
  spoil show nethack --level minetown",
};

const LIST: Grammar = Grammar {
    about: "The names that questions can use, and facts about them",
    arguments: &[
        GAME,
        optional(
            Choice("TOPIC", names::<Topic>),
            "Left out, it lists the topics. Before an object or a monster it goes without saying",
        ),
        any(Text("NAME"), "One object, monster or action in full, or a class of them"),
    ],
    flags: &[
        WHAT_IF,
        FACTS,
        &[
            SORT.meaning("Order the rows upwards by a column"),
            TOP.meaning("Only the first N rows"),
            COLUMNS,
        ],
    ],
    unlisted: &[THREADS, WIDE, PLOT],
    epilogue: "\
Examples:
  spoil list nethack objects
  spoil list rogue objects ring
  spoil list nethack prices scroll
  spoil list slashem contents rat-level
  spoil list omega monsters sandman
  spoil list rogue fight
  spoil list slashem rules
  spoil list nethack actions wish",
};

const EXPORT: Grammar = Grammar {
    about: "Write out a game's data files, to change and then ask about with --data",
    arguments: &[GAME],
    flags: &[&[OUT.meaning("The folder for them. No file that is there is ever replaced")]],
    unlisted: &[THREADS],
    epilogue: "\
Examples:
  spoil data nethack-3.6 --out my-variant && $EDITOR my-variant/objects.csv
  spoil data rogue --out easy && spoil fight rogue troll --data easy",
};

const CHECKING: Grammar = Grammar {
    about: "Fact-check published figures; exit status 1 if any is false",
    arguments: &[one(
        Path("CLAIMS.csv"),
        "The columns question and published, and perhaps sample, measure and source",
    )],
    flags: &[SAMPLING, FACTS],
    unlisted: &[WIDE, PLOT],
    epilogue: "\
A claims file is CSV:
  question,published,sample,source
  find nethack altar --depth 10,74.9%,1000,a newsgroup post

Examples:
  spoil check claims.csv
  spoil check claims.csv --trials 1M -o verdicts.wiki",
};

const RUN: Grammar = Grammar {
    about: "Rebuild every table and plot that some scenario files describe",
    arguments: &[some(Path("SCENARIOS"), "Scenario files, or folders of them")],
    flags: &[&[OUT, CHECK], SAMPLING, &[OUTPUT.meaning("The file for a shard")]],
    unlisted: &[],
    epilogue: "\
A scenario is TOML:
  format = 1
  title = \"What a pacifist finds\"
  [[table]]
  name = \"holy-water\"
  ask = 'find nethack \"holy water\" --conduct pacifist'
  formats = [\"csv\", \"wiki\", \"svg\"]

Examples:
  spoil run scenarios --out results
  spoil run scenarios/rogue.toml --out results --check",
};

const MERGE: Grammar = Grammar {
    about: "Add up shards into the answer that one machine would have given",
    arguments: &[some(Path("SHARDS"), "Every shard of one run, in any order, or their folder")],
    flags: &[
        &[OUT.meaning("The folder for the results of a sharded `spoil run` [default: results]")],
        &[FORMAT, OUTPUT, WIDE, PLOT, SORT, TOP, KIND],
    ],
    unlisted: &[THREADS],
    epilogue: "\
Examples:
  spoil find nethack altar --trials 1M --shard 1/2 -o part-1.json
  spoil find nethack altar --trials 1M --shard 2/2 -o part-2.json
  spoil merge part-1.json part-2.json -o altar.csv
  spoil merge folder-of-parts",
};

const COMPLETIONS: Grammar = Grammar {
    about: "Print a completion script for a shell",
    arguments: &[one(Choice("SHELL", || vec!["bash", "elvish", "fish", "powershell", "zsh"]), "")],
    flags: &[],
    unlisted: &[THREADS],
    epilogue: "Examples:\n  spoil completions bash > ~/.local/share/bash-completion/completions/spoil",
};

const MAN: Grammar = Grammar {
    about: "Print the man page",
    arguments: &[optional(Choice("COMMAND", names::<Verb>), "The command whose own page to print")],
    flags: &[],
    unlisted: &[THREADS],
    epilogue: "\
Examples:
  spoil man | man -l -
  spoil man find > ~/.local/share/man/man1/spoil-find.1",
};
