use super::entry::Node;
use super::{Entry, Layer, Layers, Read};

/// The merged tree, written in one line.
fn merged(name: &str, texts: &[&'static str]) -> Read<String> {
    fn written(entry: &Entry) -> String {
        match &entry.contents {
            Node::Text(text) => text.to_string(),
            Node::List(list) => {
                format!("[{}]", Vec::from_iter(list.iter().map(written)).join(" "))
            }
            Node::Table(table) => {
                let fields = table.iter().map(|(key, value)| format!("{key}={}", written(value)));
                format!("({})", Vec::from_iter(fields).join(" "))
            }
        }
    }
    layers(name, texts).file(name).map(|file| written(&file))
}

fn layers(name: &str, texts: &[&'static str]) -> Layers {
    let layer = |(number, &text): (usize, &&'static str)| Layer {
        folder: format!("layer-{number}"),
        files: vec![(name.into(), text.into())],
        ..Layer::default()
    };
    Layers(texts.iter().enumerate().map(layer).collect())
}

const BASE: &str = "z = 1\nlist = [1, 2]\n[b]\nx = 1\ny = 2\n[a]\nx = 3\n";

#[test]
fn a_layer_holds_only_what_differs() {
    for (over, whole) in [
        ("", "(z=1 list=[1 2] b=(x=1 y=2) a=(x=3))"),
        ("b.y = 5\nc.x = 6", "(z=1 list=[1 2] b=(x=1 y=5) a=(x=3) c=(x=6))"),
        ("list = [3]", "(z=1 list=[3] b=(x=1 y=2) a=(x=3))"),
        ("list.add = [3]", "(z=1 list=[1 2 3] b=(x=1 y=2) a=(x=3))"),
        ("z = '...0'", "(z=10 list=[1 2] b=(x=1 y=2) a=(x=3))"),
        ("z = '-'\nb.remove = true", "(list=[1 2] a=(x=3))"),
        ("b = { replace = true, w = 0 }", "(z=1 list=[1 2] b=(w=0) a=(x=3))"),
        ("c = { follows = 'b', x = 6 }", "(z=1 list=[1 2] b=(x=1 y=2) c=(x=6) a=(x=3))"),
    ] {
        assert_eq!(merged("a.toml", &[BASE, over]).unwrap(), whole);
    }
}

#[test]
fn a_table_of_rows_is_amended_cell_by_cell() {
    let base = "# Fields.\nname,level,speed\nant,2,18\nbat,0,22\ncat,4,16\n";
    let over = "name,speed,follows,remove\nant,20,,\nbee,18,ant,\nbat,-,,\ncat,,,true\n";
    let whole = "(ant=(level=2 speed=20) bee=(speed=18) bat=(level=0))";
    assert_eq!(merged("a.csv", &[base, over]).unwrap(), whole);
}

#[test]
fn a_file_can_take_the_place_of_those_beneath() {
    let mut layers = layers("a.toml", &[BASE, "w = 1", "v = 2"]);
    layers.0[1].replaces.push("a.toml".into());
    let keys = layers.file("a.toml").unwrap().each_named(|key, _| Ok(key.to_owned()));
    assert_eq!(keys.unwrap(), ["w", "v"]);
}

#[test]
fn a_mistake_is_reported_in_the_layer_that_made_it() {
    for (name, texts, error) in [
        ("a.toml", [BASE, "\nbb.remove = true"], "layer-1/a.toml:2: no `bb` is inherited"),
        ("a.toml", [BASE, "\n\nz.add = [1]"], "layer-1/a.toml:3: `add` must stand alone"),
        ("a.toml", [BASE, "z = "], "layer-1/a.toml:1: "),
        ("a.csv", ["name\nant\n# More.\nant\n", ""], "layer-0/a.csv:4: `ant` has a row already"),
    ] {
        let found = merged(name, &texts).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_field_is_checked_where_it_was_last_written_and_none_goes_unread() {
    let read = |over| {
        let file = layers("a.toml", &["x = 1\ny = 2", over]).file("a.toml")?;
        file.read(|fields| Ok(fields.within("x", 1..=5)? + fields.within("y", 1..=5)?))
    };
    assert_eq!(read("y = 4").unwrap(), 5);
    assert!(read("\ny = 9").unwrap_err().to_string().starts_with("layer-1/a.toml:2: "));
    assert!(read("yy = 1").unwrap_err().to_string().contains("`yy`"));
}
