//! Laws that hold for any input.

mod common;

use std::collections::BTreeSet;

use common::{Scratch, gzip, run, seeded, utf16};
use proptest::{collection::vec, prelude::*};
use unicode_normalization::UnicodeNormalization;

/// Lines of letters, marks and punctuation from many scripts. Each starts with a plain letter,
/// so that none looks like the start of some other kind of file.
fn texts() -> impl Strategy<Value = String> {
    let line = "x[a-zA-Z0-9 .'ßẞİıøÀ-ÿ\u{300}-\u{36f}Ά-ώἀ-ῼЁ-яक-्\u{1100}-\u{1112}\u{1161}-\u{1175}\u{200d}ﬁǅ]{0,24}|x\\PC{0,8}";
    vec(line, 1..80).prop_map(|lines| lines.join("\n").replace(';', ""))
}

fn lists() -> impl Strategy<Value = Vec<String>> {
    vec("[a-cA-Cé]{1,4}|[a-c]{1,2}[ '-][a-c]{1,2}", 1..60)
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn folding_is_idempotent(text in texts()) {
        for flags in ["", "--keep-accents"] {
            let fold = |text: &str| {
                let reversed = run(&format!("sortkey -o --by reverse {flags}"), text).ok();
                run("sortkey -o --by reverse --exact", reversed).ok()
            };
            let once = fold(&text);
            prop_assert_eq!(fold(&once), once);
        }
    }

    #[test]
    fn nfc_and_nfd_agree(text in texts()) {
        for line in ["sortkey -o", "sortkey -o --keep-accents", "sortkey -o --by pattern"] {
            let [composed, decomposed] = [text.nfc().collect::<String>(), text.nfd().collect()];
            prop_assert_eq!(run(line, composed).ok(), run(line, decomposed).ok());
        }
    }

    #[test]
    fn any_encoding_of_a_list_reads_the_same(
        words in lists(),
        ending in "\n|\r\n|\r|\n\n",
        row in "\\{\\}|\"\\{\\}\"| \\{\\} |\\{\\},|\\{\\},7|\\{\\};7|\"\\{\\}\",\"7\"|\\{\\}\t7|\\{\\}\ta gloss",
        has_mark: bool,
        encoding in 0..3,
        is_packed: bool,
    ) {
        let rows: Vec<String> = words.iter().map(|word| row.replace("{}", word)).collect();
        let text = if has_mark || encoding > 0 { "\u{feff}" } else { "" }.to_owned() + &rows.join(&ending);
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => utf16(&text, u16::to_le_bytes),
            _ => utf16(&text, u16::to_be_bytes),
        };
        let scratch = Scratch::new().file("list", if is_packed { gzip(&bytes) } else { bytes });
        prop_assert_eq!(scratch.run("wordlist list", "").ok(), words.join("\n") + "\n");
    }

    #[test]
    fn grouping_finds_the_same_sets_as_sorting(words in lists()) {
        let scratch = Scratch::new().file("words", words.join("\n"));
        let sets = |script: &str| -> BTreeSet<BTreeSet<String>> {
            scratch.shell(script).ok().lines().map(|line| line.split('\t').map(String::from).collect()).collect()
        };
        prop_assert_eq!(sets("anagroup words"), sets("sortkey words | sort | anagroup --sorted"));
    }

    #[test]
    fn a_selector_and_its_inverse_partition_the_known_words(
        words in vec("[bcdrs][aeio][dnt]s?( (the|read))?|qxzv", 1..40),
        test in prop::sample::select(vec![
            "phonefilter --has AE",
            "phonefilter --lacks IY --syllables 1",
            "phonefilter --rhymes bed",
            "wordfilter --level 35",
            "wordfilter --kind animal --length 3",
            "wordfilter --pos verb --lacks s",
        ]),
    ) {
        let input = words.join("\n");
        let lines = |line: &str| run(line, &input).ok().lines().map(String::from).collect::<Vec<_>>();
        let mut known = if test.starts_with("phonefilter") { lines("phonefilter") } else { words };
        let mut both = [lines(test), lines(&format!("{test} -v"))].concat();
        known.sort();
        both.sort();
        prop_assert_eq!(both, known);
    }
}

#[test]
fn the_built_in_lists_read_back_whole() {
    for flags in ["--names --phrases", "--kind city", "--kind chemical_element"] {
        common::shell(&format!("wordlist {flags} > list; wordlist list | cmp - list")).ok();
    }
}
