//! Edits to a data file that are wild, but that often leave it well formed.

use crate::random::Dice;

const NUMBERS: [&str; 16] = [
    "0", "0", "0", "1", "1", "2", "9", "20", "79", "100", "127", "200", "255", "1500", "30000",
    "-128",
];
const ROLLS: [&str; 8] =
    ["0", "1", "1/1", "-3..3", "0..200", "255d30000", "30000", "1/1000000000000"];

/// The edited text, and words for what was done, which start with the line's first word.
pub fn mutate(text: &str, is_table: bool, dice: &mut Dice) -> (String, String) {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let is_data = |at: &usize| !lines[*at].is_empty() && !lines[*at].starts_with('#');
    let data: Vec<_> = (0..lines.len()).filter(is_data).skip(is_table.into()).collect();
    if data.is_empty() {
        return (text.to_owned(), String::new());
    }
    let (at, other) = (dice.pick(&data), lines[dice.pick(&data)].clone());
    let old = lines[at].clone();
    let told = match dice.below(10) {
        0 => {
            let count = dice.pick(&[1, 1, 3, 1000]);
            let end = lines[at..].iter().take(count).take_while(|line| !line.is_empty()).count();
            lines.drain(at..at + end);
            format!("{end} lines removed")
        }
        _ if is_table => {
            let column = dice.die(old.matches(',').count().max(1) as i32) as usize;
            let cell = |line: &str| line.split(',').nth(column).unwrap_or_default().to_owned();
            let filled: Vec<_> =
                data.iter().copied().filter(|&at| !cell(&lines[at]).is_empty()).collect();
            let model = if filled.is_empty() { at } else { dice.pick(&filled) };
            let value = match dice.below(5) {
                0 => String::new(),
                1 => cell(&lines[model]),
                _ => renumbered(&cell(&lines[model]), dice),
            };
            // A whole column, or a long run of it, upsets what no one cell can.
            let count = dice.pick(&[1, 1, 30, 2000]);
            let first = if count == 2000 { 0 } else { at };
            for &row in data.iter().filter(|&&row| row >= first).take(count) {
                let mut cells: Vec<_> = lines[row].split(',').collect();
                cells.iter_mut().skip(column).take(1).for_each(|cell| *cell = &value);
                lines[row] = cells.join(",");
            }
            format!("column {column} of {count} rows is `{value}`")
        }
        kind => {
            lines[at] = match kind {
                1 => spliced(&old, ['[', ']'], "", dice),
                2 | 3 => spliced(&old, ['"', '"'], other.split('"').nth(1).unwrap_or("1"), dice),
                4 => spliced(&old, ['"', '"'], dice.pick(&ROLLS), dice),
                _ => renumbered(&old, dice),
            };
            lines[at].clone()
        }
    };
    (lines.join("\n") + "\n", format!("{old}\n  line {}: {told}", at + 1))
}

/// With one or all of its numbers replaced.
fn renumbered(text: &str, dice: &mut Dice) -> String {
    let is_digit = |letter: &u8| letter.is_ascii_digit();
    let runs = text.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b));
    let mut runs: Vec<_> = runs.collect();
    let numbers: Vec<_> = (0..runs.len()).filter(|&at| is_digit(&runs[at][0])).collect();
    let (number, is_all) = (dice.pick(&NUMBERS), dice.one_in(4));
    let one = dice.below(numbers.len() as i32) as usize;
    for (_, &at) in numbers.iter().enumerate().filter(|it| is_all || it.0 == one) {
        runs[at] = number.as_bytes();
    }
    String::from_utf8_lossy(&runs.concat()).into_owned()
}

/// With something else between one pair of marks.
fn spliced(line: &str, [open, close]: [char; 2], inside: &str, dice: &mut Dice) -> String {
    let step = if open == close { 2 } else { 1 };
    let starts: Vec<_> = line.match_indices(open).step_by(step).map(|found| found.0 + 1).collect();
    let start = starts.get(dice.below(starts.len() as i32) as usize);
    match start.and_then(|&start| Some((start, start + line[start..].find(close)?))) {
        Some((start, end)) => [&line[..start], inside, &line[end..]].concat(),
        None => renumbered(line, dice),
    }
}
