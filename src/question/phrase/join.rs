//! From the links of a chain to its logic, with a note wherever English could be taken otherwise.

use super::count::Numbers;
use super::ellipsis::{ListItem, NounList};
use super::logic::{JoinedTerm, Joint, Parser};
use super::term::{self, Term};
use super::token::{Token, typed};
use super::{Logic, Parsed};
use crate::model::Note;
use crate::model::spelling::excerpt;

impl<'p> Parser<'p> {
    /// Reads the terms, and joins everything by precedence.
    pub(super) fn join(
        &mut self,
        links: Vec<JoinedTerm<'p>>,
        typed_chain: &str,
    ) -> Parsed<(Logic, String)> {
        let mut parts: Vec<(Joint, Logic, String)> = Vec::new();
        let (mut links, mut is_plain, mut is_qualified) =
            (links.into_iter().peekable(), true, false);
        while let Some(JoinedTerm { joint, noes, body }) = links.next() {
            let read = match body {
                Err((logic, reading)) => vec![(joint, logic, reading)],
                Ok(words) => {
                    let mut run = vec![(joint, words)];
                    while let Some(JoinedTerm { joint, body: Ok(words), .. }) =
                        links.next_if(|it| it.noes == 0 && it.body.is_ok())
                    {
                        run.push((joint, words));
                    }
                    self.run(run, &mut is_plain, &mut is_qualified)?
                }
            };
            for (at, (joint, mut logic, mut reading)) in read.into_iter().enumerate() {
                for _ in 0..usize::from(joint == Joint::AndNo) + if at == 0 { noes } else { 0 } {
                    (logic, reading) = (logic.no(), format!("(no {reading})"));
                }
                parts.push((joint, logic, reading));
            }
        }

        let (mut alternatives, mut readings) = (Vec::new(), Vec::new());
        let groups: Vec<_> = parts.chunk_by(|_, next| next.0 != Joint::Or).collect();
        for group in &groups {
            let mut all: Vec<_> = group.iter().map(|part| part.1.clone()).collect();
            let reading = group.iter().map(|part| &*part.2).collect::<Vec<_>>().join(" and ");
            let is_nested = all.len() > 1 && groups.len() > 1;
            is_plain &= !is_nested;
            readings.push(if is_nested { format!("({reading})") } else { reading });
            alternatives.push(if all.len() == 1 { all.remove(0) } else { Logic::All(all) });
        }
        // In English a `no` may reach across an `or`, which here it does not.
        let is_denied = |part: &(Joint, Logic, String)| part.2.starts_with("(no ");
        is_plain &= !parts
            .windows(2)
            .any(|two| is_denied(&two[0]) && two[1].0 == Joint::Or && !is_denied(&two[1]));
        let reading = readings.join(" or ");
        if !is_plain || is_qualified {
            self.notes.push(Note::new(format!("`{typed_chain}` is read as {reading}.")));
        }
        Ok((
            if alternatives.len() == 1 { alternatives.remove(0) } else { Logic::Any(alternatives) },
            reading,
        ))
    }

    /// Terms in a row. Alternatives that share their words are counted together, as one.
    fn run(
        &mut self,
        run: Vec<(Joint, Vec<Token<'p>>)>,
        is_plain: &mut bool,
        is_qualified: &mut bool,
    ) -> Parsed<Vec<(Joint, Logic, String)>> {
        let Self { lexicon, text, scope, .. } = *self;
        let joints: Vec<_> = run.iter().map(|it| it.0).collect();
        let items = run.into_iter().map(|(joint, words)| {
            let term = term::read(lexicon, text, &words, scope.trying());
            ListItem { words, term, is_alternative: joint == Joint::Or, is_linked: false }
        });
        let mut list = NounList { lexicon, text, scope, items: items.collect() };
        list.complete();

        let mut parts: Vec<(Joint, Logic, String)> = Vec::new();
        let mut before: Option<Term> = None;
        for (joint, ListItem { words, term, is_linked, .. }) in joints.into_iter().zip(list.items) {
            let term = term.or_else(|_| term::read(lexicon, text, &words, scope))?;
            let mut reading = typed(&words);
            self.note(&term)?;
            *is_plain &= !is_linked;
            let is_narrow =
                |it: &Term| it.lead > 0 && (it.count.is_some() || it.noun.target.has_details());
            let is_akin = |it: &Term| it.noun.target.sort() == term.noun.target.sort();
            if joint == Joint::Or
                && term.lead == 0
                && before.as_ref().is_some_and(|it| is_narrow(it) && is_akin(it))
            {
                (*is_qualified, reading) = (true, format!("any {reading}"));
            }
            let is_one = is_linked
                && joint == Joint::Or
                && before.as_ref().is_some_and(|it| it.count == term.count);
            let both =
                self.targets.last().filter(|_| is_one).and_then(|it| it.or(&term.noun.target));
            match (both, parts.last_mut()) {
                (Some(both), Some(last)) => {
                    *self.targets.last_mut().expect("it was just read") = both;
                    last.2 = format!("{} or {reading}", last.2);
                }
                _ => {
                    let (count, at) =
                        (term.count.clone().unwrap_or(Numbers::exactly(1)), self.targets.len());
                    self.targets.push(term.noun.target.clone());
                    parts.push((joint, count.logic(at), reading));
                }
            }
            before = Some(term);
        }
        Ok(parts)
    }

    /// Wear is left out of a line from the pack. Anywhere else it is the point, and is refused.
    fn note(&mut self, term: &Term) -> Parsed<()> {
        self.notes.extend_from_slice(&term.notes);
        let wear = term.wear.join(" ");
        match () {
            () if wear.is_empty() => {}
            () if self.is_pack_line || term.is_pack_line => {
                self.notes
                    .push(Note::warning(format!("`{wear}` is not modelled, and was left out.")));
            }
            () => {
                return Err(format!(
                    "being {wear} is not modelled; leave that out of `{}`",
                    excerpt(self.text)
                ));
            }
        }
        Ok(())
    }
}
