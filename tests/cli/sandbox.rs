//! Running the program in a folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const SPOIL: &str = env!("CARGO_BIN_EXE_spoil");

pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file below a folder, by its path from there.
    pub fn files(&self, folder: &str) -> BTreeMap<String, String> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if self.path(&path).is_dir() {
                files
                    .extend(self.files(&path).into_iter().map(|(k, v)| (format!("{name}/{k}"), v)));
            } else {
                files.insert(name, self.read(&path));
            }
        }
        files
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.env("SPOIL", SPOIL).env("TERM", "xterm");
        command
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = self.program(SPOIL);
        command.args(shlex::split(words).unwrap());
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.command(words).output().unwrap().into()
    }

    /// A script in which `$SPOIL` is the program.
    pub fn script(&self, script: &str) -> Command {
        let mut shell = self.program("env");
        // Tests that run in the background would otherwise pass on their deafness to interrupts.
        shell
            .args(cfg!(target_os = "linux").then_some("--default-signal"))
            .args(["sh", "-c", script]);
        shell
    }

    pub fn shell(&self, script: &str) -> Ran {
        self.script(script).output().unwrap().into()
    }

    /// What a command prints. It must succeed, with no warning.
    #[track_caller]
    pub fn ok(&self, words: &str) -> String {
        let ran = self.run(words);
        assert_eq!((ran.status, &*ran.err), (Some(0), ""), "{words}");
        ran.out
    }

    /// The command must exit with status 2, print no answer, and say `advice`.
    #[track_caller]
    pub fn refuses(&self, words: &str, advice: &str) {
        let Ran { status, out, err } = self.run(words);
        assert!(
            status == Some(2) && out.is_empty() && err.contains(advice),
            "{words}: {status:?} {err}"
        );
    }
}

#[track_caller]
pub fn ok(words: &str) -> String {
    Sandbox::new().ok(words)
}

/// A file of the repository.
pub fn source(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

/// An answer in CSV.
pub struct Rows(pub Vec<BTreeMap<String, String>>);

impl Rows {
    pub fn parse(csv: &str) -> Self {
        Self(csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect())
    }

    #[track_caller]
    pub fn of(words: &str) -> Self {
        Self::parse(&spoil::ask(&format!("{words} --format csv")).unwrap())
    }

    pub fn texts(&self, column: &str) -> Vec<&str> {
        self.0.iter().map(|row| &*row[column]).collect()
    }

    pub fn numbers(&self, column: &str) -> Vec<f64> {
        self.texts(column).iter().map(|text| text.parse().unwrap()).collect()
    }

    pub fn sum(&self, column: &str) -> f64 {
        self.numbers(column).iter().sum()
    }
}

/// Text as one line, whichever way it was wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
