//! The clues here are model-written.

#[path = "../common/mod.rs"]
mod common;
mod replay;

use common::{run, seeded, shell, with_words};
use proptest::{prelude::*, sample::subsequence};

/// Each with its answer, and what its explanation must hold.
const CLUES: &[(&str, &str, &str)] = &[
    ("Tense, sent puddings back (8)", "stressed", r#"reversal ("back") of DESSERTS ("puddings")"#),
    ("Superficial display includes everything (7)", "shallow", r#"around ("includes") ALL"#),
    (
        "Sailor and employment make ill treatment (5)",
        "abuse",
        r#"AB ("Sailor") + USE ("employment")"#,
    ),
    ("Bloom, we hear, for baking powder (5)", "flour", r#"homophone ("we hear") of FLOWER"#),
    ("Pet starts to chase a toy (3)", "cat", "first letters"),
    ("Fruit for a social appointment (4)", "date", "second definition"),
    ("Gemstone found in a shop, always (4)", "opal", r#"hidden ("found in") in shOP ALways"#),
    ("Rodent returning to obtain goal (6)", "target", r#"of RAT ("Rodent")"#),
    ("Green plant beheaded for sweetheart (5)", "lover", r#"("plant"); unused: "Green""#),
    ("City pairs broken (5)", "Paris", "of PAIRS"),
    ("Poet is unaided, not I'd fancy (5)", "", ""),
    ("Sweets for Spooner's belly jeans (5,5)", "jelly beans", "of BELLY and JEANS"),
    ("Pickpocket left with old mother gets certificate (7)", "diploma", r#"DIP ("Pickpocket")"#),
    ("Flower cut, English put to death (7)", "execute", r#"EXE ("Flower")"#),
    ("Consume Cockney's warmth (3)", "eat", "all but the H"),
    ("Dance is able to repeat (6)", "cancan", "two copies"),
    ("Café au lait, e.g., for 2 & a rushin' cook's maid (6)", "", ""),
];

/// A definition, and an answer with no letter twice and no x or z.
const DEFINED: &[(&str, &str)] = &[
    ("Vegetable", "radish"),
    ("Tree", "walnut"),
    ("Bird", "falcon"),
    ("Instrument", "guitar"),
    ("Fruit", "orange"),
    ("Fish", "salmon"),
    ("Metal", "silver"),
    ("Weapon", "pistol"),
    ("Garment", "jacket"),
    ("Country", "poland"),
];

/// What an explanation calls a device, and wordplay in which it makes a word of six letters.
type Device = (&'static str, fn(&str) -> String);

const DEVICES: &[Device] = &[
    ("anagram", |w| format!("{}{} scrambled", &w[3..], reversed(&w[..3]))),
    ("hidden", |w| format!("concealed in xz{} {}zx", &w[..2], &w[2..])),
    ("reversal", |w| format!("{} reversed", reversed(w))),
    (" + ", |w| format!("{} and {}", &w[..3], &w[3..])),
    ("after", |w| format!("{} following {}", &w[3..], &w[..3])),
    ("around", |w| format!("{}{} surrounding {}", &w[..2], &w[5..], &w[2..5])),
    ("inside", |w| format!("{} entering {}{}", &w[2..5], &w[..2], &w[5..])),
    ("without", |w| format!("{}x{} lacking x", &w[..2], &w[2..])),
    ("in place of", |w| format!("{}x{} with {} instead of x", &w[..2], &w[3..], &w[2..3])),
    ("all but the end", |w| format!("{w}x curtailed")),
    ("all but the start", |w| format!("x{w} beheaded")),
    ("all but both ends", |w| format!("{} and x{}z peeled", &w[..3], &w[3..])),
    ("all but the middle", |w| format!("{}x{} heartless", &w[..3], &w[3..])),
    ("half", |w| format!("{} and half of {}xzx", &w[..3], &w[3..])),
    ("rotation", |w| format!("{}{} cycling", &w[2..], &w[..2])),
    ("first letters", |w| format!("{} initially", each(w, |c| format!("{c}xz ")))),
    ("last letters", |w| format!("{} finally", each(w, |c| format!("zx{c} ")))),
    ("middle", |w| format!("{} and heart of xz{}zx", &w[..4], &w[4..])),
    ("outer letters", |w| format!("{} and {}xzx{} gutted", &w[..4], &w[4..5], &w[5..])),
    ("alternate letters", |w| format!("{} regularly", each(w, |c| format!("{c}x")))),
];

fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

fn each(word: &str, with: fn(char) -> String) -> String {
    word.chars().map(with).collect()
}

/// Each clue, explanation and answer, which have all been replayed.
fn readings(clues: &str, best: usize) -> Vec<[String; 3]> {
    let output = run(&format!("wordclue --explain --best {best}"), clues).ok();
    let fields =
        |line: &str| Vec::from_iter(line.split('\t').map(String::from)).try_into().unwrap();
    let all: Vec<[String; 3]> = output.lines().map(fields).collect();
    all.iter().for_each(|[clue, explanation, answer]| replay::check(clue, explanation, answer));
    all
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_clue_built_from_any_device_comes_back(pairs in subsequence(DEFINED, 2).prop_shuffle()) {
        let mut built = Vec::new();
        for (name, play) in DEVICES {
            let [(first, early), (second, late)] = pairs[..] else { unreachable!() };
            built.push((format!("{first} is {} (6)", play(early)), early, name));
            built.push((format!("{} makes {second} (6)", play(late)), late, name));
        }
        let found = readings(&String::from_iter(built.iter().map(|own| format!("{}\n", own.0))), 1);
        prop_assert_eq!(found.len(), built.len());
        for ([clue, explanation, answer], (_, wanted, name)) in found.iter().zip(built) {
            let is_right = answer.eq_ignore_ascii_case(wanted) && explanation.contains(name);
            prop_assert!(is_right && !explanation.contains("unexplained"), "{clue}: {explanation}, {answer}");
        }
    }
}

#[test]
fn every_reading_spells_its_answer() {
    let found = readings(&String::from_iter(CLUES.iter().map(|own| format!("{}\n", own.0))), 20);
    assert_eq!(found.len(), 20 * CLUES.len());
    for (own, (clue, answer, part)) in found.chunks(20).zip(CLUES).filter(|own| !own.1.1.is_empty())
    {
        let is_it =
            |[_, explanation, own]: &[String; 3]| own == answer && explanation.contains(part);
        assert!(own[..3].iter().any(is_it), "{clue}: {:?}", &own[..3]);
    }
}

#[test]
#[should_panic(expected = "is not teacher")]
fn a_wrong_reading_does_not_replay() {
    replay::check("Tutor is bad heater", r#""Tutor" = anagram ("bad") of HEATER"#, "teacher");
}

#[test]
fn five_answers_follow_the_clue_and_the_confidence_falls() {
    let clue = "One who gives lessons is a terrible cheater (7)";
    let output = run("wordclue --label confidence", clue).ok();
    let lines = Vec::from_iter(output.lines().map(|line| Vec::from_iter(line.split('\t'))));
    let percents = Vec::from_iter(lines.iter().map(|line| line[0].parse::<u32>().unwrap()));
    assert_eq!((lines.len(), &lines[0][1..]), (5, &[clue, "teacher"][..]));
    assert!(percents[0] > 60 && percents.is_sorted_by(|a, b| a >= b), "{output}");
    assert!(percents.iter().sum::<u32>() <= 100, "{output}");

    let nonsense =
        run("wordclue --label confidence --best 1 -o", "Whither the zxq of qxz (9)").ok();
    assert!(nonsense.split('\t').next().unwrap().parse::<u32>().unwrap() < 30, "{nonsense}");
}

#[test]
fn the_length_may_come_in_any_form() {
    let ends = [
        " (4)",
        " [4]",
        " (4 letters)",
        " (o??l)",
        " (o _ _ _)",
        "\t4",
        ",4",
        " (4)\to..l",
        " (4) (*l)",
    ];
    let clues = ends.map(|end| format!("Gemstone found in a shop, always{end}\n")).concat();
    assert_eq!(run("wordclue --best 1 -o", clues).ok(), "opal\n".repeat(ends.len()));
    let phrase = "Dessert made from mice race (3,5)\nDessert made from mice race (8, two words)";
    assert_eq!(run("wordclue --best 1 -o", phrase).ok(), "ice cream\nice cream\n");
}

#[test]
fn a_clue_that_cannot_be_solved_costs_only_its_line() {
    let long = format!("{}(5)", "word ".repeat(31));
    let faults = [
        ("Terrible cheater", "no length"),
        ("Short (0)", "no length"),
        ("Long (26)", "limit of 25"),
        (&long, "30 words"),
        ("? (4)", "no English words"),
        ("Кошка и собака (4)", "no English words"),
    ];
    for (clue, message) in faults {
        let input = format!("{clue}\nGemstone found in a shop, always (4)");
        assert_eq!(run("wordclue --best 1 -o", input).fails(message), "opal\n");
    }
}

#[test]
fn the_hardest_clues_within_the_limits_end() {
    let clues = [
        format!("{}(25)", "a in about ".repeat(10)),
        format!("{}(15)", "Spooner's not one for ".repeat(7)),
    ];
    assert_eq!(run("wordclue --best 1", clues.join("\n")).ok().lines().count(), 2);
}

#[test]
fn answers_come_from_the_dictionary() {
    let clue = "Instructor is a terrible cheater (7)";
    let all = with_words("hectare TEACHER cat кошками", "wordclue -o --best all", clue).ok();
    assert_eq!(all, "TEACHER\nhectare\n");
    let script = format!("wordclue -o --exclude <(echo teacher) -e '{clue}'");
    assert!(!shell(&script).ok().contains("teacher"));
}

#[test]
fn no_offensive_word_is_suggested() {
    let clue = "Excrement is this, scrambled (4)";
    assert!(!run("wordclue -o --best 50 --explain", clue).ok().to_lowercase().contains("shit"));
    let reading =
        with_words("chinking", "wordclue -o --explain", "Crack in good jingling (8)").ok();
    assert!(reading.ends_with("\tchinking\n") && !reading.contains("CHINK "), "{reading}");
    assert!(run("wordclue -o --best all", clue).ok().contains("shit\n"));
}
