//! Answering a query for one word after another.

use super::{
    dictionary::Dictionary,
    phrase::{self, Shape, Stop},
    rack::{Rack, Rules, Tiles},
};
use crate::{
    error::{Result, bail},
    letters::{count, letters, phrase_words},
    lexicon::{Choice, WordId},
    table::Lines,
};

/// The most tiles in a search for phrases, or for any words within them. It bounds the depth of
/// the search and the size of an output line, not their number.
const MOST_TILES: usize = 1000;

pub struct Query {
    pub rules: Rules,
    /// Counting the required words.
    pub most_words: usize,
    /// The length of each word, counting the required ones; empty for any.
    pub lengths: Vec<usize>,
    pub required: Vec<String>,
    pub banned: Vec<String>,
    pub shortest: usize,
    pub limit: usize,
    /// Whether the word itself is an answer.
    pub keeps_itself: bool,
}

impl Query {
    fn wants_phrases(&self) -> bool {
        self.most_words > 1 || !self.required.is_empty()
    }
}

/// Where answers go as they are found.
pub trait Answers {
    fn answer(&mut self, words: &[&[u8]]) -> Result;

    /// Called every few milliseconds during a long search.
    fn still_searching(&mut self) -> Result;
}

pub struct Solver {
    choice: Choice,
    query: Query,
    shape: Shape,
    dictionary: Dictionary,
    loaded: Loaded,
    tiles: Tiles,
    found: Vec<WordId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loaded {
    Nothing,
    /// The anagrams of the first batch of words.
    Some,
    All,
}

impl Solver {
    pub fn new(choice: Choice, query: Query) -> Result<Solver> {
        if query.lengths.len() > MOST_TILES {
            bail!("--lengths names too many words: the limit is {MOST_TILES}");
        }
        let shape = Shape::new(&query, choice.folding)?;
        let can_wait = !choice.lists().is_empty() && choice.can_reload();
        let mut solver = Solver {
            dictionary: Dictionary::empty(choice.folding),
            loaded: Loaded::Nothing,
            tiles: Tiles::default(),
            found: Vec::new(),
            choice,
            query,
            shape,
        };
        if !(can_wait && solver.query.rules.are_plain() && !solver.query.wants_phrases()) {
            solver.load(None)?;
        }
        Ok(solver)
    }

    /// Gets ready to solve `words`.
    ///
    /// Most runs have one batch of plain jumbles, and for those it is far quicker to sift a list
    /// than to index it. If more come, the list is read again.
    pub fn prepare(&mut self, words: &Lines) -> Result {
        match self.loaded {
            Loaded::Nothing if !words.text().contains(&b'?') => self.load(Some(words)),
            Loaded::Nothing | Loaded::Some if !words.is_empty() => self.load(None),
            _ => Ok(()),
        }
    }

    /// Whether an answer can hold a space.
    pub fn answers_can_be_phrases(&self) -> bool {
        self.query.wants_phrases() || self.dictionary.has_phrases
    }

    pub fn solve(&mut self, word: &[u8], answers: &mut dyn Answers) -> Result {
        self.tiles.set(word, self.choice.folding);
        let Rules { add, within, reuse, .. } = &self.query.rules;
        if (self.query.wants_phrases() || *within || *reuse)
            && self.tiles.count() + add.count() > MOST_TILES
        {
            bail!("too long for phrases, --within or --reuse: the limit is {MOST_TILES} letters");
        }
        if self.query.wants_phrases() {
            return self.solve_phrases(word, answers);
        }
        self.found.clear();
        if self.query.rules.are_plain() && self.tiles.blanks == 0 {
            self.dictionary.find_anagrams(&self.tiles.letters, &mut self.found);
        } else if let Some(mut rack) = Rack::new(&self.tiles, &self.query.rules) {
            self.dictionary.find_playable(&mut rack, true, self.query.shortest, &mut self.found);
        }
        self.found.sort_unstable();
        self.found.dedup();
        let lexicon = &self.dictionary.lexicon;
        let is_wanted = |&&id: &&WordId| {
            let key = lexicon.key(id);
            (self.query.keeps_itself || key != self.tiles.letters) && self.shape.allows(count(key))
        };
        let mut wanted = self.found.iter().filter(is_wanted).take(self.query.limit);
        wanted.try_for_each(|&id| answers.answer(&[lexicon.word(id)]))
    }

    fn solve_phrases(&self, word: &[u8], answers: &mut dyn Answers) -> Result {
        let (query, folding, lexicon) =
            (&self.query, self.choice.folding, &self.dictionary.lexicon);
        let Some(mut rack) = Rack::new(&self.tiles, &query.rules) else { return Ok(()) };
        let required: Vec<_> =
            letters(&self.shape.required_letters).map(|l| rack.slot(l)).collect();
        rack.play(&required);
        let mut candidates = Vec::new();
        self.dictionary.find_playable(&mut rack, false, query.shortest, &mut candidates);

        // Spacing a word differently makes a new phrase; only the same words are itself.
        let own_words: Vec<_> = phrase_words(word).map(|word| folding.fold(word)).collect();
        let is_itself = |words: &[&[u8]], buffer: &mut Vec<u8>| match words {
            [word] => folding.fold_in(word, buffer) == self.tiles.letters,
            _ if words.len() != own_words.len() => false,
            _ => words.iter().zip(&own_words).all(|(a, b)| folding.fold_in(a, buffer) == b),
        };
        let mut words: Vec<&[u8]> = query.required.iter().map(String::as_bytes).collect();
        let (mut left, mut buffer) = (query.limit, Vec::new());
        let outcome = phrase::search(lexicon, rack, candidates, &self.shape, &mut |ids| {
            let Some(ids) = ids else { return Ok(answers.still_searching()?) };
            words.truncate(query.required.len());
            words.extend(ids.iter().map(|&id| lexicon.word(id)));
            if query.keeps_itself || !is_itself(&words, &mut buffer) {
                answers.answer(&words)?;
                left -= 1;
            }
            if left == 0 { Err(Stop::Enough) } else { Ok(()) }
        });
        if let Err(Stop::Failed(error)) = outcome { Err(error) } else { Ok(()) }
    }

    /// Loads the dictionary: all of it, or only the anagrams of `words`.
    fn load(&mut self, words: Option<&Lines>) -> Result {
        self.dictionary = Dictionary::load(&self.choice, words)?;
        self.dictionary.lexicon.exclude(&self.query.banned.iter().collect());
        self.loaded = if words.is_some() { Loaded::Some } else { Loaded::All };
        Ok(())
    }
}
