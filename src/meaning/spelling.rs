//! How English spells its regular endings. Words here are folded.

use super::PartOfSpeech;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Plural,
    ThirdPerson,
    Past,
    Participle,
    Comparative,
    Superlative,
}

impl Ending {
    pub fn all_of(part: PartOfSpeech) -> &'static [Ending] {
        match part {
            PartOfSpeech::Noun => &[Ending::Plural],
            PartOfSpeech::Verb => &[Ending::ThirdPerson, Ending::Past, Ending::Participle],
            PartOfSpeech::Adjective => &[Ending::Comparative, Ending::Superlative],
            PartOfSpeech::Adverb | PartOfSpeech::Function => &[],
        }
    }

    fn letters(self) -> &'static [u8] {
        match self {
            Ending::Plural | Ending::ThirdPerson => b"s",
            Ending::Past => b"ed",
            Ending::Participle => b"ing",
            Ending::Comparative => b"er",
            Ending::Superlative => b"est",
        }
    }

    /// The ways in which `base` may be spelled with this ending. Spelling does not show stress, so
    /// a long word may or may not double its last letter.
    pub fn added_to(self, base: &[u8]) -> Vec<Vec<u8>> {
        let ending = self.letters();
        let with =
            |cut: usize, between: &[u8]| [&base[..base.len() - cut], between, ending].concat();
        let is_y =
            matches!(base, [.., before, b'y'] if !is_vowel(*before)) || base.ends_with(b"quy");
        match (self, base) {
            (_, [] | [_]) => Vec::new(),
            (Ending::Plural, _) if base.ends_with(b"woman") => {
                vec![[&base[..base.len() - 2], b"en"].concat()]
            }
            (Ending::Plural, [stem @ .., b'm', b'a', b'n']) => {
                vec![[stem, b"men"].concat(), with(0, b"")]
            }
            (Ending::Plural, [stem @ .., b'f', b'u', b'l']) => {
                vec![with(0, b""), [stem, b"sful"].concat()]
            }
            (Ending::Plural | Ending::ThirdPerson, _) => match base {
                // Names and a few compounds keep their y: Marys, standbys.
                _ if is_y => vec![with(1, b"ie"), with(0, b"")],
                [.., b'c', b'h'] | [.., b'o'] => vec![with(0, b"e"), with(0, b"")],
                [.., b's', b'h'] | [.., b's' | b'x' | b'z'] => vec![with(0, b"e")],
                _ => vec![with(0, b"")],
            },
            (Ending::Participle, [.., b'i', b'e']) => vec![with(2, b"y")],
            (Ending::Participle, [.., b'e' | b'o' | b'y', b'e'] | [_, b'e']) => vec![with(0, b"")],
            (Ending::Participle, [.., b'g' | b'u', b'e']) => vec![with(1, b""), with(0, b"")],
            (_, [.., b'e']) => vec![with(1, b"")],
            (Ending::Past, _) if is_y => vec![with(1, b"i")],
            (Ending::Comparative | Ending::Superlative, _) if is_y => {
                vec![with(1, b"i"), with(0, b"")]
            }
            (_, [.., b'c']) => vec![with(0, b"k"), with(0, b"")],
            (_, [.., last]) if ends_short(base) => match syllables(base) {
                1 => vec![with(0, &[*last])],
                _ => vec![with(0, b""), with(0, &[*last])],
            },
            _ => vec![with(0, b"")],
        }
    }

    /// Every base to which this ending could have been added to make `form`. Few are words.
    pub fn taken_from(self, form: &[u8], mut visit: impl FnMut(&[u8])) {
        let mut base = Vec::new();
        let mut offer = |stem: &[u8], tail: &[u8]| {
            base.clear();
            base.extend(stem.iter().chain(tail));
            visit(&base);
        };
        if self == Ending::Plural {
            form.strip_suffix(b"men").inspect(|stem| offer(stem, b"man"));
            form.strip_suffix(b"sful").inspect(|stem| offer(stem, b"ful"));
        }
        let Some(stem) = form.strip_suffix(self.letters()) else { return };
        let is_s = self.letters() == b"s";
        if !is_s {
            offer(stem, b"e");
        }
        offer(stem, b"");
        match stem {
            [stem @ .., b'e'] if is_s => {
                offer(stem, b"");
                stem.strip_suffix(b"i").inspect(|stem| offer(stem, b"y"));
            }
            _ if is_s => {}
            [stem @ .., b'i'] => offer(stem, b"y"),
            [stem @ .., b'y'] => offer(stem, b"ie"),
            [.., before, last] if before == last || [*before, *last] == *b"ck" => {
                offer(&stem[..stem.len() - 1], b"")
            }
            _ => {}
        }
    }
}

fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}

/// Whether it ends in one vowel and one consonant that can be doubled.
fn ends_short(word: &[u8]) -> bool {
    let [ref start @ .., vowel, last] = *word else { return false };
    let follows_vowel =
        start.last().is_some_and(|&letter| is_vowel(letter)) && !start.ends_with(b"qu");
    (is_vowel(vowel) || vowel == b'y' && syllables(word) == 1)
        && !follows_vowel
        && !is_vowel(last)
        && !b"hwxy".contains(&last)
}

fn syllables(word: &[u8]) -> usize {
    // After a vowel it may start a syllable, as in "layer".
    let is_sounded =
        |at: usize| is_vowel(word[at]) || at > 0 && word[at] == b'y' && !is_vowel(word[at - 1]);
    (0..word.len()).filter(|&at| is_sounded(at) && (at == 0 || !is_sounded(at - 1))).count()
}

/// Whether a spelling is letters rather than a word, and so takes no ending: WA, Ga, DoS, l, lb., xi.
pub fn is_abbreviation(spelling: &[u8]) -> bool {
    let is_numeral = spelling.len() < 3 && spelling.iter().all(|letter| b"ivxlc".contains(letter));
    match spelling {
        [_] | [b'A'..=b'Z', _] => true,
        _ if spelling.contains(&b' ') || spelling.contains(&b'-') => false,
        _ => {
            is_numeral
                || spelling.contains(&b'.')
                || spelling.last().is_some_and(u8::is_ascii_uppercase)
                || spelling[1..].iter().all(|c| !c.is_ascii_lowercase())
                || !spelling.iter().any(|c| b"aeiouyAEIOUY".contains(c))
        }
    }
}
