//! One clue, ready to score any number of entries.
//!
//! Each kind of evidence is listed once, as amounts. To score, the amounts that many entries share
//! are summed beforehand. To fit the weights, [`Clue::evidence`] gives them as they are.

use std::hint::select_unpredictable;

use super::{
    Meanings, Pool, Profiles,
    agreement::Agreement,
    evidence::{Amount, Evidence::*, Weights},
    knowledge::Knowledge,
    links::linked_senses,
    marks::Marks,
    profiles::{LOOKS, Looks, STANDINGS, Standing},
    tokens,
    wording::Wording,
};
use crate::{
    error::{Result, bail, quoted, refuse},
    letters::{Folding, phrase_words},
    meaning::{function_words::is_function_word, readings::Reading},
    table::Lines,
};

const LONGEST: usize = 2000;
const SHORTEST_ECHO: usize = 4;
/// Rounding can lift one a little over 1.
const HIGHEST_COSINE: f32 = 1.02;

pub struct Clue<'a> {
    meanings: &'a Meanings,
    weights: &'a Weights,
    agreement: Agreement,
    has_name: bool,
    asks_for_initials: bool,
    is_only_phrase: bool,
    /// Of its vector with each token's.
    products: Vec<f32>,
    /// What some senses have beside their cosines, in their order.
    sense_amounts: Vec<(usize, Amount)>,
    marks: Marks<'a>,
    /// Folded: its words, their bases, and the whole of it.
    own_keys: Vec<Vec<u8>>,
    /// Folded, and without function words.
    telling_words: Vec<Vec<u8>>,

    /// By sense, or by its number in the pool.
    sense_scores: Vec<f32>,
    standing_scores: Vec<f32>,
    /// By an entry's looks, and whether it has a sense: what it scores in any case, for each step of
    /// its Zipf value, and for the cosine of its spelling.
    look_scores: Vec<[[f32; 3]; 2]>,
}

impl<'a> Clue<'a> {
    /// If a `pool` is given, it can score only the entries of that. An answer has `length` letters.
    pub fn new(
        text: &[u8],
        length: Option<usize>,
        pool: Option<&Pool>,
        weights: &'a Weights,
        meanings: &'a Meanings,
    ) -> Result<Clue<'a>> {
        if text.len() > LONGEST {
            refuse!("the clue {} is too long: the limit is 2,000 bytes", quoted(text));
        }
        let (Meanings { wordnet, vectors, knowledge, .. }, wording) = (meanings, Wording::of(text));
        let (text, mut own_keys) = (wording.text, Vec::new());
        for word in phrase_words(text).chain([text]) {
            own_keys.push(Folding::STANDARD.fold(word));
            own_keys.extend(wordnet.base_keys(&meanings.readings(word)));
        }
        let telling_words = Vec::from_iter(
            tokens::words(text).filter(|word| word.len() > 1 && !is_function_word(word)),
        );
        let mut marks = Marks::new(weights, length);
        knowledge.get_or_init(Knowledge::builtin).mark(&wording, &mut marks);
        if marks.is_empty() && !meanings.is_known(text) {
            bail!("the clue {} has no word that is known as English", quoted(text));
        }

        let (vector, mut sense_amounts) = linked_senses(&wording, meanings);
        let is_wanted = |sense| pool.is_none_or(|pool| pool.number(sense).is_some());
        vectors.senses.each_mention(&telling_words, wordnet, is_wanted, |sense, amount| {
            sense_amounts.push((sense, amount))
        });
        sense_amounts.sort_by_key(|&(sense, _)| sense);
        let mut clue = Clue {
            meanings,
            weights,
            agreement: Agreement::with(wording.denied.unwrap_or(text), wordnet),
            has_name: wording.has_name,
            is_only_phrase: wording.is_only_phrase,
            asks_for_initials: wording.asks_for_initials,
            products: vectors.tokens.products(&vector),
            sense_amounts,
            marks,
            own_keys,
            telling_words,
            sense_scores: Vec::new(),
            standing_scores: Vec::new(),
            look_scores: Vec::new(),
        };
        clue.sum_shared(pool);
        Ok(clue)
    }

    fn sum_shared(&mut self, pool: Option<&Pool>) {
        let (weights, senses) = (self.weights, &self.meanings.vectors.senses);
        let sums = pool.map_or(&senses.sums, |pool| &pool.senses);
        let [synset, description] = [false, true].map(|is_description| {
            let [base, one] =
                [0.0, 1.0].map(|cosine| weights.sum(self.of_sense(cosine, is_description)));
            [base, one - base]
        });
        let score = |own: usize| {
            let is_description = senses.is_description(pool.map_or(own, |pool| pool.origins[own]));
            let [base, slope] = if is_description { description } else { synset };
            base + slope * sums.cosine(own, &self.products)
        };
        self.sense_scores = (0..sums.count()).map(score).collect();
        for (sense, amount) in &self.sense_amounts {
            if let Some(own) = pool.map_or(Some(*sense), |pool| pool.number(*sense)) {
                self.sense_scores[own] += weights.sum([amount]);
            }
        }
        self.standing_scores =
            (0..STANDINGS).map(|own| weights.sum(self.of_standing(Standing(own)))).collect();
        let of_looks = |looks| {
            [false, true].map(|has_sense| {
                let sum =
                    |zipf, cosine| weights.sum(self.of_spelling(looks, has_sense, zipf, cosine));
                [sum(0.0, 0.0), sum(1.0, 0.0) - sum(0.0, 0.0), sum(0.0, 1.0) - sum(0.0, 0.0)]
            })
        };
        self.look_scores = (0..LOOKS as u8).map(Looks).map(of_looks).collect();
    }

    fn of_sense(&self, cosine: f32, is_description: bool) -> [Amount; 4] {
        let (flag, for_blank) =
            (f32::from(is_description), cosine * f32::from(self.is_only_phrase));
        [
            (Sense, cosine),
            (SenseForBlank, for_blank),
            (Description, flag),
            (DescriptionSense, flag * cosine),
        ]
    }

    fn of_standing(&self, standing: Standing) -> [Amount; 4] {
        let [part, ending] = self.agreement.of_form(standing.form());
        let lateness = libm::logf(standing.place() as f32 + 1.0);
        [part, ending, (LateSense, lateness), (OtherCase, f32::from(standing.is_other_case()))]
    }

    fn of_spelling(&self, looks: Looks, has_sense: bool, zipf: f32, cosine: f32) -> [Amount; 13] {
        let [name, phrase, initials] =
            [Looks::NAME, Looks::PHRASE, Looks::INITIALS].map(|flag| looks.has(flag));
        [
            (Spelling, cosine),
            (SpellingInPieces, cosine * looks.has(Looks::IN_PIECES)),
            (SpellingAlone, cosine * f32::from(!has_sense)),
            (NoSense, f32::from(!has_sense)),
            (Commonness, zipf),
            (CommonName, zipf * name),
            (CommonPhrase, zipf * phrase),
            (Name, name),
            (NameForName, name * f32::from(self.has_name)),
            (Phrase, phrase),
            (Ending, self.agreement.of_ending(looks.ending())),
            (Initials, initials),
            (InitialsAskedFor, initials * f32::from(self.asks_for_initials)),
        ]
    }

    /// Whether a clue of this text may have any [`Clue::fillers`].
    pub fn may_have_fillers(text: &[u8]) -> bool {
        text.contains(&b'_') || Wording::of(text).asks_for_initials
    }

    pub fn fillers(&self) -> &Lines {
        self.marks.fillers.lines()
    }

    /// The most that an entry can score. It is `None` if the entry has no English letter, and may be
    /// if it does not beat `bar`. Few entries come high enough to need [`Clue::corrected`].
    #[inline(always)]
    pub fn score(&self, profiles: &Profiles, entry: usize, bar: Option<f32>) -> Option<f32> {
        let (mut best, mut how) = (f32::NEG_INFINITY, Standing(0));
        for (sense, standing) in profiles.senses(entry) {
            let score = self.sense_scores[sense] + self.standing_scores[standing.0];
            (best, how) = select_unpredictable(score > best, (score, standing), (best, how));
        }
        let (has_sense, looks) = (best > f32::NEG_INFINITY, profiles.looks(entry).as_meant(how));
        let [base, by_zipf, by_cosine] =
            self.look_scores[usize::from(looks.0)][usize::from(has_sense)];
        let (marked, is_settled) = self.marks.score(profiles.fingerprint(entry));
        let exact = base + by_zipf * profiles.zipf(entry) + marked;
        if is_settled {
            return Some(exact);
        }
        let rest = exact + if has_sense { best } else { 0.0 };
        if Some(rest + by_cosine.abs() * HIGHEST_COSINE) <= bar || !profiles.own.has_tokens(entry) {
            return None;
        }
        Some(rest + by_cosine * profiles.own.cosine(entry, &self.products))
    }

    /// `None` if `entry` is a word of the clue, or a form of one.
    pub fn corrected(&self, score: f32, entry: &[u8]) -> Option<f32> {
        let key = Folding::STANDARD.fold(entry);
        let bases = self.meanings.wordnet.base_keys(&self.meanings.readings(entry));
        let is_own = bases.iter().chain([&key]).any(|key| self.own_keys.contains(key));
        (!is_own).then(|| score + self.weights.sum([&self.echo(entry)]).min(0.0))
    }

    fn echo(&self, entry: &[u8]) -> Amount {
        let key = Folding::STANDARD.fold(entry);
        let is_echo = |word: &Vec<u8>| {
            word.len() >= SHORTEST_ECHO && key.windows(word.len()).any(|run| run == word)
                || key.len() >= SHORTEST_ECHO && word.starts_with(&key)
        };
        let echoes = self.telling_words.iter().any(is_echo)
            || tokens::words(entry).any(|own| self.telling_words.contains(&own));
        (Echo, f32::from(echoes))
    }

    /// All that makes the score of an entry, which is spelled as `text`. The clue must have no pool.
    pub fn evidence(&self, profiles: &Profiles, entry: usize, text: &[u8]) -> Vec<Amount> {
        let score = |&(sense, standing): &(usize, Standing)| {
            self.sense_scores[sense] + self.standing_scores[standing.0]
        };
        let best = profiles.senses(entry).max_by(|a, b| score(a).total_cmp(&score(b)));
        let looks = profiles.looks(entry).as_meant(best.map_or(Standing(0), |(_, how)| how));
        let (_, is_settled) = self.marks.score(profiles.fingerprint(entry));
        let cosine = if is_settled { 0.0 } else { profiles.own.cosine(entry, &self.products) };
        let mut all =
            self.of_spelling(looks, best.is_some(), profiles.zipf(entry), cosine).to_vec();
        all.extend(self.marks.amounts(profiles.fingerprint(entry)).chain([self.echo(text)]));
        if let Some((sense, standing)) = best.filter(|_| !is_settled) {
            let senses = &self.meanings.vectors.senses;
            all.extend(
                self.of_sense(
                    senses.sums.cosine(sense, &self.products),
                    senses.is_description(sense),
                ),
            );
            all.extend(self.of_standing(standing));
            let later =
                &self.sense_amounts[self.sense_amounts.partition_point(|own| own.0 < sense)..];
            all.extend(later.iter().take_while(|own| own.0 == sense).map(|own| own.1));
        }
        all
    }

    /// Of an entry's senses in WordNet, the one that is closest to the clue.
    pub(in crate::meaning) fn closest_reading(&self, entry: &[u8]) -> Option<Reading> {
        let cosine = |reading: &Reading| {
            self.meanings.vectors.senses.sums.cosine(reading.synset, &self.products)
        };
        self.meanings.readings(entry).into_iter().max_by(|a, b| cosine(a).total_cmp(&cosine(b)))
    }
}
