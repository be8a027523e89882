//! One anagram class, and classes from sorted input.

use std::cmp::Ordering;

use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
    query::{Finding, Sink},
    stream::Record,
    table::{Distinct, Lines},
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
    pub fn add(&mut self, word: &[u8]) {
        if self.spellings.insert(word) && self.words().is_none() {
            let folded = self.folding.fold_in(word, &mut self.buffer);
            if !folded.is_empty() {
                self.folded.insert(folded);
            }
        }
    }

    /// The words, if there are enough different ones.
    pub fn words(&self) -> Option<&Lines> {
        (self.folded.lines().len() >= self.min_size).then(|| self.spellings.lines())
    }

    pub fn clear(&mut self) {
        self.spellings.clear();
        self.folded.clear();
    }
}

/// Classes from records that come sorted by a key. It holds one class at a time.
pub struct SortedClasses {
    key: Vec<u8>,
    class: Class,
}

impl SortedClasses {
    pub fn new(folding: Folding, min_size: usize) -> SortedClasses {
        SortedClasses { key: Vec::new(), class: Class::new(folding, min_size) }
    }

    /// Passes on the class that `record` ends, if it ends one.
    #[inline]
    pub fn add(&mut self, record: Record, sink: &mut dyn Sink) -> Result {
        let Some(tab) = record.line.iter().position(|&byte| byte == b'\t') else {
            bail!("no key in front of the word; pipe the input through `sortkey | LC_ALL=C sort`");
        };
        // The tab belongs to the key here, since `sort` compared it too.
        let key = &record.line[..=tab];
        match key.cmp(&self.key) {
            Ordering::Equal => {}
            Ordering::Greater => {
                self.class
                    .words()
                    .map_or(Ok(()), |words| put_class(&Vec::from_iter(words.iter()), sink))?;
                self.class.clear();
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

    pub fn finish(self, sink: &mut dyn Sink) -> Result {
        self.class.words().map_or(Ok(()), |words| put_class(&Vec::from_iter(words.iter()), sink))
    }
}

/// A class is its first word, with the others as that word's result.
pub fn put_class(words: &[&[u8]], sink: &mut dyn Sink) -> Result {
    sink.put(Finding::words(words[0], &words[1..]))
}
