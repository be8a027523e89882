//! Hunspell dictionaries, and their forms or their stems.

mod common;

use common::{Outcome, Scratch, gzip};

const PLURAL: &str = "SFX S Y 1\nSFX S 0 s .\n";

fn read(flags: &str, aff: &str, stems: &str) -> Outcome {
    let dic = format!("9\n{}\n", stems.replace(' ', "\n"));
    Scratch::new().file("x.aff", aff).file("x.dic", dic).run(&format!("wordlist {flags} x.dic"), "")
}

fn forms(aff: &str, stems: &str) -> String {
    read("", aff, stems).ok().trim_end().replace('\n', " ")
}

#[test]
fn a_dictionary_gives_its_words_unless_the_last_flag_asks_for_stems() {
    let scratch = Scratch::new().file("x.aff", PLURAL).file("x.dic", "1\ncat/S\n");
    for (flags, found) in [
        ("", "cats\n"),
        ("--stems", ""),
        ("--stems --affixes", "cats\n"),
        ("--affixes --stems", ""),
    ] {
        assert_eq!(scratch.run(&format!("wordfilter -d x.dic {flags}"), "cats").ok(), found);
    }
}

#[test]
fn flags_and_comments_may_be_single_bytes_but_affixes_may_not() {
    let read = |aff: &[u8]| {
        Scratch::new().file("x.aff", aff).file("x.dic", "2\na/1\nb/2\n").run("wordlist x.dic", "")
    };
    assert_eq!(
        read(b"# caf\xe9\nAF 2\nAF \xe0\nAF \xe1\nSFX \xe1 Y 1\nSFX \xe1 0 s .\n").ok(),
        "a\nb\nbs\n"
    );
    read(b"SFX S Y 1\nSFX S 0 \xe9 .\n").fails("x.aff: line 2: the text is not valid");
}

#[test]
fn stems_come_without_flags_fields_or_the_notice() {
    let dic = "3\n\tA notice/with a slash\n\t\n Version: 1\ncat/SM\nAC\\/DC\nwalk/G po:verb\nhot dog/S\t12\n";
    let stems = Scratch::new().file("list", dic).run("wordlist list", "");
    assert_eq!(stems.warns("no .aff file"), "cat\nAC/DC\nwalk\nhot dog\n");
}

#[test]
fn entries_that_are_no_words_in_each_style_of_flags() {
    for (aff, stems) in [
        ("FORBIDDENWORD f\nNEEDAFFIX n\nONLYINCOMPOUND o\n", "good/ab bad/af stem/n part/oa"),
        (
            "FLAG long\nFORBIDDENWORD fb\nPSEUDOROOT na\nONLYINCOMPOUND oc\n",
            "good/afba bad/aafb stem/na part/oc",
        ),
        (
            "FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 20\nONLYINCOMPOUND 3\n",
            "good/11,2 bad/7,1 stem/20 part/3",
        ),
        ("NEEDAFFIX n\nSFX S Y 2\nSFX S 0 0/L d\nSFX S 0 s .\n", "good/Sn stem/Sn"),
        ("AF 3\nAF ab\nAF af # 2\nAF n\nFORBIDDENWORD f\nNEEDAFFIX n\n", "good/1 bad/2 stem/3"),
    ] {
        assert_eq!(read("--stems", aff, stems).ok(), "good\n", "{aff}");
    }
}

#[test]
fn the_aff_names_the_encoding_of_both() {
    let scratch = Scratch::new()
        .file("ru.aff", b"SET KOI8-R\nSFX A Y 1\nSFX A 0 \xd9 \xd4\n")
        .file("ru.dic.gz", gzip(b"1\n\xcb\xcf\xd4/A\n"));
    assert_eq!(scratch.run("wordlist ru.dic.gz", "").ok(), "кот\nкоты\n");
    read("", "SET ISCII-DEVANAGARI\n", "a").fails("--encoding");
}

#[test]
fn prefixes_and_two_levels_of_suffix() {
    let aff = "PFX U Y 1\nPFX U 0 un .\nPFX R N 1\nPFX R 0 re .\nSFX A Y 2\nSFX A e able/S e\n\
        SFX A 0 able/S [^e]\nSFX S Y 2\nSFX S 0 s/A [^y]\nSFX S y ies [^aeiou]y\n";
    assert_eq!(forms(aff, "use/UA"), "use unuse usable unusable usables unusables");
    assert_eq!(forms(aff, "try/RS y/S"), "try retry tries y");
}

#[test]
fn affixes_that_depend_on_each_other() {
    let aff = "NEEDAFFIX n\nCIRCUMFIX c\nONLYINCOMPOUND o\nFORBIDDENWORD f\nOCONV 1\nOCONV ĳ ij\n\
        PFX G Y 1\nPFX G 0 ge/c .\nSFX T Y 1\nSFX T 0 t/cG .\nSFX E Y 2\nSFX E 0 e/nS .\nSFX E 0 -/o .\n\
        SFX S Y 1\nSFX S 0 s .\nPFX B Y 1\nPFX B 0 be/S .\n";
    assert_eq!(forms(aff, "mach/nT"), "gemacht");
    assert_eq!(forms(aff, "gut/E ĳs/B"), "gut gutes ijs beijs beijss");
    assert_eq!(forms(aff, "sheep/S sheeps/f part/oS"), "sheep");
}

#[test]
fn what_cannot_be_expanded() {
    read("", "COMPLEXPREFIXES\n", "cat").fails("--stems");
    assert_eq!(read("--stems", "COMPLEXPREFIXES\n", "cat").ok(), "cat\n");
    read("", "SFX S\n", "cat").fails("x.aff: line 1");
    read("", "AF 1\nAF a\n", "cat/1 dog/2").fails("x.dic: line 3");
    let long = "x".repeat(2000);
    let rules: String = (0..400).map(|number| format!("SFX S 0 {long}{number}/S .\n")).collect();
    read("", &format!("SFX S Y 400\n{rules}"), "cat/S").fails("too many forms; --stems");
}

#[test]
fn a_count_line_may_have_a_second_field() {
    let scratch = Scratch::new().file("x.aff", PLURAL).file("x.dic", "2\t1\ncat/S\ndog\n");
    assert_eq!(scratch.run("wordlist x.dic", "").ok(), "cat\ncats\ndog\n");
}

#[test]
fn any_character_is_a_flag_and_a_quoted_slash_is_not() {
    let aff = "SFX ; Y 1\nSFX ; 0 s .\nSFX , Y 1\nSFX , 0 ed .\n";
    assert_eq!(forms(aff, "cat/; walk/,;"), "cat cats walk walked walks");
    assert_eq!(forms("FLAG num\nSFX 1 Y 1\nSFX 1 0 s .\n", "\"A/S\" cat/1"), "A/S cat cats");
}

#[test]
fn a_forbidden_entry_spares_the_other_entries_of_its_stem() {
    let aff = format!("FORBIDDENWORD F\n{PLURAL}SFX D Y 1\nSFX D 0 ed .\n");
    assert_eq!(forms(&aff, "walk/S walk/FD"), "walk walks");
}

#[test]
fn rare_words_ignored_characters_and_fragments() {
    assert_eq!(forms("WARN W\n", "cat/W dog"), "cat dog");
    assert_eq!(forms("WARN W\nFORBIDWARN\n", "cat/W dog"), "dog");
    assert_eq!(forms("IGNORE x\nSFX S Y 1\nSFX S 0 xs t\n", "catx/S"), "cat cats");
    let aff = "SFX H Y 1\nSFX H 0 - .\nPFX P Y 1\nPFX P 0 - .\n";
    assert_eq!(forms(aff, "haus/HP e-mail"), "haus e-mail");
}
