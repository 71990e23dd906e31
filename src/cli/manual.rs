//! Help, completions and man pages. clap draws them from the grammar, and parses nothing.

use super::ExitStatus;
use super::console::Console;
use crate::error::Result;
use crate::experiment::listing;
use crate::games::GameName;
use crate::question::grammar::{Flag, Grammar, Invocation, Operand, PROGRAM, Takes, Verb};
use crate::question::{Topic, WhatIf};
use crate::report::{Grid, VERSION, View};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint};
use clap_complete::Shell;
use std::ffi::OsString;
use strum::{EnumMessage, VariantArray};

/// The whole program, or one verb of it.
fn command(verb: Option<Verb>) -> Command {
    let verbs = Verb::VARIANTS.iter().map(|verb| described(verb.into(), verb.grammar()));
    let game = |game: &GameName| format!("{game} ({})", game.get_message().unwrap_or_default());
    let games: Vec<_> = GameName::VARIANTS.iter().map(game).collect();
    let epilogue = format!("Games: {}\n\n{}", games.join(", "), PROGRAM.epilogue);
    let program =
        described("spoil", &PROGRAM).after_help(epilogue).version(VERSION).max_term_width(80);
    let mut program =
        program.subcommands(verbs).subcommand_required(true).disable_help_subcommand(true);
    program.build();
    verb.and_then(|verb| program.find_subcommand(<&str>::from(verb)).cloned()).unwrap_or(program)
}

fn described(name: &'static str, grammar: &Grammar) -> Command {
    let arguments = grammar.arguments.iter().map(|argument| {
        let action = if argument.is_repeated { ArgAction::Append } else { ArgAction::Set };
        let arg = Arg::new(argument.operand.name()).help(argument.help).action(action);
        taking(arg.required(argument.is_required), argument.operand)
    });
    let command = Command::new(name).about(grammar.about).after_help(grammar.epilogue);
    command.args(arguments).args(grammar.listed().map(flag))
}

fn flag(flag: &Flag) -> Arg {
    let arg = Arg::new(flag.name).long(flag.name).short(flag.short);
    let arg = arg.help(flag.help).help_heading(flag.section);
    match flag.takes {
        Takes::Nothing => arg.action(ArgAction::SetTrue),
        Takes::One(operand) => taking(arg, operand),
        Takes::List(operand) => taking(arg.action(ArgAction::Append), operand),
    }
}

fn taking(arg: Arg, operand: Operand) -> Arg {
    let arg = arg.value_name(operand.name());
    match operand {
        Operand::Text(_) => arg,
        Operand::Path(_) => arg.value_hint(ValueHint::AnyPath),
        Operand::Choice(_, choices) => arg.value_parser(PossibleValuesParser::new(choices())),
    }
}

pub fn help(verb: Option<Verb>, coloured: bool) -> String {
    let help = command(verb).render_help();
    if coloured { help.ansi().to_string() } else { help.to_string() }
}

/// The keys of the fight or the action that the words before `--help` name, or a game's actions.
pub fn keys(verb: Option<Verb>, words: &[OsString]) -> Result<String> {
    let word = |at: usize| words.get(at).and_then(|word| word.to_str());
    let (topic, action) = match verb {
        Some(Verb::Fight) => (Topic::Fight, None),
        Some(Verb::Try) => (Topic::Actions, word(1)),
        _ => return Ok(String::new()),
    };
    let mut text = String::new();
    for game in word(0).into_iter().flat_map(|games| games.split(',')) {
        let Ok(game) = game.parse::<GameName>() else { continue };
        let view = if topic == Topic::Actions && action.is_none() {
            let actions = game.game().actions().into_iter();
            let rows = actions.map(|action| vec![action.name.into(), action.summary.into()]);
            let title =
                format!("`spoil try {game} ACTION --help` gives the keys of each of these.");
            View::new(title, vec![Grid::new(["action", "what a trial is"], rows)])
        } else {
            listing((game, &WhatIf::default()), Some(topic), action)?.1
        };
        text += &format!("\n{view}");
    }
    Ok(text)
}

pub fn completions(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let (shell, mut script) = (line.chosen_word()?.unwrap_or(Shell::Bash), Vec::new());
    clap_complete::generate(shell, &mut command(None), "spoil", &mut script);
    console.say(&String::from_utf8_lossy(&script))
}

pub fn man(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    // A build has no date, and the slot for one must be filled for the version to stay out of it.
    let page = clap_mangen::Man::new(command(line.chosen_word()?)).date("\"\"");
    let page = page.source(format!("spoil {VERSION}"));
    console.print(&|out| page.render(out)).map(|()| ExitStatus::Done)
}
