//! What speaks for a reading of a clue. Its score is the sum of these, each times its weight.

use std::sync::LazyLock;

use crate::weights::evidence;

evidence! {
    /// A word that has no job: one that may link the two halves, that may join two pieces, that
    /// hedges, any other function word, or none of those.
    LinkWord = -0.3,
    JoinWord = -0.1,
    HedgeWord = -0.2,
    FunctionWord = -1.0,
    UnusedWord = -2.7,

    /// The Zipf value of the answer's rarest word, and whether that is under 1.
    Commonness = 0.2,
    Rare = -0.7,
    /// It is a name of several words.
    LongName = -0.5,
    /// The setters' synonyms have it.
    Familiar = 0.3,
    /// It has several words, though the clue gives one length.
    UnmarkedPhrase = -4.0,
    /// It is a word of the clue, or is built on one of the definition.
    InClue = -6.0,
    Echo = -2.5,

    /// The definition's number of words, or that it is the whole clue.
    OneWord = 1.0,
    TwoWords = 0.3,
    ThreeWords = -0.5,
    FourWords = -1.5,
    MoreWords = -1.5,
    FurtherWords = -1.0,
    WholeClue = -0.5,
    /// It ends the clue; a pause or a hyphen parts it from the rest; it has a pause within.
    AtEnd = 0.0,
    AfterPause = 0.3,
    AfterHyphen = -0.5,
    PauseWithin = -1.4,
    /// A function word is its first or its last; a link stands beside it.
    OpensWeakly = -0.4,
    ClosesWeakly = -0.4,
    Linked = 0.3,
    /// The words between it and the wordplay, and those beyond the wordplay.
    WordsBetween = 0.0,
    WordsBeyond = -0.5,
    /// The score that `wordmeans` gives the answer for it, and the logarithm of its share.
    DefinitionScore = 0.2,
    DefinitionShare = 0.4,
    /// That score again, as far as it is better than fair, and as far as it is very poor.
    DefinitionGoodScore = 0.0,
    DefinitionPoorScore = 0.0,
    /// Setters write its first word for the answer, or its last.
    FirstWordWritten = 1.5,
    LastWordWritten = 1.5,

    /// What ties some words to a piece. The setters' stock has them, and the logarithm of the place
    /// there; and so for their synonyms.
    Stock = 2.5,
    StockPlace = -0.4,
    Written = 2.0,
    WrittenPlace = -0.3,
    /// Setters write the letters for the words, and so perhaps the reverse.
    WrittenBack = 1.0,
    /// The logarithm of the number of synonyms that the two share.
    SharedSynonyms = 0.3,
    Abbreviation = 1.0,
    /// WordNet has them in one sense, or a step apart.
    Similar = 0.5,
    /// The words name a kind that has the letters, and the logarithm of their place in it.
    Member = 1.5,
    MemberPlace = -0.3,
    /// The tie is between their bases.
    Inflected = 0.0,
    /// The logarithm of the number of things that the words are tied to.
    Rivals = -0.1,
    /// The same ties, from a definition to the answer.
    DefinedStock = 1.0,
    DefinedStockPlace = -0.2,
    DefinedWritten = 2.5,
    DefinedWrittenPlace = -0.1,
    DefinedWrittenBack = 1.0,
    DefinedSharedSynonyms = 0.4,
    DefinedAbbreviation = 0.0,
    DefinedSimilar = 0.3,
    DefinedMember = 0.5,
    DefinedMemberPlace = 0.0,
    DefinedInflected = 0.0,
    DefinedRivals = -0.1,

    /// A piece that is a word's meaning, and what goes with that: its closeness, as above; its Zipf
    /// value; its length; and its further words in the clue.
    Piece = -2.0,
    PieceScore = 0.1,
    PieceShare = 0.2,
    PieceCommonness = 0.0,
    PieceLetters = -0.2,
    PieceOfOneLetter = 0.0,
    PieceWords = -0.5,
    /// Nothing but closeness ties it; its closeness is not known; it comes from a slight word; it
    /// starts as its word does.
    PieceUntied = -1.0,
    PieceUnscored = -0.5,
    PieceOfSlightWord = -0.5,
    PieceEcho = -1.5,
    /// It takes the S of an 's.
    Possessive = -0.5,
    /// A word that stands for itself, and its letters beyond three.
    Literal = -0.5,
    LiteralLetters = -0.2,

    /// An indicator of each device.
    Anagram = -0.4,
    Hidden = 0.0,
    Reversal = -0.6,
    Homophone = 0.0,
    Spoonerism = 1.0,
    Around = 0.3,
    Inside = 0.3,
    First = -0.8,
    Last = -1.2,
    Outer = 0.0,
    Middle = -1.5,
    Alternate = -0.2,
    Half = -0.5,
    Curtailed = -0.4,
    Beheaded = -0.5,
    Stripped = -1.2,
    Heartless = -1.0,
    Cycled = -0.5,
    Cockney = 0.0,
    Twice = -1.0,
    Without = -0.8,
    Gone = -0.8,
    Instead = -0.5,
    Becomes = -0.5,
    After = -0.7,
    Front = -1.0,
    /// It could also be a link; its further words; the logarithm of the number of devices it has.
    WeakIndicator = 0.0,
    IndicatorWords = 0.0,
    IndicatorUses = -0.1,
    /// It is made of two others, as "losing heart" is.
    CompoundIndicator = -0.5,
    /// No list has it; and the share of its synonyms that the list has.
    UnlistedAnagram = -2.0,
    UnlistedHidden = -2.5,
    UnlistedContainer = -4.4,
    UnlistedReversal = -4.0,
    LikeListed = 2.0,
    /// The words between an indicator and what it works on, or between two pieces.
    Gap = -0.1,
    GapBeforeIndicator = -0.2,
    /// An indicator of two things stands before or after both.
    OddOrder = -1.0,
    Charade = 0.0,

    /// The letters of an anagram, those by which it has under five, and that it is only a piece.
    AnagramLetters = 0.1,
    ShortAnagram = -0.9,
    PartAnagram = -0.3,
    /// Its letters are in two places, have a piece added, or have something taken away.
    SplitFodder = -1.5,
    AddedFodder = -2.0,
    ReducedFodder = -1.0,
    /// The letters by which a hidden word has under five, and its ends that are those of words.
    ShortHidden = -0.6,
    HiddenAtEdge = -3.0,
    /// The further words that first, last or outer letters come from.
    EachWord = 0.4,
    /// The letters that alternate ones give.
    AlternateLetters = 0.2,

    /// A second definition: its letters and further words, and the rest as for the first.
    Second = -4.0,
    SecondLetters = -0.7,
    SecondWords = -1.5,
    SecondScore = 0.0,
    SecondShare = 0.0,
    SecondEndWritten = 1.0,

    /// A piece that cannot be explained: its letters; that it is a word, and then its closeness;
    /// its words in the clue; and that it is part of a container.
    Unexplained = -3.0,
    UnexplainedLetters = -0.6,
    UnexplainedWord = 0.5,
    UnexplainedScore = 0.1,
    UnexplainedWords = -1.4,
    UnexplainedContainer = 0.0,
    /// No wordplay is found: the answer's letters, and the words that are left.
    Unsolved = -3.0,
    UnsolvedLetters = -0.8,
    UnsolvedWords = -1.1,
    /// The clue is only a definition: its words, and that it is a question.
    DefinitionOnly = 0.0,
    DefinitionOnlyWords = -0.5,
    DefinitionOnlyQuestion = 0.0,

    /// These score the chance that the answer is none of the candidates. It goes by the answer's
    /// letters, whether it has several words, how many letters are known, and the clue's words. The
    /// fit sees no known letters, so that weight stays its guess: each rules out nine answers in ten.
    Absent = 0.0,
    AbsentLetters = -0.6,
    AbsentPhrase = 0.0,
    AbsentKnown = -2.3,
    AbsentWords = -1.0,
}

impl Weights {
    pub fn fitted() -> &'static Weights {
        static FITTED: LazyLock<Weights> =
            LazyLock::new(|| Weights::parse(include_str!("../data/weights/cryptic.tsv")));
        &FITTED
    }
}

/// The logarithm of one more than `count`.
pub fn log(count: usize) -> f32 {
    libm::log1pf(count as f32)
}
