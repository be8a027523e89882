//! The values of Scrabble's tiles in each language.

use bstr::ByteSlice;

use super::{Folding, Language, letters};

/// Each number is the value of the tiles after it.
const SETS: [(&str, &str); Language::COUNT] = [
    ("ca", "1 a e i l n o r s t u 2 c d m 3 b g p 4 f v 8 h j q z 10 ç l·l l.l ŀl ny x"),
    (
        "cs",
        "1 a d e i k l n o p r s t v 2 á c h í j m u y z 3 b é ě 4 č ř š ů ý ž 5 f g ú 6 ň 7 ó ť 8 ď 10 x",
    ),
    ("da", "1 a e n r 2 d l o s t 3 b f g i k m u v 4 h j p y æ ø å 8 c x z"),
    ("de", "1 a d e i n r s t u 2 g h l o 3 b m w z 4 c f k p 6 ä j ü v 8 ö x 10 q y"),
    ("en", "1 a e i l n o r s t u 2 d g 3 b c m p 4 f h v w y 5 k 8 j x 10 q z"),
    ("es", "1 a e i l n o r s t u 2 d g 3 b c m p 4 f h v y 5 ch q 8 j ll ñ rr x 10 z"),
    ("fi", "1 a e i n s t 2 k l o ä 3 m u 4 h j p r v y 7 d ö 8 b f g w 10 c"),
    ("fr", "1 a e i l n o r s t u 2 d g m 3 b c p 4 f h v 8 j q 10 k w x y z"),
    ("it", "1 a e i o 2 c r s t 3 l m n u 5 b d f p v 8 g h z 10 q"),
    ("nl", "1 a e i n o 2 d r s t 3 b g k l m p 4 f h j u v z 5 c w 8 x y 10 q"),
    ("no", "1 a d e i l n r s t 2 f g k m o 3 h 4 b j p u v å 5 ø 6 y æ 8 w 10 c"),
    ("pl", "1 a e i n o r s w z 2 c d k l m p t y 3 b g h j ł u 5 ą ę f ó ś ż 6 ć 7 ń 9 ź"),
    ("pt", "1 a e i m o r s t u 2 c d l p 3 b ç n 4 f g h v 5 j 6 q 8 x z"),
    ("ru", "1 а в е и н о р с т 2 д к л м п у 3 б г ё ь я 4 й ы 5 ж з х ц ч 8 ш э ю 10 ф щ ъ"),
    ("sv", "1 a d e i l n r s t 2 g h k m o 3 f v ä 4 b p u å ö 7 j y 8 c x 10 z"),
    ("tr", "1 a e i k l n r t 2 ı m o s u 3 b d ü y 4 c ç ş z 5 g h p 7 f ö v 8 ğ 10 j"),
];

pub struct TileSet {
    folding: Folding,
    /// The letters of ASCII that are a tile each.
    ascii: [usize; 128],
    /// The other tiles, which come before those.
    others: Vec<(&'static [u8], usize)>,
}

impl TileSet {
    /// That of the folding's language, or else of English.
    pub fn of(folding: Folding) -> TileSet {
        let code = folding.language().map_or("en", Language::code);
        let (_, tiles) = SETS.iter().find(|set| set.0 == code).expect("each language has a set");
        let mut set =
            TileSet { folding: folding.without_digraphs(), ascii: [0; 128], others: Vec::new() };
        let mut value = 0;
        for item in tiles.split(' ') {
            match (item.parse(), item.as_bytes()) {
                (Ok(number), _) => value = number,
                (_, &[letter]) => set.ascii[usize::from(letter)] = value,
                (_, tile) => set.others.push((tile, value)),
            }
        }
        set
    }

    /// A letter without a tile counts as it is folded, and else as a blank.
    pub fn score(&self, word: &[u8]) -> usize {
        let typed = Folding::CASE_ONLY.with(self.folding.language()).fold(word);
        let (mut rest, mut score) = (&typed[..], 0);
        while let Some(letter) = letters(rest).next() {
            let (length, value) = match self.tile_at(rest) {
                Some(tile) => tile,
                None => {
                    let folded = self.folding.fold(letter);
                    (
                        letter.len(),
                        letters(&folded)
                            .filter_map(|own| self.tile_at(own))
                            .map(|tile| tile.1)
                            .sum(),
                    )
                }
            };
            (rest, score) = (&rest[length..], score + value);
        }
        score
    }

    /// The size in bytes and the value of the tile that `text` starts with.
    fn tile_at(&self, text: &[u8]) -> Option<(usize, usize)> {
        let other = self.others.iter().find(|(tile, _)| text.starts_with_str(tile));
        let ascii = || Some((1, *self.ascii.get(usize::from(text[0]))?));
        other.map(|&(tile, value)| (tile.len(), value)).or_else(ascii)
    }
}
