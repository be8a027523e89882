//! What a clue says in brackets about its answer: `(4)`, `[3,5]`, `(8, two words)` or `(s??o*)`.

use bstr::ByteSlice;

use crate::letters::{Folding, count, letters, phrase_words};

const BLANKS: &str = "?._";
/// A greater number is a year or the like, and so is part of the clue.
const LONGEST_WORD: usize = 99;
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

#[derive(Default)]
pub struct Enumeration {
    /// Of each word. It is empty if they are not known.
    lengths: Vec<usize>,
    word_count: Option<usize>,
    /// The known letters, folded, with `None` for a blank. A star stands between each two runs.
    runs: Vec<Vec<Option<Vec<u8>>>>,
}

impl Enumeration {
    /// Takes any that close `clue` off it.
    pub fn split_off(clue: &mut &[u8], folding: Folding) -> Vec<Enumeration> {
        let mut all = Vec::new();
        while let [open @ .., close @ (b')' | b']')] =
            clue.trim_end_with(|c| c.is_whitespace() || ".,;:!?\"".contains(c))
            && let Some((before, inside)) =
                open.rsplit_once_str(if *close == b')' { "(" } else { "[" })
            && let Some(enumeration) = Enumeration::parse(inside, folding)
        {
            *clue = before.trim_end();
            all.push(enumeration);
        }
        all
    }

    /// What stands between the brackets.
    pub fn parse(text: &[u8], folding: Folding) -> Option<Enumeration> {
        let words = Vec::from_iter(
            text.to_str()
                .ok()?
                .split(|c: char| c.is_whitespace() || ",;-–".contains(c))
                .filter(|word| !word.is_empty()),
        );
        Enumeration::of_numbers(&words).or_else(|| Enumeration::of_letters(&words, folding))
    }

    fn of_numbers(words: &[&str]) -> Option<Enumeration> {
        let (mut own, mut words) =
            (Enumeration::default(), words.iter().map(|word| word.to_lowercase()).peekable());
        while let Some(word) = words.next() {
            let mut unit = |names: &[&str]| {
                words.next_if(|next| names.contains(&next.trim_end_matches('.'))).is_some()
            };
            let (is_count, is_length) =
                (unit(&["word", "words", "wd", "wds"]), unit(&["letter", "letters", "ltrs"]));
            // An apostrophe takes no square, so 1'4 is five letters.
            let digits = word
                .split(['\'', '’'])
                .map(|part| part.parse::<u8>().ok().map(usize::from))
                .sum::<Option<usize>>();
            let spelled =
                || NUMBERS.split(' ').position(|own| own == word).filter(|_| is_count || is_length);
            match digits.or_else(spelled).filter(|&number| number <= LONGEST_WORD)? {
                number if is_count => own.word_count = Some(number),
                number => own.lengths.push(number),
            }
        }
        (own.word_count.is_some() || !own.lengths.is_empty()).then_some(own)
    }

    fn of_letters(words: &[&str], folding: Folding) -> Option<Enumeration> {
        let (mut lengths, mut runs) = (Vec::new(), vec![Vec::new()]);
        for word in words {
            let before = runs.concat().len();
            for letter in letters(word.as_bytes()) {
                match letter.chars().next()? {
                    '*' => runs.push(Vec::new()),
                    sign if BLANKS.contains(sign) => runs.last_mut()?.push(None),
                    sign if sign.is_alphabetic() => {
                        runs.last_mut()?
                            .extend(letters(&folding.fold(letter)).map(|each| Some(each.to_vec())));
                    }
                    _ => return None,
                }
            }
            lengths.push(runs.concat().len() - before);
        }
        let blanks = runs.iter().flatten().filter(|letter| letter.is_none()).count();
        // One full stop at the end closes a note, such as "abbr." or "in Sp.".
        let is_note = words.last()?.ends_with('.') && blanks == 1;
        if runs.len() > 1 {
            lengths.clear();
        } else if blanks == 0 || is_note {
            return None;
        } else if lengths.iter().all(|&length| length == 1) {
            // T _ G _ _ is one word.
            lengths = vec![lengths.len()];
        }
        Some(Enumeration { lengths, word_count: None, runs })
    }

    pub fn length(&self) -> Option<usize> {
        (!self.lengths.is_empty()).then(|| self.lengths.iter().sum())
    }

    /// Whether it says that the answer has several words.
    pub fn has_breaks(&self) -> bool {
        self.word_count.unwrap_or(self.lengths.len()) > 1
    }

    pub fn known_letters(&self) -> usize {
        self.runs.iter().flatten().flatten().count()
    }

    /// One length takes a phrase too, since American crosswords show no breaks.
    #[inline]
    pub fn admits(&self, entry: &[u8], key: &[u8], folding: Folding) -> bool {
        let lengths = phrase_words(entry).map(|word| count(&folding.fold(word)));
        self.length().is_none_or(|length| length == count(key))
            && (self.runs.is_empty() || self.has_runs(&Vec::from_iter(letters(key))))
            && self.word_count.is_none_or(|count| phrase_words(entry).count() == count)
            && (self.lengths.len() < 2 || lengths.eq(self.lengths.iter().copied()))
    }

    fn has_runs(&self, mut rest: &[&[u8]]) -> bool {
        self.runs.iter().enumerate().all(|(at, run)| {
            let Some(last) = rest.len().checked_sub(run.len()) else { return false };
            let mut starts = match at {
                0 => 0..=0,
                _ if at + 1 == self.runs.len() => last..=last,
                _ => 0..=last,
            };
            let fits = |(wanted, own): (&Option<Vec<u8>>, &&[u8])| {
                wanted.as_ref().is_none_or(|wanted| wanted == own)
            };
            let start = starts.find(|&start| run.iter().zip(&rest[start..]).all(fits));
            start.inspect(|start| rest = &rest[start + run.len()..]).is_some()
        })
    }
}
