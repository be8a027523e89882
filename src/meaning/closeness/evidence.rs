//! What speaks for an answer. An entry's score is the sum of these, each times its weight.

use std::sync::LazyLock;

use crate::weights::evidence;

evidence! {
    /// The cosine of the clue with the entry's best sense. The rest of this group is of that sense too.
    Sense = 10.0,
    /// The same again if the clue is nothing but a phrase with a blank, where meaning says little.
    SenseForBlank = 0.0,
    /// It is an everyday description, and its cosine if so.
    Description = 0.0,
    DescriptionSense = 0.0,
    /// The logarithm of its place among the senses of its word.
    LateSense = -0.3,
    /// It has a capital and the entry has none, or the reverse.
    OtherCase = -1.0,
    /// Its ending, or its part of speech, is not what the clue asks for.
    WrongEnding = -1.2,
    WrongPart = -1.2,
    /// The share of the clue's words, by their rarity, that are in its definition, in its words, or
    /// in those of the sense above it; and the square of all three together.
    InDefinition = 1.0,
    InWords = 1.0,
    InAbove = 1.0,
    MostWords = 1.0,
    /// WordNet has the whole clue in it, or one step from it.
    Synonym = 1.0,
    Related = 1.0,
    /// The clue is a negation, and it is an opposite of what is denied, or near that itself.
    Opposite = 3.0,
    Denied = -4.0,

    /// The cosine of the clue with the entry's own spelling; and again if that is cut into pieces,
    /// or if the entry has no sense.
    Spelling = 3.0,
    SpellingInPieces = 0.0,
    SpellingAlone = 7.0,
    NoSense = 0.0,
    /// The Zipf value of the entry's rarest word; and again for a name, or for a phrase.
    Commonness = 0.6,
    CommonName = 0.0,
    CommonPhrase = 0.0,
    Name = -0.6,
    /// It is a name, and so is a word within the clue.
    NameForName = 0.5,
    Phrase = -2.0,
    /// How likely the clue is to ask for its last letters: -s, -ed, -ing, or none of those.
    Ending = 0.5,
    /// It looks like an abbreviation; and again if the clue asks for one.
    Initials = 0.0,
    InitialsAskedFor = 1.0,
    /// It is built on a word of the clue. Setters avoid that.
    Echo = -1.2,

    /// It fills the clue's blank in a known phrase: at all, with no word of the phrase left over,
    /// by how many words they share and how rare those are, by how well known the phrase is, and by
    /// how many lists have it.
    Blank = 3.0,
    BlankInWhole = 3.0,
    BlankWords = 1.0,
    BlankContext = 2.0,
    BlankFame = 1.0,
    BlankLists = 1.0,
    /// It makes all of the clue a known phrase. That settles it, and no cosine counts.
    Settled = 4.0,
    /// It makes a known phrase with words of the clue: at all, with a capitalised one to make a name,
    /// with the first word to make one, by how few phrases they have, and by how well known this is.
    Partner = 0.5,
    PartnerOfName = 3.0,
    PartnerOfFirst = 1.0,
    PartnerRarity = 1.0,
    PartnerFame = 0.5,
    /// It is the abbreviation of a word of the clue, and again if the clue asks for one.
    Abbreviation = 1.0,
    AbbreviationAskedFor = 4.0,
    /// It is of the kind that the whole clue names, or that some of its words do; and how typical.
    OfKind = 5.0,
    TypicalOfKind = 4.0,
    OfKindWithin = 1.0,
    TypicalWithin = 1.0,
    /// It is the first or the last word of a name that is of such a kind.
    NameOfKind = 1.0,
    /// It names a kind, of which the clue has so many members.
    KindOfWords = 1.0,
}

impl Weights {
    /// A crossword's clues are so unlike descriptions that each has weights of its own.
    pub fn fitted(has_length: bool) -> &'static Weights {
        static BOTH: LazyLock<[Weights; 2]> = LazyLock::new(|| {
            [
                include_str!("../../data/weights/plain.tsv"),
                include_str!("../../data/weights/crossword.tsv"),
            ]
            .map(Weights::parse)
        });
        &BOTH[usize::from(has_length)]
    }
}
