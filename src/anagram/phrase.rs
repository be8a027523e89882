//! Phrase anagrams: the parts that both searches share.
//!
//! The search runs over anagram classes, not words. Classes are ordered by the rarest letter that
//! they hold, and a phrase takes its classes in that order. So each set is met once, and the
//! first class must hold the rarest letter left, which few do. Phrases of each number of words
//! get a search of their own: that repeats a little work, but nothing has to be kept.

use super::{
    loose, packed,
    rack::{Rack, Slot},
    solver::Query,
};
use crate::{
    error::{Error, Result, bail, quoted},
    letters::{Folding, count, letters},
    lexicon::{Lexicon, WordId},
};

/// Why a search ends early.
pub enum Stop {
    Enough,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

pub type Flow = std::result::Result<(), Stop>;

/// Takes each phrase, and `None` now and then to show that the search is alive.
pub type Visit<'v> = &'v mut dyn FnMut(Option<&[WordId]>) -> Flow;

/// What the words of an answer must be like, the required words aside.
pub struct Shape {
    pub required_letters: Vec<u8>,
    fewest_words: usize,
    most_words: usize,
    /// Empty for any.
    pub lengths: Vec<usize>,
    shortest: usize,
}

impl Shape {
    pub fn new(query: &Query, folding: Folding) -> Result<Shape> {
        let mut lengths = query.lengths.clone();
        let mut required_letters = Vec::new();
        for word in &query.required {
            let folded = folding.fold(word.as_bytes());
            match lengths.iter().position(|&length| length == count(&folded)) {
                _ if folded.is_empty() => bail!("--with {} has no letters", quoted(word)),
                Some(at) => drop(lengths.remove(at)),
                None if query.lengths.is_empty() => {}
                None => bail!("--lengths must count --with {} too", quoted(word)),
            }
            required_letters.extend(folded);
        }
        let Some(most_words) = query.most_words.checked_sub(query.required.len()) else {
            bail!("--words counts the words of --with too, and there are more of those");
        };
        let fewest_words = match query.lengths.is_empty() {
            true => usize::from(query.required.is_empty()),
            false => most_words,
        };
        Ok(Shape { required_letters, fewest_words, most_words, lengths, shortest: query.shortest })
    }

    pub fn allows(&self, length: usize) -> bool {
        length >= self.shortest && (self.lengths.is_empty() || self.lengths.contains(&length))
    }
}

/// Words that have the same letters.
pub struct Class {
    /// The rarest first.
    pub letters: Vec<Slot>,
    words: Vec<WordId>,
}

/// All that a search needs to know.
pub struct Plan<'p> {
    /// Those with more of the rarest letter first, then by the next rarest, and so on.
    pub classes: Vec<Class>,
    /// Every slot of the rack: the unplayed letters from the rarest up, then the others.
    pub by_rarity: Vec<Slot>,
    pub shape: &'p Shape,
    lexicon: &'p Lexicon,
}

pub fn search<'a>(
    lexicon: &'a Lexicon,
    mut rack: Rack<'a>,
    candidates: Vec<WordId>,
    shape: &Shape,
    visit: Visit,
) -> Flow {
    if !rack.is_affordable() {
        return Ok(());
    }
    if shape.fewest_words == 0 && rack.is_complete() {
        visit(Some(&[]))?;
    }
    // With reused tiles, only --lengths can ask for more words than there are tiles.
    let most_words = shape.most_words.min(rack.size().max(shape.lengths.len()));
    let spelled = |id| (letters(lexicon.key(id)).map(|letter| rack.slot(letter)).collect(), id);
    let mut words: Vec<(Vec<Slot>, WordId)> = candidates.into_iter().map(spelled).collect();
    words.retain(|(slots, _)| shape.allows(slots.len()));
    if (shape.fewest_words..=most_words).contains(&1) {
        let alone = words.iter().filter(|(slots, _)| rack.supposing(slots, Rack::is_complete));
        let mut ids: Vec<WordId> = alone.map(|&(_, id)| id).collect();
        ids.sort_unstable();
        ids.into_iter().try_for_each(|id| visit(Some(&[id])))?;
    }

    let plan = Plan::new(lexicon, &rack, words, shape);
    let mut phrases = Phrases { plan: &plan, visit, work: 0, picks: Vec::new(), words: Vec::new() };
    let mut word_counts = shape.fewest_words.max(2)..=most_words;
    match packed::Search::new(&plan, &rack) {
        Some(search) => word_counts.try_for_each(|words| search.run(words, &mut phrases)),
        None => {
            let mut search = loose::Search::new(&plan, rack);
            word_counts.try_for_each(|words| search.run(words, &mut phrases))
        }
    }
}

impl<'p> Plan<'p> {
    fn new(
        lexicon: &'p Lexicon,
        rack: &Rack,
        mut words: Vec<(Vec<Slot>, WordId)>,
        shape: &'p Shape,
    ) -> Plan<'p> {
        let mut uses = vec![0; rack.slot_count()];
        words.iter().flat_map(|(slots, _)| slots).for_each(|&slot| uses[slot] += 1);
        let mut by_rarity: Vec<Slot> = (0..uses.len()).collect();
        by_rarity.sort_by_key(|&slot| (rack.unplayed(slot) == 0, uses[slot]));
        let mut ranks = vec![0; uses.len()];
        by_rarity.iter().enumerate().for_each(|(rank, &slot)| ranks[slot] = rank);

        // As sorted ranks with an end mark, words compare in the order of `classes`.
        for (slots, _) in &mut words {
            slots.iter_mut().for_each(|slot| *slot = ranks[*slot]);
            slots.sort_unstable();
            slots.push(usize::MAX);
        }
        words.sort_unstable();
        let class = |run: &[(Vec<usize>, WordId)]| Class {
            letters: run[0].0.iter().filter_map(|&rank| by_rarity.get(rank).copied()).collect(),
            words: run.iter().map(|&(_, id)| id).collect(),
        };
        let classes = words.chunk_by(|a, b| a.0 == b.0).map(class).collect();
        Plan { classes, by_rarity, shape, lexicon }
    }
}

/// Turns sets of classes into phrases.
pub struct Phrases<'p, 'v> {
    plan: &'p Plan<'p>,
    visit: Visit<'v>,
    work: usize,
    picks: Vec<WordId>,
    words: Vec<WordId>,
}

impl Phrases<'_, '_> {
    /// Counts candidates that were tried, and gives a sign of life after enough of them.
    #[inline]
    pub fn worked(&mut self, candidates: usize) -> Flow {
        self.work += candidates + 1;
        if self.work < 1 << 18 {
            return Ok(());
        }
        self.work = 0;
        (self.visit)(None)
    }

    /// Visits each way to take one word from each of `classes`, which are in order.
    pub fn found(&mut self, classes: &[usize]) -> Flow {
        self.pick(classes, 0)
    }

    fn pick(&mut self, classes: &[usize], first_word: usize) -> Flow {
        let Some((&class, later)) = classes.split_first() else { return self.arrange() };
        let plan = self.plan;
        for (at, &word) in plan.classes[class].words.iter().enumerate().skip(first_word) {
            self.picks.push(word);
            // A class that is taken twice gives "dog god", but not "god dog" as well.
            self.pick(later, if later.first() == Some(&class) { at } else { 0 })?;
            self.picks.pop();
        }
        Ok(())
    }

    fn arrange(&mut self) -> Flow {
        self.words.clone_from(&self.picks);
        self.words.sort_unstable();
        for (at, &length) in self.plan.shape.lengths.iter().enumerate() {
            let mut later = self.words[at..].iter();
            let next = later.position(|&id| count(self.plan.lexicon.key(id)) == length);
            self.words[at..=at + next.expect("the search kept to the lengths")].rotate_right(1);
        }
        (self.visit)(Some(&self.words))?;
        self.worked(16)
    }
}
