//! Gathering words into anagram classes, in memory or from sorted input.

use std::{cmp::Ordering, iter};

use crate::{
    error::{Result, bail, quoted},
    letters::{Folding, sort_all},
    stream::Record,
    table::{Distinct, Index, Lines},
};

/// The words of one class, each spelling once.
pub struct Class {
    folding: Folding,
    min_size: usize,
    spellings: Distinct,
    /// The different folded words, gathered only until there are enough.
    folded: Distinct,
    buffer: Vec<u8>,
}

impl Class {
    /// A class that counts once it has `min_size` different folded words.
    pub fn new(folding: Folding, min_size: usize) -> Class {
        let (spellings, folded, buffer) = Default::default();
        Class { folding, min_size, spellings, folded, buffer }
    }

    #[inline]
    fn add(&mut self, word: &[u8]) {
        if self.spellings.insert(word) && !self.counts() {
            let folded = self.folding.fold_in(word, &mut self.buffer);
            if !folded.is_empty() {
                self.folded.insert(folded);
            }
        }
    }

    fn counts(&self) -> bool {
        self.folded.lines().len() >= self.min_size
    }

    /// Visits the words if the class counts, and starts the next class.
    fn close(&mut self, visit: impl FnOnce(&Lines) -> Result) -> Result {
        let outcome = if self.counts() { visit(self.spellings.lines()) } else { Ok(()) };
        self.spellings.clear();
        self.folded.clear();
        outcome
    }
}

/// Visits the classes of `words`, in order of first appearance.
pub fn for_each_class(
    words: &Lines,
    mut class: Class,
    mut visit: impl FnMut(&Lines) -> Result,
) -> Result {
    let links = link_anagrams(words, class.folding);
    let mut members = Vec::new();
    for first in (0..words.len()).filter(|&row| links[row] & FOLLOWER == 0) {
        if links[first] == 0 && class.min_size > 1 {
            continue;
        }
        let next = |&row: &usize| Some((links[row] & !FOLLOWER) as usize).filter(|&next| next > 0);
        members.clear();
        members.extend(iter::successors(Some(first), next).skip(1));
        class.add(words.get(first));
        members.iter().rev().for_each(|&row| class.add(words.get(row)));
        class.close(&mut visit)?;
    }
    Ok(())
}

/// Marks a word that is not the first of its class.
const FOLLOWER: u32 = 1 << 31;

/// Chains each class from its first word to its last, and from there backwards; 0 ends a chain.
fn link_anagrams(words: &Lines, folding: Folding) -> Vec<u32> {
    let mut keys = Lines::default();
    sort_all(folding, words, &mut keys);
    let mut firsts = Index::with_rows(words.len());
    let mut links = vec![0; words.len()];
    for (row, hash) in keys.hashes().enumerate() {
        let first = firsts.candidates(hash).find(|&first| keys.get(first) == keys.get(row));
        match first {
            Some(first) => (links[row], links[first]) = (FOLLOWER | links[first], row as u32),
            None => firsts.insert(hash, row),
        }
    }
    links
}

/// Classes from records that come sorted by a key. It holds one class at a time.
pub struct SortedClasses {
    key: Vec<u8>,
    class: Class,
}

impl SortedClasses {
    pub fn new(class: Class) -> SortedClasses {
        SortedClasses { key: Vec::new(), class }
    }

    /// Visits the class that `record` ends, if it ends one.
    #[inline]
    pub fn add(&mut self, record: Record, visit: impl FnOnce(&Lines) -> Result) -> Result {
        let Some(tab) = record.line.iter().position(|&byte| byte == b'\t') else {
            bail!("no key in front of the word; pipe the input through `sortkey | LC_ALL=C sort`");
        };
        // The tab belongs to the key here, since `sort` compared it too.
        let key = &record.line[..=tab];
        match key.cmp(&self.key) {
            Ordering::Equal => {}
            Ordering::Greater => {
                self.class.close(visit)?;
                key.clone_into(&mut self.key);
            }
            Ordering::Less => bail!(
                "the input is not sorted: key {} follows {}; pipe it through `LC_ALL=C sort`",
                quoted(key.trim_ascii_end()),
                quoted(self.key.trim_ascii_end()),
            ),
        }
        self.class.add(record.word);
        Ok(())
    }

    pub fn finish(mut self, visit: impl FnOnce(&Lines) -> Result) -> Result {
        self.class.close(visit)
    }
}
