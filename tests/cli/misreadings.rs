//! A file of claims or cases is read rightly, or draws a message that names its line and the cause.

use crate::sandbox::{Ran, Rows, Sandbox, unwrapped};

/// Rogue's armor is leather one time in five.
const LEATHER: &str = "try rogue object class=armor --find 'leather armor'";
const ROUNDS: &str = "fight rogue orc --outcome rounds";

/// In the text of the claims, `Q` stands for the question about leather.
fn check(claims: &str) -> Ran {
    let claims = claims.replace('Q', LEATHER);
    Sandbox::new().write("a.csv", claims).run("check a.csv --format csv --trials 100000")
}

fn try_cases(cases: &str) -> Ran {
    let words = "try rogue leprechaun --cases a.csv --outcome saved --format csv --trials 10";
    Sandbox::new().write("a.csv", cases).run(words)
}

#[track_caller]
fn refused(ran: Ran, message: &str) {
    assert!(ran.status == Some(2) && ran.err.contains(message), "{message}: {}", ran.err);
}

#[track_caller]
fn warned(ran: Ran, message: &str) {
    assert!(ran.status != Some(2) && ran.err.contains(message), "{message}: {}", ran.err);
}

/// One column of an answer that came with no message.
#[track_caller]
fn read(ran: Ran, column: &str) -> String {
    assert_eq!(ran.err, "");
    Rows::parse(&ran.out).texts(column).join("|")
}

#[test]
fn an_unclosed_quote_is_named_by_its_line() {
    let unclosed = "the quotation mark before `a survey` is never closed";
    for later in
        ["Q,90%,a guess\n", "Q,90%,\"a guess\"\n", "Q,90%,\"a guess\n", "Q,90%,page 12\"\n", ""]
    {
        let claims = format!("question,published,source\nQ,20%,\nQ,20%,\"a survey\n{later}");
        refused(check(&claims), &format!("a.csv: line 3: {unclosed}"));
    }
    refused(check("\"a survey\nquestion,published\nQ,20%"), &format!("line 1: {unclosed}"));
    refused(
        check("question,published\nQ,20%\n# see,\"a survey\nQ,90%"),
        &format!("line 3: {unclosed}"),
    );
    for later in ["3,c", "3,12\""] {
        refused(
            try_cases(&format!("xl,notes\n1,\"a survey\n2,b\n{later}")),
            &format!("line 2: {unclosed}"),
        );
    }
    refused(
        check("question,published,source,sample\nQ,20%, \"Meck, 1983\""),
        "line 2: the quotation",
    );
    refused(check("question,published,source,sample\nQ,20%,“Meck, 1983”"), "line 2: the quotation");
}

#[test]
fn a_cell_may_still_have_several_lines() {
    let claims =
        "question,published,source\nQ,20%,\"a \"\"survey\"\",\nof 1983, in part\"\nQ,90%,\n";
    assert_eq!(read(check(claims), "verdict"), "holds|false");
    assert_eq!(read(try_cases("xl,notes\n1,\"one,\ntwo\"\n2,"), "xl"), "1|2");
}

#[test]
fn a_row_or_a_header_that_starts_with_a_hash_is_not_a_comment() {
    for claims in [
        "id,question,published\n#1,Q,90%\n# a comment, of a sort, here\n#2,Q,20%",
        "source,question,published\n#nethack on IRC,Q,90%\n,Q,20%",
        "#,question,published\n1,Q,90%\n2,Q,20%",
        "# question,published\nQ,90%\n# Q,50%\nQ,20%",
    ] {
        assert_eq!(read(check(claims), "verdict"), "false|holds", "{claims}");
    }
    refused(
        check("id,question,published\n#1,fnd rogue mace,90%\n2,Q,20%"),
        "line 2: column `question`",
    );
    for cases in ["case,xl\n#1,3\n# 2,4", "#,xl\n1,3\n2,4", "#xl,depth\n3,1\n#9,1\n4,1"] {
        assert_eq!(read(try_cases(cases), "xl"), "3|4", "{cases}");
    }
}

#[test]
fn a_column_that_is_meant_for_the_sample_or_the_measure_is_read_or_warned_of() {
    for heading in ["Sample size", "sample_size (games)", "Samples"] {
        assert_eq!(
            read(check(&format!("question,published,{heading}\nQ,23.0%,100")), "verdict"),
            "holds"
        );
    }
    for heading in ["N", "Sampel", "number of trials", "size of sample"] {
        let message = format!("line 1: the column `{heading}` is ignored; if it is `sample`");
        warned(check(&format!("question,published,{heading}\nQ,23.0%,100")), &message);
    }
    warned(check("question,published,statistic\nQ,0.2,mean"), "if it is `measure`");
    assert_eq!(read(check("question,published,sample,trials\nQ,20%,,100"), "sample"), "");
}

#[test]
fn a_number_that_a_comma_cuts_in_two_is_refused_or_warned_of() {
    let claim = |cells| check(&format!("question,published,sample,source\nQ,20%,,\nQ,{cells}"));
    for (cells, number) in [
        ("90%,10,000", "10,000"),
        ("1 in 1,500", "1 in 1,500"),
        ("1/2,500,,", "1/2,500"),
        ("0,927", "0,927"),
        ("0,5%", "0,5%"),
        ("20%,2,500,", "2,500"),
    ] {
        refused(claim(cells), &format!("line 3: the comma in `{number}` cuts it into two cells"));
    }
    warned(
        claim("1 in 2,500"),
        "line 3: the comma in `1 in 2,500` cuts it into `published` 1 in 2",
    );
    warned(claim("20%,2,500"), "into `sample` 2 and `source` 500");
    warned(check("question,published,source,sample\nQ,20%,Meck, 1983,"), "line 2 has 5 cells");
    for cells in [
        "0,1000",
        "44/222,222",
        "0.25,500",
        "20%,500",
        "1 in 2, 500",
        "\"1 in 2\",500",
        "\"0,927\",\"10,000\"",
    ] {
        assert_eq!(claim(cells).err, "", "{cells}");
    }
    refused(try_cases("gold,xl\n1,000"), "line 2: the comma in `1,000`");
    refused(try_cases("gold,xl,depth\n5,1,1\n1,500,,"), "line 3: the comma in `1,500`");
    warned(try_cases("gold,notes\n1,500"), "line 2: the comma in `1,500`");
    assert_eq!(read(try_cases("xl,gold\n1,500"), "gold"), "500");
}

#[test]
fn a_thousands_mark_on_the_command_line_is_not_taken_for_a_list_in_silence() {
    let ask = |gold| Sandbox::new().run(&format!("try rogue leprechaun gold={gold} --trials 1"));
    for gold in ["1,000", "5,2,050", "1,000..2,000"] {
        refused(ask(gold), "a comma parts the values of a list");
    }
    warned(ask("1,500"), "gold=1,500 is the cases 1 and 500; for one number, write gold=1500");
    assert_eq!(ask("0,100,200").err, "");
}

#[test]
fn an_amount_with_no_measure_is_a_mean_or_is_warned_of() {
    let claims = format!("question,published\n{ROUNDS},2.7\n{ROUNDS},3.5\n");
    assert_eq!(
        [read(check(&claims), "measure"), read(check(&claims), "verdict")],
        ["mean|mean", "holds|false"]
    );
    for figure in ["100%", "1", "0.5", "3/10"] {
        warned(
            check(&format!("question,published\n{ROUNDS},{figure}")),
            "line 2: the outcome is an amount",
        );
    }
    assert_eq!(
        read(check(&format!("question,published,measure\n{ROUNDS},1,chance")), "verdict"),
        "holds"
    );
}

#[test]
fn the_row_numbers_of_pandas_and_r_are_ignored() {
    for cases in [
        ",xl,gold\n0,3,\n1,4,50.0\n",
        "Unnamed: 0,xl,gold\n0,3,\n1,4,50.0\n",
        "\"\",\"xl\",\"gold\"\n\"1\",3,NA\n\"2\",4,50\n",
        "\"xl\",\"gold\"\n\"1\",3,\n\"2\",4,50\n",
    ] {
        assert_eq!(
            [read(try_cases(cases), "xl"), read(try_cases(cases), "gold")],
            ["3|4", "plenty|50"]
        );
    }
    refused(try_cases(",xl\nprotection,3"), "line 2: column 1 has no header");
    assert_eq!(read(check(",question,published,measure\n0,Q,20%,NA"), "verdict"), "holds");
}

#[test]
fn a_false_claim_says_how_precisely_it_was_read() {
    let sandbox = Sandbox::new();
    let win = "fight rogue orc --outcome win";
    sandbox.write("a.csv", format!("question,published\n{win},93.00%\n{win},93%\n{win},1/2"));
    let table = unwrapped(&sandbox.run("check a.csv --trials 3M --format markdown").out);
    assert!(table.contains("| false | 93.00% | 92.995% to 93.005% |"), "{table}");
    assert!(table.contains("| holds | 93% | |") && table.contains("| 1/2 | exact |"), "{table}");
    warned(sandbox.run("check a.csv --trials 3M --format csv"), "added the zeros, write 93%");
}

#[test]
fn a_date_is_named_as_a_spoiled_fraction_and_our_own_fractions_stay_text() {
    for date in
        ["6-Jan", "Jan-06", "1/6/2026", "06.01.2026", "2026-01-06 00:00:00", "06. Jan", "46028"]
    {
        let ran = check(&format!("question,published\nQ,{date}"));
        assert!(ran.err.contains("line 2: column `published`"), "{}", ran.err);
        refused(ran, "taken a fraction such as 1/6 for a date");
    }
    let ours = check("question,published\nQ,7/10\nQ,2/10\nQ,20/100");
    assert_eq!(Rows::parse(&ours.out).texts("published"), ["'7/10", "'2/10", "20/100"]);
    let again =
        Sandbox::new().write("b.csv", &ours.out).run("check b.csv --format csv --trials 100000");
    assert_eq!(again.out, ours.out);
}

#[test]
fn a_scenario_may_have_a_path_from_windows_but_no_name_that_windows_keeps() {
    let sandbox = Sandbox::new();
    let scenario = |name: &str, ask: &str| {
        sandbox.write("s.toml", format!("[[table]]\nname = '{name}'\nask = {ask}"))
    };
    sandbox.write("claims/new.csv", format!("question,published\n{LEATHER},20%"));
    for ask in
        [r"'check claims\new.csv'", r"'check .\claims\new.csv'", r#""check claims\\new.csv""#]
    {
        scenario("a", ask).ok("run s.toml --trials 10");
    }
    for ask in [r#""check claims\new.csv""#, r#""check claims\old.csv""#] {
        scenario("a", ask).refuses("run s.toml", "a backslash starts an escape");
    }
    for name in ["con", "NUL", "aux.old", "com1"] {
        scenario(name, "'fight rogue'")
            .refuses("run s.toml", "s.toml:2: a name becomes a file's name, and Windows");
    }
    scenario("control", "'fight rogue --trials 1'").ok("run s.toml");
}

#[test]
fn what_stands_under_a_table_of_named_cases_is_never_silently_a_case() {
    let ask = |rest: &str| {
        let cases = format!("```\nname,xl\nbaseline,\nstrong,9\n{rest}\n");
        Sandbox::new()
            .write("a.csv", cases)
            .run(&format!("{ROUNDS} --cases a.csv --format csv --trials 10"))
    };
    for mark in ["```", "~~~", "-----", "===,==="] {
        let ran = ask(mark);
        assert_eq!(ran.err, "");
        assert_eq!(Rows::parse(&ran.out).texts("case_name"), ["baseline", "strong"]);
    }
    for total in ["Total,9", "TOTAL:", "Grand total,", "Sum,9"] {
        refused(ask(total), "a.csv: line 5:");
        refused(ask(total), "is a row of totals");
    }
    warned(ask("Source: the wiki,"), "line 5: `Source: the wiki` sets no key");
    warned(ask("Average,5"), "line 5: `Average` is taken as a case");
    assert_eq!(ask("average,5\nweak,1").err, "");
}
