mod common;

use common::{Scratch, run, seeded, with_words};
use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

type Cell = (usize, usize);

/// What is left of `word` after a tile.
fn after<'a>(tile: &str, word: &'a str, is_straight: bool) -> Option<&'a str> {
    match tile {
        "?" => word.strip_prefix(|_| true),
        "q" if !is_straight => word.strip_prefix("qu"),
        _ => word.strip_prefix(tile.trim_matches(['[', ']'])),
    }
}

fn is_legal(path: &[Cell], is_straight: bool) -> bool {
    let step =
        |pair: &[Cell]| (pair[1].0 as i32 - pair[0].0 as i32, pair[1].1 as i32 - pair[0].1 as i32);
    let steps = Vec::from_iter(path.windows(2).map(step));
    (0..path.len()).all(|at| !path[..at].contains(&path[at]))
        && steps
            .iter()
            .all(|own| own.0.abs().max(own.1.abs()) == 1 && (!is_straight || *own == steps[0]))
}

/// Tries every cell for each tile of the word.
fn can_trace(board: &[Vec<&str>], word: &str, path: &[Cell], is_straight: bool) -> bool {
    let mut cells =
        (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    word.is_empty()
        || cells.any(|cell| {
            let path = [path, &[cell]].concat();
            let rest = after(board[cell.0][cell.1], word, is_straight);
            rest.is_some_and(|rest| {
                is_legal(&path, is_straight) && can_trace(board, rest, &path, is_straight)
            })
        })
}

fn boards() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let tiles = &["a", "a", "b", "b", "я", "u", "q", "[q]", "[ab]", "?", "#"][..];
    (2..5usize).prop_flat_map(move |width| vec(vec(select(tiles), width), 2..5))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn words_paths_and_scores_equal_brute_force(
        board in boards(),
        words in btree_set("(a|b|я|u|q|qu){1,7}", 1..60),
        is_straight: bool,
        shortest in 1..5usize,
    ) {
        let length = |word: &str| word.chars().count();
        let is_found = |word: &&String| length(word) >= shortest && can_trace(&board, word, &[], is_straight);
        let expected = Vec::from_iter(words.iter().filter(is_found));
        let scratch = Scratch::new().file("d", String::from_iter(words.iter().map(|word| format!("{word}\n"))));
        let text = Vec::from_iter(board.iter().map(|row| row.concat())).join("/");
        let line = format!("wordgrid -d d --plain --length {shortest}- {}", if is_straight { "--straight" } else { "" });

        let output = scratch.run(&format!("{line} --path"), &text).ok();
        let found = Vec::from_iter(output.lines().map(|line| Vec::from_iter(line.split('\t'))));
        prop_assert_eq!(&Vec::from_iter(found.iter().map(|fields| fields[1])), &expected);
        for fields in found {
            let number = |text: &str| text.parse::<usize>().unwrap() - 1;
            let cells = fields[2].split(' ').map(|cell| cell.split_once(',').unwrap());
            let path = Vec::from_iter(cells.map(|(row, column)| (number(row), number(column))));
            let rest = path.iter().try_fold(fields[1], |rest, cell| after(board[cell.0][cell.1], rest, is_straight));
            prop_assert!(rest == Some("") && is_legal(&path, is_straight), "{:?}", fields);
        }
        let points = |word: &&String| match length(word) { ..3 => 0, 3 | 4 => 1, 5 => 2, 6 => 3, 7 => 5, _ => 11 };
        let score: usize = expected.iter().map(points).sum();
        prop_assert_eq!(scratch.run(&format!("{line} --score -o"), &text).ok(), format!("{score}\n"));
    }
}

#[test]
fn a_board_may_be_written_in_several_ways() {
    let boards = "abcdefghijklmnop\nABCD efgh  ijkl mnop\nabcd/efgh/ijkl/mnop/\nabcd efgh / ijkl mnop\n\
        a b c d / e f g h / i j k l / m n o p\na b c d e f g h i j k l m n o p\nname\tábcd/efgh/ijkl/mnop\n";
    let found = with_words("knife", "wordgrid -o --path", boards);
    assert_eq!(found.ok(), "knife 3,3 4,2 3,1 2,2 2,1\n".repeat(7));
    assert_eq!(with_words("tin", "wordgrid -o", &('a'..='y').collect::<String>()).ok(), "");
    assert_eq!(with_words("tony", "wordgrid -o", "a".repeat(18).as_str()).warns("is one row"), "");
    assert_eq!(with_words("cat", "wordgrid -o -f 1,2", "ca\txt").ok(), "cat\n");
}

#[test]
fn pasted_boards_end_at_an_empty_line_or_with_their_file() {
    let scratch = Scratch::new()
        .file("d", "quit\ncat\n")
        .file("one", "\r\nQu I\r\nT\tX\r\n \r\n\r\nca\r\nxt");
    let found = scratch.run("wordgrid --block -d d one one", "");
    assert_eq!(found.ok(), "[Qu]I/TX\tquit\nca/xt\tcat\n".repeat(2));
    let found = scratch.run("wordgrid --block -d d", "cat\n\nabc\nde\n");
    assert_eq!(found.fails("line 3: the board is ragged: row 2"), "cat\tcat\n");
}

#[test]
fn a_word_counts_once_and_only_if_the_dictionary_keeps_it() {
    let scratch = Scratch::new().file("d", "Cat\ncat\nact\n").file("not", "act\n");
    assert_eq!(scratch.run("wordgrid -o -d d -e ca/tt", "").ok(), "Cat\nact\n");
    assert_eq!(scratch.run("wordgrid -o -d d --score -e ca/tt", "").ok(), "2\n");
    assert_eq!(scratch.run("wordgrid -o -d d --score --exclude not -e ca/tt", "").ok(), "1\n");
}

#[test]
fn the_best_have_most_points_and_then_are_commonest() {
    let found = with_words("tae eat taste tea", "wordgrid -o --best 3", "tas/etx");
    assert_eq!(found.ok(), "taste\neat\ntea\n");
}

#[test]
fn a_large_word_search_is_answered_and_a_larger_refused() {
    let board = |side: usize| {
        format!("{}/", "x".repeat(side)).repeat(side - 1) + &"x".repeat(side - 3) + "tac"
    };
    let found = with_words("cat", "wordgrid -o --straight --path", &board(100));
    assert_eq!(found.ok(), "cat 100,100 100,99 100,98\n");
    run("wordgrid", board(257)).fails("the limit is 65536 cells");
    run("wordgrid --block", "abc\n".repeat(500_000)).fails("the limit is");
}

#[test]
fn a_search_that_is_cut_short_says_so_and_gives_no_score() {
    let (long, row) = ("a".repeat(1001), "a".repeat(1001) + "/\naaa");
    let found = with_words(&format!("aaa {long}"), "wordgrid -o --score", &row);
    assert_eq!(found.fails("cut short"), "?\n1\n");
}

#[test]
fn mistakes_are_named() {
    for (board, cause) in [
        ("abc/de/fgh", "row 2 is 2 wide, but row 1 is 3"),
        ("ab/[c", "a [ has no ]"),
        ("a!b/c!d", "'!' is no letter"),
        ("a[]/cd", "no letter"),
        ("//", "no cells"),
    ] {
        run("wordgrid", board).fails(cause);
    }
}
