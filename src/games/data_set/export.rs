//! A game's data as a folder of files to start a variant from.

use super::{ABOUT, DataSet, FORMAT, is_level, is_table};
use crate::games::layers::{Comments, Layer, MergedFile, opening_comment};

impl DataSet {
    /// Each file's name and text. Every file is whole, with all that it inherits.
    pub fn export(&self) -> Vec<(String, String)> {
        self.files.iter().map(|file| (file.name.clone(), self.text_of(file))).collect()
    }

    fn text_of(&self, MergedFile { name, tree, .. }: &MergedFile) -> String {
        let has_file = |layer: &&Layer| layer.text(name).is_some();
        let mut layers: Vec<_> = self.built_in.0.iter().filter(has_file).collect();
        let first = layers.first().and_then(|layer| layer.text(name)).unwrap_or_default();
        if name == ABOUT {
            return self.preamble() + &tree.to_toml(&Comments::new(&[], name));
        } else if layers.len() == 1 {
            return first.to_owned();
        } else if is_table(name) {
            return opening_comment(first) + &tree.to_csv(&self.columns(name));
        }
        // A rule is explained where it first appears, but a level's comments derive its own figures.
        if is_level(name) {
            layers.reverse();
        }
        let body = tree.to_toml(&Comments::new(&layers, name));
        format!("{}\n{}", opening_comment(first), body.trim_start())
    }

    fn preamble(&self) -> String {
        let (game, names) = (self.game, self.file_names().filter(|&name| name != ABOUT));
        let names: String = names.map(|name| format!("  \"{name}\",\n")).collect();
        format!(
            "# A variant of {game}. Change any file here, and add `--data THIS-FOLDER` to a question.
# A file that you delete is the game's own again.
#
# format    how these files are written
# game      what they are laid over
# replaces  the files that are whole. Any other holds only what differs from the game's
# title     what answers call your variant

format = {FORMAT}
game = \"{game}\"
replaces = [
{names}]
"
        )
    }
}
