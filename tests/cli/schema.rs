//! JSON answers fit `docs/answer.schema.json`.

use crate::sandbox::{Sandbox, source};
use serde_json::{Value, json};

pub fn is_an_answer(answer: &Value) -> bool {
    let schema = serde_json::from_str(&source("docs/answer.schema.json")).unwrap();
    fits(answer, &schema, &schema)
}

/// The part of JSON Schema that ours uses. Any other keyword fails the test.
fn fits(value: &Value, schema: &Value, root: &Value) -> bool {
    let Some(keywords) = schema.as_object() else { return *schema == true };
    let members = || value.as_object().into_iter().flatten();
    keywords.iter().all(|(keyword, rule)| {
        let mut options = rule.as_array().map_or(std::slice::from_ref(rule), |list| list).iter();
        match keyword.as_str() {
            "$schema" | "$defs" | "title" | "description" | "then" => true,
            "$ref" => fits(value, root.pointer(&rule.as_str().unwrap()[1..]).unwrap(), root),
            "type" => options.any(|name| is_of_type(value, name.as_str().unwrap())),
            "const" | "enum" => options.any(|option| option == value),
            "minimum" => value.as_f64().is_none_or(|number| Some(number) >= rule.as_f64()),
            "maximum" => value.as_f64().is_none_or(|number| Some(number) <= rule.as_f64()),
            "if" => !fits(value, rule, root) || fits(value, &schema["then"], root),
            "anyOf" => options.any(|option| fits(value, option, root)),
            "items" => value.as_array().into_iter().flatten().all(|item| fits(item, rule, root)),
            "required" => {
                !value.is_object() || options.all(|key| value.get(key.as_str().unwrap()).is_some())
            }
            "properties" => {
                members().all(|(key, v)| rule.get(key).is_none_or(|s| fits(v, s, root)))
            }
            "additionalProperties" => members()
                .all(|(key, v)| schema["properties"].get(key).is_some() || fits(v, rule, root)),
            other => panic!("the keyword {other} is not checked"),
        }
    })
}

fn is_of_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || name == "integer" && !number.is_f64(),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

#[test]
fn every_commands_json_fits_the_schema_and_its_question_asks_it_again() {
    let sandbox = Sandbox::new();
    sandbox.write("cases.csv", "xl\n2\n");
    sandbox.write("claims.csv", "question,published\nfight rogue orc --outcome win,about 90%\n");
    for words in [
        "find nethack '-1 ring' wand --given altar --route main+mines --xl depth --trials 20",
        "find nethack --each trap --level oracle --by count --role monk --xl 3 --trials 20",
        "find rogue mace armor --conduct pacifist --wide --precision 10%",
        "census rogue --depth 2 --split --trials 20",
        "layout slashem --trials 20 --seed 9007199254740993",
        "fight rogue bat,orc --cases cases.csv --given win --trials 20",
        "try nethack kill --find wand --trials 20",
        "check claims.csv --trials 1000",
        "show nethack --depth 3",
        "list omega monsters sandman",
    ] {
        let text = sandbox.ok(&format!("{words} --format json"));
        let answer: Value = serde_json::from_str(&text).unwrap();
        assert!(is_an_answer(&answer), "{text}");
        let command = answer["question"]["command"].as_str().unwrap();
        assert_eq!(sandbox.ok(&format!("{} --format json", &command["spoil ".len()..])), text);
    }
}

#[test]
fn the_schema_rejects_a_wrong_answer() {
    let text = spoil::ask("fight rogue --trials 10 --format json").unwrap();
    for (place, wrong) in [
        ("/format", json!(2)),
        ("/rows/0/chance", json!(1.5)),
        ("/rows/0/hits", json!("3")),
        ("/rows/0", json!({ "trials": 3 })),
        ("/question/verb", json!("ask")),
        ("/question", json!({})),
    ] {
        let mut answer: Value = serde_json::from_str(&text).unwrap();
        *answer.pointer_mut(place).unwrap() = wrong;
        assert!(!is_an_answer(&answer), "{place}");
    }
}
