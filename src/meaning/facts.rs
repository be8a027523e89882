//! Facts that link one name to another: capitals, regions, borders and abbreviations.

use bstr::ByteSlice;

use crate::{
    letters::Folding,
    table::{Deflated, Index, Lines, Stored},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Abbreviations,
    Borders,
    Capital,
    Region,
    /// Abbreviations, the other way round.
    Expansions,
}

/// The names that `facts.tsv` has for those that it holds.
const IN_THE_FILE: [&str; 4] = ["abbreviation", "border", "capital", "region"];

/// All the facts of one kind, each a row.
pub struct Facts {
    names: Lines,
    keys: Lines,
    index: Index,
    results: Lines,
}

impl Fact {
    /// For the build script: the names and then the results of each kind.
    pub fn compile(text: &str) -> Vec<Deflated> {
        let rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split('\t'))));
        let column = |kind: &str, at: usize| {
            Deflated::new(&rows.iter().filter(|row| row[0] == kind).map(|row| row[at]).collect())
        };
        IN_THE_FILE.iter().flat_map(|kind| [column(kind, 1), column(kind, 2)]).collect()
    }

    pub fn load(self) -> Facts {
        let columns = Vec::<Deflated>::load(image!("facts"));
        let [names, results] = match self {
            Fact::Expansions => [1, 0],
            _ => [2 * self as usize, 2 * self as usize + 1],
        }
        .map(|column| columns[column].inflate());
        let keys = names.iter().map(key).collect();
        Facts { names, index: Index::of(&keys), keys, results }
    }
}

impl Facts {
    /// The results for that very spelling come first: CO is Colorado before it is cobalt.
    pub fn about(&self, name: &[u8]) -> Vec<&[u8]> {
        let mut rows = Vec::from_iter(self.index.find(&self.keys, &key(name)));
        rows.sort_unstable_by_key(|&row| (self.names.get(row) != name, row));
        rows.into_iter().map(|row| self.results.get(row)).collect()
    }
}

/// St. Louis is Saint Louis.
fn key(name: &[u8]) -> Vec<u8> {
    let starts =
        |title: &[u8]| name.get(..title.len()).is_some_and(|own| own.eq_ignore_ascii_case(title));
    match name.split_once_str(" ") {
        Some((_, rest)) if starts(b"st ") || starts(b"st. ") => {
            Folding::STANDARD.fold(&[b"saint", rest].concat())
        }
        _ => Folding::STANDARD.fold(name),
    }
}
