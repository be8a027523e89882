//! Keys and the way back from them, and ciphers in every form.

mod common;

use common::{Scratch, run, seeded, shell, with_words};
use proptest::{collection::vec, prelude::*, sample};

const CODES: &[&str] = &["keypad", "numbers", "morse", "consonants"];
const PLAIN: &str = "it is a truth universally acknowledged that a single man in possession of a \
    good fortune must be in want of a wife however little known the feelings of such a man";

fn decode(flags: &str, key: &str) -> String {
    run(&format!("wordedit -o --decode {flags}"), key).ok().trim_end().to_owned()
}

/// [`PLAIN`] with a sign for each letter, and these gaps between its letters and its words.
fn enciphered(sign: impl Fn(usize) -> String, [letter_gap, word_gap]: [&str; 2]) -> String {
    let word = |word: &str| {
        let signs = word.bytes().map(|letter| sign((usize::from(letter - b'a') * 7 + 3) % 26));
        Vec::from_iter(signs).join(letter_gap)
    };
    Vec::from_iter(PLAIN.split(' ').map(word)).join(word_gap)
}

fn from(signs: &'static str) -> impl Fn(usize) -> String {
    |at| signs.chars().nth(at).unwrap().to_string()
}

proptest! {
    #![proptest_config(seeded(120))]

    /// The text is among the readings of its key, and each of those has that key.
    #[test]
    fn decoding_is_the_inverse_of_a_key(
        words in vec("[a-z]{0,2}[b-df-h][a-z]{0,2}", 1..8),
        picks in vec(any::<sample::Index>(), 1..4),
        code in sample::select(CODES),
        keeps_gaps in any::<bool>(),
    ) {
        let scratch = Scratch::new().file("list", words.join("\n"));
        let text = Vec::from_iter(picks.iter().map(|pick| pick.get(&words).as_str())).join(" ");
        let key_of = |text: &str| scratch.run(&format!("sortkey -o --by {code}"), text).ok();
        let bare = |key: &str| key.replace(if code == "morse" { &[' ', '/'][..] } else { &['-'] }, "");
        let key = if keeps_gaps { key_of(&text) } else { bare(&key_of(&text)) };
        let line = format!("wordedit -o --decode {code} --best 3000 --counts list -d list");
        let readings = scratch.run(&line, &key).ok();
        prop_assert!(readings.lines().any(|reading| reading == text), "{key} gave {readings}");
        prop_assert!(bare(&key_of(&readings)).lines().all(|own| own == bare(&key).trim_end()));
    }
}

#[test]
fn morse_shows_its_words_and_consonants_do_not() {
    assert_eq!(run("sortkey -o --by morse", "Sos, 2 é!").ok(), "... --- ... / ..--- / .\n");
    assert_eq!(run("sortkey -o --by consonants", "Thank you\nя 2 é").ok(), "thnky\nя2\n");
}

#[test]
fn gaps_are_used_or_else_found() {
    for (code, keys) in [
        ("keypad", "4355696753,43556 96753,4-3-5-5-6 9-6-7-5-3,4 3 5 5 6 9 6 7 5 3,43556096753"),
        ("numbers", "85121215231518124,85121215 231518124,8 5 12 12 15 23 15 18 12 4"),
        ("numbers", "08051212152315181204,8 5 12 12 15 0 23 15 18 12 4,8.5.12.12.15/23.15.18.12.4"),
        ("morse", "···· · ·−·· ·−·· −−−   ·−− −−− ·−· ·−·· −··,......-...-..--- .-----.-..-..-.."),
        (
            "morse",
            "...././.-../.-../---//.--/---/.-./.-../-..,.... . .-.. .-.. --- .-- --- .-. .-.. -..",
        ),
    ] {
        keys.split(',').for_each(|key| assert_eq!(decode(code, key), "hello world", "{key}"));
    }
    assert_eq!(decode("numbers", "14-15-23 8-5-18-5\n14-15-23-8-5-18-5"), "now here\nnowhere");
    assert_eq!(decode("keypad", "669 4373\n6694373"), "now here\nnowhere");
    assert_eq!(decode("consonants", "BRC KBM"), "Barack Obama");
    assert_eq!(decode("keypad", "4 3668 5669"), "i don't know");
}

#[test]
fn letters_that_are_spelt_out_need_be_no_words() {
    assert_eq!(decode("numbers", "24-17-26-22-11"), "xqzvk");
    assert_eq!(decode("morse", "-..- --.- / ....- ..--- -.-.--"), "xq 42!");
}

#[test]
fn a_bad_key_costs_only_its_line() {
    assert_eq!(
        run("wordedit -o --decode keypad", "hello\n43556").fails("'h' is no sign"),
        "hello\n"
    );
    run("wordedit --decode numbers", "8 5 27 12 15").fails("no letter is written '27'");
    run("wordedit --decode consonants", "hello").fails("'e' is a vowel");
    run("wordedit --decode morse", ".".repeat(10_001)).fails("10000 characters");
    run("wordedit --decode morse --reverse", "").fails("cannot be used with");
}

#[test]
fn an_offensive_word_is_no_guess() {
    let has_it = |best: &str| {
        let line = format!("wordedit -o --decode keypad --best {best}");
        with_words("shit pig", &line, "7448").ok().contains("shit")
    };
    assert!(has_it("all") && !has_it("50"));
    assert!(!decode("consonants --best 500", "shts").contains("shit's"));
}

#[test]
fn a_cryptogram_may_be_in_any_signs_with_or_without_breaks() {
    let (letters, number) = ("abcdefghijklmnopqrstuvwxyz", |at: usize| (at + 1).to_string());
    let unspaced = enciphered(from(letters), ["", ""]);
    let fives =
        Vec::from_iter(unspaced.as_bytes().chunks(5).map(String::from_utf8_lossy)).join(" ");
    let shapes = "♠♣♥♦★☆●○■□▲△▼▽◆◇☀☁☂☃☎☘☠☢☮☯";
    let texts = [
        unspaced,
        fives,
        enciphered(number, ["-", " "]),
        enciphered(number, [" ", " / "]),
        enciphered(number, [" ", " "]),
        enciphered(|at| (at + 10).to_string(), ["", " "]),
        enciphered(from(shapes), ["", " "]),
        enciphered(from("0123456789!@#$%^&*()+=<>;~"), ["", ""]),
    ];
    let output = run("wordedit --decipher -o", texts.join("\n")).ok();
    assert_eq!(output, format!("{PLAIN}\n").repeat(texts.len()));
}

#[test]
fn known_letters_may_be_numbers() {
    let line = "wordedit --decipher -o --known";
    assert_eq!(with_words("noon deed", &format!("{line} 12=d"), "12-7-7-12").ok(), "deed\n");
    assert_eq!(with_words("noon deed", &format!("{line} 12-7=no"), "12-7-7-12").ok(), "noon\n");
}

#[test]
fn a_reading_that_is_not_english_says_so() {
    // Each letter moves by its place, as no simple substitution does.
    let moved = |(letter, at): (u8, usize)| match letter {
        b' ' => ' ',
        _ => char::from(b'a' + ((usize::from(letter) + at) % 26) as u8),
    };
    let text = String::from_iter(PLAIN.bytes().zip(0..).map(moved));
    for text in [text.replace(' ', ""), text] {
        assert_eq!(run("wordedit --decipher", text).fails("not English").lines().count(), 1);
    }
    shell("seq 40 | paste -s -d ' ' - | wordedit --decipher").fails("40 different signs");
}
