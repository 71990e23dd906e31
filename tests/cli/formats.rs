//! CSV, Markdown, wiki and SVG. A user's text stays text in each.

use crate::sandbox::{Rows, Sandbox, ok};

const QUESTION: &str = "find rogue mace '+1 armor' --depth 1..3 --trials 1000";
const HOSTILE: &str = "=1+1 <b>x</b> {{y}} [[z]] a|b **c** ''d'' &amp;";

#[test]
fn csv_has_the_keys_and_then_the_same_measures() {
    const MEASURES: &str = "trials,hits,chance,chance_low,chance_high,mean,sd\n";
    for (question, keys) in [
        ("find rogue mace", "thing,depth,"),
        ("find rogue mace --by buc", "thing,buc,"),
        ("census rogue --depth 1", "level,depth,kind,name,place,buc,"),
        ("layout nethack", "level,depth,"),
        ("try rogue object", "case,class,depth,table,after_genocide,outcome,"),
    ] {
        assert!(
            ok(&format!("{question} --trials 10 --format csv"))
                .starts_with(&[keys, MEASURES].concat())
        );
    }
}

#[test]
fn csv_leaves_the_games_own_symbols_alone() {
    let rows = Rows::of("census nethack --level valley --trials 20");
    assert!(rows.texts("name").contains(&"@") && rows.texts("name").contains(&" "));
    assert_eq!(Rows::of(QUESTION).texts("thing")[3], "'+1 armor");
}

#[test]
fn the_extension_picks_the_format() {
    let sandbox = Sandbox::new();
    for format in ["csv", "json", "md", "wiki", "svg", "txt"] {
        assert_eq!(sandbox.ok(&format!("{QUESTION} -o a.{format} --plot plot.svg")), "");
        assert_eq!(
            sandbox.read(&format!("a.{format}")),
            ok(&format!("{QUESTION} --format {format}"))
        );
    }
    assert_eq!(sandbox.read("a.svg"), sandbox.read("plot.svg"));
}

#[test]
fn a_wiki_table_sorts_and_its_caption_makes_it_again() {
    let wiki = ok(&format!("{QUESTION} --format wiki --wide --seed 5"));
    assert!(wiki.starts_with("{| class=\"wikitable sortable\"\n|+ ") && wiki.ends_with("|}\n"));
    let caption = wiki.lines().nth(1).unwrap();
    assert!(
        caption.contains("1,000 games; seed 5. ") && caption.contains(env!("CARGO_PKG_VERSION"))
    );
    let command = caption.split("code>").nth(1).unwrap().trim_end_matches("</");
    assert_eq!(spoil::ask(&format!("{command} --format wiki")).unwrap(), wiki);
}

#[test]
fn a_plot_has_a_band_and_a_label_for_each_line_and_states_its_condition() {
    let svg = ok(&format!("{QUESTION} --given potion --format svg"));
    assert_eq!(svg.matches("<polygon").count(), 2);
    assert!(svg.contains("\nmace\n") && svg.contains("\n+1 armor\n") && svg.contains("`potion`"));
    let bars = ok("fight rogue bat,orc,troll --outcome win --trials 100 --format svg");
    assert!(bars.matches("<rect").count() == 6 && bars.contains("chance: win"));
}

#[test]
fn tables_with_nothing_to_draw_come_out_in_every_format() {
    for question in [
        "find rogue mace --given '99 mace'",
        "find rogue '99 mace' --by level",
        "fight rogue --outcome rounds",
    ] {
        for format in
            ["table", "csv", "json", "markdown", "wiki", "svg", "csv --wide", "table --wide"]
        {
            let answer = spoil::ask(&format!("{question} --trials 1 --format {format}")).unwrap();
            assert!(!answer.is_empty() && !answer.contains("NaN"), "{question} as {format}");
        }
    }
}

#[test]
fn a_title_or_a_source_is_never_a_formula_or_markup() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "c.csv",
        format!("question,published,source\nfight rogue orc --outcome win,93%,{HOSTILE}"),
    );
    let scenario = format!(
        "title = \"{HOSTILE}\"\n\
         [[table]]\nname = 'a'\ntitle = \"{HOSTILE}\\u001b\\n|}}\"\nask = 'fight rogue'\nformats = ['svg', 'wiki', 'md', 'txt']\n\
         [[table]]\nname = 'b'\nask = 'check c.csv'\nformats = ['csv', 'wiki', 'md']"
    );
    sandbox.write("s.toml", scenario).ok("run s.toml --trials 100");
    for (name, text) in sandbox.files("results") {
        let markup: &[_] = match name.rsplit('.').next().unwrap() {
            "csv" => &[",=1+1"],
            "wiki" => &["<b>", "{{", "[[", "a|b", "''", " &amp; "],
            "md" => &["<b>", "[[", "a|b", "**c", " &amp; "],
            "svg" => &["<b>", " &amp; "],
            _ => &[],
        };
        assert!(text.contains("1+1") && !text.contains('\x1b'), "{name}");
        assert_eq!(markup.iter().find(|markup| text.contains(**markup)), None, "{name}");
    }
}

#[test]
fn a_source_is_never_a_link_and_has_no_control_character() {
    let sandbox = Sandbox::new();
    let source = "www.x.org a@x.org mailto:b https://x.org RFC 1 \x1b[2J\x07\u{9b}";
    sandbox.write(
        "c.csv",
        format!("question,published,source\nfight rogue orc --outcome win,93%,{source}"),
    );
    let answer = |format| sandbox.ok(&format!("check c.csv --trials 100 --format {format}"));
    assert!(answer("md").contains(r"www\.x.org a<!---->@x.org mailto:b https\://x.org"));
    assert!(
        answer("wiki")
            .contains("www&#46;x.org a&#64;x.org mailto&#58;b https&#58;//x.org RFC<nowiki /> 1")
    );
    for format in ["table", "csv", "md", "wiki"] {
        assert!(!answer(format).replace('\n', "").contains(char::is_control), "{format}");
    }
}

#[test]
fn one_trial_is_not_plural() {
    let answer = crate::sandbox::unwrapped(&ok("fight rogue --trials 1"));
    assert!(answer.contains("; 1 fight; ") && answer.contains("none in 1 trial, "), "{answer}");
}
