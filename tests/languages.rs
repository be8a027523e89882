//! `--language`, and the letters of other scripts.

mod common;

use std::fs;

use common::{Scratch, repository, run, shell, with_words};

/// The folded word.
fn folded(flags: &str, word: &str) -> String {
    let reversed = run(&format!("sortkey -o --by reverse {flags}"), word).ok();
    reversed.trim_end().chars().rev().collect()
}

#[test]
fn each_language_folds_as_its_games_do() {
    for (code, word, expected) in [
        ("es", "Ñandú", "ñandu"),
        ("es", "n\u{303}u\u{308}", "ñu"),
        ("de", "Größe-Ärger é", "groesseaergere"),
        ("fr", "Cœur à Lætitia", "coeuralaetitia"),
        ("tr", "IŞIK İçin kâğıt", "ışıkiçinkağıt"),
        ("tr", "I\u{307}KI", "ikı"),
        ("ru", "Ёлка мой за\u{301}мок", "елкамойзамок"),
        ("sv", "Åsa idé Ærø", "åsaideärö"),
        ("nb_NO.UTF-8", "Blåbær én", "blåbæren"),
        ("pl", "Żółć", "żółć"),
        ("en", "Żółć Æsop", "zolcaesop"),
        ("nl", "Ĳsvrĳ één", "ijsvrijeen"),
        ("pt-BR", "Ação", "açao"),
        ("it", "Città ёж", "cittaёж"),
    ] {
        assert_eq!(folded(&format!("--language {code}"), word), expected, "{code}");
    }
    assert_eq!(folded("--language tr --keep-accents", "KÂĞIT"), "kâğıt");
    assert_eq!(folded("--language de --exact", "Äb"), "Äb");
}

#[test]
fn the_manual_has_every_language_with_its_letters() {
    let manual = fs::read_to_string(repository().join("man/wordpipe.7")).unwrap();
    let table = manual.split(".ta 5n 17n 32n\n").nth(1).unwrap().split(".fi").next().unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let codes: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    run("sortkey --language xx", "").fails(&format!("the known are {};", codes.join(", ")));
    let accented: String = ('à'..='ž')
        .filter(|c| c.is_lowercase() && !"ĸŉŋŀŧ".contains(*c))
        .chain(['й', 'ё'])
        .collect();
    for row in rows {
        let (flags, own) = (format!("--language {}", row[0]), row.get(2).unwrap_or(&""));
        let kept = folded(&flags, &accented);
        let is_checked = |c: &char| !c.is_ascii() && (row[0] == "ru" && *c != 'е' || *c < 'а');
        assert!(
            kept.chars().filter(is_checked).all(|letter| own.contains(letter)),
            "{row:?} {kept}"
        );
        assert_eq!(folded(&flags, own), *own);
        for rule in row.get(3).iter().flat_map(|rules| rules.split(", ")) {
            let (letter, written) = rule.split_once(" is ").unwrap();
            assert_eq!(folded(&flags, letter), written);
        }
    }
}

#[test]
fn the_environment_names_a_language_unless_a_flag_does() {
    assert_eq!(shell("WORDPIPE_LANGUAGE=de sortkey -o -e ü").ok(), "eu\n");
    assert_eq!(shell("WORDPIPE_LANGUAGE=de sortkey -o --language es -e ü").ok(), "u\n");
    shell("WORDPIPE_LANGUAGE=xx sortkey -e a").fails("WORDPIPE_LANGUAGE: unknown language");
}

#[test]
fn every_program_tells_the_two_turkish_i_s_apart() {
    for (command, input, expected) in [
        ("anagroup -j", "rık", "rık: KIR\n"),
        ("wordfilter", "kır\nKİR\nkur", "kır\nKİR\n"),
        ("wordfilter --match KI.", "kır\nkir", "kır\n"),
        ("wordedit -o --reverse", "RIK", "KIR\n"),
        ("wordmatch -o A;~A", "rik", "kir\n"),
        ("qwshift -o --layout tr --shift left", "lot", "KIR\n"),
    ] {
        assert_eq!(
            with_words("KIR kir", &format!("{command} --language tr"), input).ok(),
            expected
        );
    }
}

#[test]
fn final_and_full_width_forms_are_the_ordinary_letters() {
    assert_eq!(folded("", "ךםןףץ Ｃａｔ１"), "כמנפצcat1");
    assert_eq!(folded("--exact", "םＣ"), "םＣ");
    assert_eq!(run("wordfilter --match של.[םן]", "שלום\nשלוה").ok(), "שלום\n");
    assert_eq!(run("wordfilter --match .*ם", "שלום\nשלוה").ok(), "שלום\n");
}

#[test]
fn a_dot_is_a_letter_with_its_marks() {
    for (expression, matches) in [
        ("...", true),
        (".....", false),
        ("[^x]{3}", true),
        ("कि.ब", true),
        ("क.*", true),
        (".त[ाी]ब", true),
        ("क.ताब", false),
    ] {
        let passed = run(&format!("wordfilter --match {expression}"), "किताब").ok();
        assert_eq!(!passed.is_empty(), matches, "{expression}");
    }
    assert_eq!(run("wordfilter --language de --match mü.*", "Mütze\nMut").ok(), "Mütze\n");
}

#[test]
fn a_language_has_its_own_vowels_and_consonants() {
    assert_eq!(run("wordmatch --language sv #@#", "båt\nbra\nsyn").ok(), "båt\nsyn\n");
    assert_eq!(run("wordmatch --language ru #@#", "кот\nкто").ok(), "кот\n");
    assert_eq!(run("wordmatch --language es #@#", "rey\naño").ok(), "rey\n");
}

#[test]
fn what_knows_only_english_says_so() {
    let scratch = Scratch::new().file("list", "кот\nток\nкто\n");
    scratch.run("anagroup -j --best 1 -d list", "отк").warns("ranked as English");
    assert_eq!(run("qwshift --fix --to ru", "ghbdtn").warns("-d"), "ghbdtn\n");
    assert_eq!(
        with_words("hello world", "qwshift --fix --to ru", "ghbdtn").warns("-d"),
        "ghbdtn\n"
    );
}

#[test]
fn a_tile_of_several_letters_is_one_letter_in_words_and_racks() {
    let solved = |flags: &str, rack| {
        with_words(
            "ocho hoco oc chocho llorar",
            &format!("anagroup -s -o --tiles ch,ll,rr {flags}"),
            rack,
        )
        .ok()
    };
    assert_eq!(solved("", "choo\nc h o o\nCHO?\noo?\nrollar"), "ocho\nhoco\nocho\nocho\nllorar\n");
    assert_eq!(solved("--within", "choo"), "ocho\n");
    assert_eq!(solved("--reuse", "och"), "ocho\nchocho\n");
    assert_eq!(solved("--add c --add h", "oo") + &solved("--add ch", "oo"), "hoco\nocho\n");
    assert_eq!(solved("--lengths 3,3", "chooooch"), "ocho ocho\n");
    assert_eq!(
        run("anagroup --tiles ch", "ocho\nhoco\nchoo\ncoho").ok(),
        "ocho\tchoo\nhoco\tcoho\n"
    );
}

#[test]
fn a_key_shows_its_tiles() {
    let key = |flags: &str, word| run(&format!("sortkey -o {flags}"), word).ok();
    assert_eq!(key("--tiles ch", "ocho\nhoco\nc-hoo"), "[ch]oo\nchoo\nchoo\n");
    assert_eq!(key("--tiles dz,zs --tiles DZS --by reverse", "dzsungel"), "legnu[dzs]\n");
    assert_eq!(
        key("--tiles ll,rr --by length", "lllave") + &key("--tiles ch --by sum", "ch"),
        "5\n11\n"
    );
    run("sortkey --tiles ch,,ll", "").fails("'' is no tile");
}

#[test]
fn catalan_has_a_dotted_l() {
    let spellings = "col·la\nCOL.LA\ncoŀla\ncolla\nfaçana";
    assert_eq!(run("sortkey -o --language ca --by length", spellings).ok(), "4\n4\n4\n5\n6\n");
    assert_eq!(run("sortkey -o --language ca --tiles ny", "anyl·l").ok(), "a[ny][l·l]\n");
    assert_eq!(run("sortkey -o --tiles l·l", "col·la\ncolla").ok(), "aco[l·l]\nacllo\n");
    assert_eq!(
        with_words("colla col·la", "anagroup -s -o --language ca", "al·loc").ok(),
        "col·la\n"
    );
    assert_eq!(run("wordmatch --language ca ..l·l.", spellings).ok(), "col·la\nCOL.LA\ncoŀla\n");
}
