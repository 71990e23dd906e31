//! A census for people: what is always there, what is notable, and how much there is in all.

use super::arrangement::downwards;
use super::digits::{chance_for_people, counted, mean_for_people};
use super::pivot::Pivot;
use super::{Grid, KeySource, Row, RowKind, Table, Value, View, footer, people};

/// The kinds of single things in the order in which they are told, each with the least chance that
/// is notable and the most that are told.
const NOTABLE: [(RowKind, f64, usize); 5] = [
    (RowKind::Room, 0.01, 8),
    (RowKind::Feature, 0.01, 8),
    (RowKind::Monster, 0.05, 8),
    (RowKind::Object, 0.05, 10),
    (RowKind::Trap, 0.05, 5),
];

/// No more of one class are notable, or the rest would be nine kinds of glass.
const MOST_OF_A_CLASS: usize = 2;

/// What one series gave in some cases.
#[derive(Clone, Copy)]
struct Highlight<'t> {
    /// The row in which it was likeliest.
    best: Row<'t>,
    kind: Option<RowKind>,
    is_always: bool,
}

/// The series that are told, in order.
struct Digest<'t> {
    always: Vec<Row<'t>>,
    notable: Vec<Row<'t>>,
}

impl<'t> Digest<'t> {
    /// `rows` are those of so many cases.
    fn of(rows: &mut dyn Iterator<Item = Row<'t>>, cases: usize) -> Self {
        let mut series: Vec<(Option<Row>, usize)> = Vec::new();
        for row in rows.filter(|row| row.slot().bucket == 0) {
            let number = row.slot().series as usize;
            series.resize(series.len().max(number + 1), (None, 0));
            let (best, certain) = &mut series[number];
            *certain += usize::from(row.estimate().hits == row.trials());
            if best.is_none_or(|best| best.estimate().hits < row.estimate().hits) {
                *best = Some(row);
            }
        }
        let findings = series.into_iter().filter_map(|(best, certain)| {
            Some(Highlight { best: best?, kind: RowKind::of(best?), is_always: certain == cases })
        });
        let mut findings: Vec<_> = findings.collect();
        findings.sort_by_key(|finding| downwards(finding.best.estimate().chance()));
        let (mut always, mut notable) = (Vec::new(), Vec::new());
        for (kind, least, most) in NOTABLE {
            let own = findings.iter().filter(|finding| finding.kind == Some(kind));
            always.extend(own.clone().filter(|it| it.is_always).map(|it| it.best));
            let likely = own.filter(|it| !it.is_always && it.best.estimate().chance() >= least);
            let mut classes = Vec::new();
            let is_new = |row: &Row| {
                classes.extend(row.class());
                classes.iter().filter(|&&class| Some(class) == row.class()).count()
                    <= MOST_OF_A_CLASS
            };
            notable.extend(likely.map(|it| it.best).filter(is_new).take(most));
        }
        Self { always, notable }
    }

    fn of_table(table: &'t Table) -> Self {
        Self::of(&mut table.rows(), table.tallies().len())
    }
}

/// A census that the user has not arranged.
fn applies(table: &Table) -> bool {
    table.heading().is_census && table.heading().arrangement == Default::default()
}

fn case_columns(table: &Table) -> Vec<usize> {
    let is_of_case = |column: &usize| table.heading().keys[*column].source == KeySource::Case;
    table.telling_columns().into_iter().filter(is_of_case).collect()
}

fn has_several_levels(table: &Table) -> bool {
    case_columns(table).iter().any(|&column| table.heading().keys[column].name == "level")
}

/// The rows of these rows' series, in that order.
fn only(table: &Table, series: &[Row]) -> Table {
    let place = |row: Row| series.iter().position(|own| own.slot().series == row.slot().series);
    let kept = table.keeping(&|row| place(row).is_some());
    kept.ranked(&|_, row| [place(row).unwrap_or(0) as u64, 0], usize::MAX)
}

fn sums(table: &Table, kinds: &[RowKind]) -> Table {
    let place = |row: Row| kinds.iter().position(|&kind| RowKind::of(row) == Some(kind));
    let kept = table.keeping(&|row| place(row).is_some());
    kept.ranked(&|_, row| [place(row).unwrap_or(0) as u64, 0], usize::MAX).of_means()
}

pub fn view(table: &Table) -> Option<View> {
    if !applies(table) {
        return None;
    }
    let grids = if has_several_levels(table) { vec![by_level(table)] } else { sections(table) };
    let mut view = View::new(&table.title, grids);
    view.footer = [footer::assumptions(table), footer::remarks(table)].concat();
    let rows = counted(table.rows().len() as u64, "row");
    view.footer
        .push(format!("For more of its {rows}, add --kind monster, --top 50 or --format csv."));
    Some(view)
}

fn sections(table: &Table) -> Vec<Grid> {
    let Digest { always, notable } = Digest::of_table(table);
    let sections = [
        ("Always there, and how many on average", only(table, &always).of_means()),
        ("The likeliest of the rest", only(table, &notable)),
        ("How many in all, on average", sums(table, &[RowKind::Total, RowKind::ObjectClass])),
    ];
    let grid = |part: &Table| match case_columns(part)[..] {
        [column] => people::across(Pivot::of(part, column), false),
        [] => people::long(part),
        _ => people::grid(part),
    };
    let sections = sections.iter().filter(|section| section.1.rows().len() > 0);
    sections.map(|(caption, part)| grid(part).captioned(caption)).collect()
}

fn name(row: &Row) -> String {
    row.key("name").map(|name| name.to_string()).unwrap_or_default()
}

/// `4 fountain, 8.1 statue`.
fn numbered(rows: &[Row]) -> String {
    let words = rows.iter().map(|row| match mean_for_people(row.estimate()) {
        number if number == "1" => name(row),
        number => format!("{number} {}", name(row)),
    });
    words.collect::<Vec<_>>().join(", ")
}

/// A line for each case, since different levels have few things in common.
fn by_level(table: &Table) -> Grid {
    const OFTEN: f64 = 0.25;
    let (keys, mut rows, mut lines) = (case_columns(table), table.rows().peekable(), Vec::new());
    while let Some(&first) = rows.peek() {
        let is_own = |row: &Row| row.number(KeySource::Case) == first.number(KeySource::Case);
        let Digest { always, notable } =
            Digest::of(&mut std::iter::from_fn(|| rows.next_if(is_own)), 1);
        let often = notable.iter().filter(|row| row.estimate().chance() >= OFTEN);
        let often = often.map(|row| format!("{} {}", name(row), chance_for_people(row.estimate())));
        let mut line: Vec<_> =
            keys.iter().map(|&column| people::key(first.key_at(column))).collect();
        line.extend([numbered(&always), often.collect::<Vec<_>>().join(", ")].map(Value::from));
        lines.push(line);
    }
    let header = keys.iter().map(|&column| table.heading().keys[column].name.as_str());
    Grid::new(header.chain(["always there", "often"]), lines)
}

/// The part of a census that is worth drawing, and a sentence on what that leaves out.
pub fn for_a_plot(table: &Table) -> Option<(Table, Option<String>)> {
    if !applies(table) {
        return None;
    }
    let whole = &table.keeping(&|row| row.slot().bucket == 0);
    if has_several_levels(table) {
        return Some((sums(whole, &[RowKind::Total]), None));
    }
    let Digest { always, notable } = Digest::of_table(whole);
    if notable.is_empty() {
        return Some((only(whole, &always).of_means(), None));
    }
    let names = always.iter().map(name).collect::<Vec<_>>().join(", ");
    Some((only(whole, &notable), (!always.is_empty()).then(|| format!("Always there: {names}."))))
}
