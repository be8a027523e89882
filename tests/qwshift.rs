mod common;

use std::{collections::HashMap, fs};

use common::{Scratch, repository, run, shell, with_words};

#[test]
fn keystrokes_are_not_folded() {
    assert_eq!(
        run("qwshift -a -o --shift right", "SAD\nLad 1;2\nhi]\\\ncafé").ok(),
        "DSF\n:sf 2'3\n"
    );
    assert_eq!(with_words("sf Ton t-on", "qwshift --shift right", "lad\nRIB").ok(), "RIB\tTon\n");
    assert_eq!(run("qwshift -a -o --layout de --shift left", "o\u{308}ä").ok(), "lö\n");
}

#[test]
fn each_hand_and_the_split() {
    let typed = |flags: &str| run(&format!("qwshift -a -o {flags}"), "dy").ok();
    assert_eq!(typed("--shift all"), "st\nfu\ne6\nch\nr7\nxg\n");
    assert_eq!(typed("--shift left --hand left"), "sy\n");
    assert_eq!(typed("--shift left --hand left --left-keys y"), "st\n");
    assert_eq!(typed("--shift left --hand right --right-keys D"), "st\n");
    let each = "left=home,right=up\td6\nleft=up,right=home\tey\nleft=up,right=up\te6\n";
    assert_eq!(typed("--shift up --hand each --show-shift"), each);
    run("qwshift --left-keys é", "").fails("no key 'é'");
    run("qwshift --left-keys y --right-keys Y", "").fails("both name");
}

#[test]
fn a_result_comes_once_unless_its_offsets_are_shown() {
    assert_eq!(with_words("ft", "qwshift --hand each --shift right", "dr").ok(), "dr\tft\n");
    assert_eq!(
        with_words("ft", "qwshift --hand each --shift right --show-shift", "dr")
            .ok()
            .lines()
            .count(),
        2
    );
}

#[test]
fn pairs_come_once_longest_first() {
    let words = "ton\nrib\nwaxier\nsin\ndom\nescort\nrib\n";
    assert_eq!(run("qwshift --pairs", words).ok(), "escort\twaxier\ndom\tsin\nrib\tton\n");
    assert_eq!(
        run("qwshift --pairs --shift left", words).ok(),
        "escort\twaxier\ndom\tsin\nton\trib\n"
    );
    assert_eq!(run("qwshift --self -o", words).ok(), "rib\nton\nescort\ndom\nsin\nwaxier\nton\n");
}

#[test]
fn the_sieve_for_long_inputs_loses_nothing() {
    let scratch = Scratch::new();
    scratch
        .shell("wordlist --level 35 --length 4-5 | tr a-m A-M > words; split -l 900 words part")
        .ok();
    for flags in ["--hand each", "--layout de --shift all", "--to dvorak"] {
        let whole = scratch.shell(&format!("qwshift {flags} words")).ok();
        assert!(!whole.is_empty());
        assert_eq!(
            scratch.shell(&format!("for part in part*; do qwshift {flags} $part; done")).ok(),
            whole
        );
    }
}

#[test]
fn each_layout_is_listed_once() {
    assert_eq!(Scratch::new().shell("qwshift --layouts | cut -f1 | sort | uniq -d").ok(), "");
    assert_eq!(run("qwshift --layouts", "").ok().matches("mt(alt-gb)\t").count(), 1);
}

/// Tries every character that stands on one key only, on every layout.
#[test]
fn a_shift_and_its_opposite_cancel() {
    let table = fs::read_to_string(repository().join("src/data/layouts.tsv")).unwrap();
    assert_eq!(run("qwshift --layouts", "").ok().lines().count(), table.lines().count());
    let opposites = [("left", "right"), ("up", "down"), ("up-right", "down-left")];
    let (scratch, mut checked) = (Scratch::new(), 0);
    for line in table.lines() {
        let [name, _, plain, shifted] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let all = [plain, shifted].concat();
        let is_distinct = |key: &str| {
            // A key that types two letters is tested by itself.
            let is_ligature = key.chars().count() > 1 || ("\u{fef5}"..="\u{fefc}").contains(&key);
            all.matches(key).count() == 1 && !key.trim().is_empty() && !is_ligature
        };
        let keys: Vec<String> =
            all.chars().map(String::from).filter(|key| is_distinct(key)).collect();
        let input: String = keys.iter().map(|key| format!("1\t{key}\n")).collect();
        let output = scratch
            .run(&format!("qwshift -a -f 2 --show-shift --shift all --layout {name}"), input)
            .ok();
        let fields = output.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let moves: HashMap<(&str, &str), &str> =
            fields.map(|line| ((line[0], line[2]), line[3])).collect();
        for (&(there, key), &moved) in moves.iter().filter(|(_, moved)| is_distinct(moved)) {
            let (a, b) = opposites.iter().find(|(a, b)| there == *a || there == *b).unwrap();
            assert_eq!(
                moves.get(&(if there == *a { *b } else { *a }, moved)),
                Some(&key),
                "{name} {there}"
            );
            checked += 1;
        }
    }
    assert!(checked > 200_000, "{checked}");
}

#[test]
fn layouts_by_name() {
    assert_eq!(run("qwshift -a -o --to ru", "Ghbdtn").ok(), "Привет\n");
    assert_eq!(run("qwshift -a -o --layout Dvorak --to us(colemak_dh)", "aoeui").ok(), "arstg\n");
    assert_eq!(run("qwshift -a --to de", "=").ok(), "", "a dead key has no character");
    run("qwshift --layout colemak_hd", "").fails("us(colemak_dh)");
    run("qwshift --layout fr(latin9)", "").fails("no layout");
}

#[test]
fn layouts_from_files() {
    let down = |board: &str, word: &str| {
        Scratch::new().file("board", board).run("qwshift -a -o --shift down --layout board", word)
    };
    for board in [
        "a b c\nd e f\ng h i\n",
        "\u{feff}A B C\r\n\r\n D E F\r\n  G H I",
        "abc\ndef\nghi",
        "My layout\n\na b c\nd e f\ng h i\n",
        "# my board\na\tb\tc\t\nd\te\tf\t\ng\th\ti\t\n",
        "Three small rows,,\n\"a\",\"b\",\"c\"\n,,\nd,e,f\ng,h,i\n",
    ] {
        assert_eq!(down(board, "Bed").ok(), "Ehg\n", "{board:?}");
    }
    assert_eq!(down("` 1 2\nq w\na s\nz x", "1@").ok(), "qW\n");
    assert_eq!(down("1+ 2\nq w\na s\nz x", "+2").ok(), "Qw\n");
    down("a b\nc d\ne a\n", "").fails("board: line 3: the key 'a' is repeated");
    down("a b\nc d\n", "").fails("line 2: a layout has three or four rows of keys, not 2");
    down("a\nb\nc\nd\ne\n", "").fails("line 5");
}

#[test]
fn fix_keeps_spacing_and_leaves_good_lines_alone() {
    let text = "\tYjr  wiovl ntpem gpc/ \n\n \nThe quick brown fox, café 2024.\nrib\n1986\n";
    assert_eq!(
        run("qwshift --fix", text).ok(),
        text.replace("Yjr  wiovl ntpem gpc/", "The  quick brown fox.")
    );
}

#[test]
fn fix_leaves_chat_and_commands_alone() {
    let text = "where r u\nbtw\nimo\nc u l8r\nok thx\ncd ..\nls -la\nrm -rf \"$tmp\"\nfi\nesac\n";
    assert_eq!(run("qwshift --fix", text).ok(), text);
}

#[test]
fn fix_finds_the_hand_and_the_word_where_it_slipped() {
    for (typed, meant) in [
        ("O wo;; ca;; upi om tje ,prmomg", "I will call you in the morning"),
        ("lol ok drr upi yjrtr", "lol ok see you there"),
        ("yjr ,rryomh od pm Monday after all", "the meeting is on Monday after all"),
    ] {
        assert_eq!(run("qwshift --fix", typed).ok().trim_end(), meant);
    }
    let one_hand = "O wo;; ca;; upi om tje ,prmomg\n";
    assert_eq!(run("qwshift --fix --hand both", one_hand).ok(), one_hand);
}

#[test]
fn fix_honours_hands_and_layouts() {
    let line = "They thought that you might get the night train ticket.";
    for flags in
        ["--hand left --shift right", "--hand right --shift left", "--layout colemak --shift right"]
    {
        assert_eq!(
            shell(&format!("qwshift -a -o {flags} -e '{line}' | qwshift --fix {flags}"))
                .ok()
                .trim_end(),
            line
        );
    }
    assert_eq!(
        with_words("привет мир", "qwshift --fix --to ru", "Ghbdtn? vbh!\nмир").ok(),
        "Привет, мир!\nмир\n"
    );
}

#[test]
fn a_layout_s_title_may_be_one_word() {
    let rows = "',.pyfgcrl\naoeuidhtns\n;qjkxbmwvz\n";
    for top in ["Dvorak\n", "dvorak\n", "DVORAK\n1234567890\n", "Дворак\n", "1234567890\n"] {
        let scratch = common::Scratch::new().file("l", top.to_owned() + rows);
        assert_eq!(scratch.run("qwshift -o --to ./l", "soap").ok(), "oral\n", "{top}");
    }
}
