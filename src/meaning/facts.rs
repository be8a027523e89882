//! Facts that link one name to another: capitals, regions, borders and abbreviations.

use bstr::ByteSlice;

use crate::{
    letters::Folding,
    table::{Index, Lines},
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

/// All the facts of one kind.
pub struct Facts {
    /// A name, and what it leads to.
    rows: Vec<(&'static [u8], &'static [u8])>,
    keys: Lines,
    index: Index,
}

impl Fact {
    pub fn load(self) -> Facts {
        let link = match self {
            Fact::Abbreviations | Fact::Expansions => "abbreviation\t",
            Fact::Borders => "border\t",
            Fact::Capital => "capital\t",
            Fact::Region => "region\t",
        };
        let row = |line: &'static [u8]| {
            let (name, result) = line.strip_prefix(link.as_bytes())?.split_once_str("\t")?;
            Some(if self == Fact::Expansions { (result, name) } else { (name, result) })
        };
        let rows = Vec::from_iter(image!("facts").bytes().lines().filter_map(row));
        let keys = rows.iter().map(|(name, _)| key(name)).collect();
        Facts { rows, index: Index::of(&keys), keys }
    }
}

impl Facts {
    /// The results for that very spelling come first: CO is Colorado before it is cobalt.
    pub fn about(&self, name: &[u8]) -> Vec<&[u8]> {
        let mut rows = Vec::from_iter(self.index.find(&self.keys, &key(name)));
        rows.sort_unstable_by_key(|&row| (self.rows[row].0 != name, row));
        rows.into_iter().map(|row| self.rows[row].1).collect()
    }
}

/// St. Louis is Saint Louis, and The Bahamas are the Bahamas.
fn key(name: &[u8]) -> Vec<u8> {
    let (first, rest) = name.split_once_str(" ").unwrap_or_default();
    match &Folding::STANDARD.fold(first)[..] {
        b"st" => Folding::STANDARD.fold(&[b"saint", rest].concat()),
        b"the" => Folding::STANDARD.fold(rest),
        _ => Folding::STANDARD.fold(name),
    }
}
