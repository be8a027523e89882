//! `wordmeans`. Its order is a guess, so these ask only what no fair guess could get wrong.

mod common;

use common::{Outcome, Scratch, finish, run, shell};

fn means(flags: &str, clue: &str, input: &str) -> Outcome {
    let scratch = Scratch::new();
    finish(scratch.command("wordmeans").args(flags.split_whitespace()).arg(clue), input.as_bytes())
}

fn answers(flags: &str, clue: &str) -> Vec<String> {
    means(&format!("--solve -o {flags} -e"), clue, "").ok().lines().map(String::from).collect()
}

#[test]
fn the_closest_record_comes_first_and_whole() {
    let records = "1\tspoon\n2\tschooner\n3\tsparrow\n";
    assert_eq!(means("--best 1", "sailing ship", records).ok(), "2\tschooner\n");
    assert_eq!(
        means("--best 1 -f 1", "bird", "sparrow\tspoon\nspoon\tsparrow").ok(),
        "sparrow\tspoon\n"
    );
    assert_eq!(means("--best 1", "sailing ship", "SPOON\nSCHOONER").ok(), "SCHOONER\n");
}

#[test]
fn all_records_come_and_twenty_of_a_list() {
    let words = run("wordlist --level 10 --length 4", "").ok();
    let all = means("--best all", "purple", &words).ok();
    assert_eq!(all.lines().count(), words.lines().count());
    assert_eq!(means("", "purple", &words).ok(), all);
    assert_eq!(means("--list", "purple", "").ok().lines().count(), 20);
}

#[test]
fn a_list_is_ordered_as_its_records_are() {
    let script = "wordlist --level 20 > list
        diff <(wordmeans --label closeness --best 200 'wild animal' list) \\
             <(wordmeans --label closeness --best 200 'wild animal' --list -d list)";
    assert_eq!(shell(script).ok(), "");
}

#[test]
fn a_record_that_wordnet_lacks_is_placed_by_its_words_and_one_without_english_comes_last() {
    let found = means("--label closeness", "pet", "кот\nrusty iron gate\nmy little kitten").ok();
    let (labels, records): (Vec<&str>, Vec<&str>) =
        found.lines().map(|line| line.split_once('\t').unwrap()).unzip();
    assert_eq!(records, ["my little kitten", "rusty iron gate", "кот"]);
    assert!(labels[0].parse::<u8>().unwrap() <= 100 && labels[2] == "?", "{found}");
}

#[test]
fn a_clue_is_not_answered_by_its_own_words_or_their_forms() {
    let records = "dog\nDogs\nyounger\nyoung dogs\npuppies";
    assert_eq!(means("--best 1", "young dogs", records).ok(), "puppies\n");
    assert_eq!(means("", "geese", "goose\nducks").ok(), "ducks\ngoose\n");
}

#[test]
fn an_answer_agrees_with_its_clue() {
    for (clue, forms, right) in [
        ("young dogs", "puppy\npuppies", "puppies"),
        ("young dog", "puppies\npuppy", "puppy"),
        ("tools for cutting wood", "chisel\nchisels", "chisels"),
        ("gave up", "surrender\nsurrendering\nsurrendered", "surrendered"),
        ("speaks softly", "whisper\nwhispered\nwhispers", "whispers"),
    ] {
        assert_eq!(means("--best 1", clue, forms).ok().trim_end(), right, "{clue}");
    }
}

#[test]
fn an_idiom_means_what_it_means() {
    assert_eq!(means("--best 1", "hit the hay", "straw\nsleep\npunch").ok(), "sleep\n");
}

#[test]
fn closing_brackets_give_lengths_and_letters() {
    assert!(answers("", "Striped African animal (5)").contains(&"zebra".to_owned()));
    for brackets in ["(3,5)", "(3-5)", "(3, 5)", "(i??,c????)", "(8) (I..C....)"] {
        assert_eq!(answers("--best 1", &format!("Frozen dessert {brackets}")), ["ice cream"]);
    }
    let fitting = answers("--best all", "Large feline (t?g??)");
    assert_eq!(fitting[0], "tiger");
    let is_fit = |answer: &String| {
        matches!(answer.to_lowercase().replace([' ', '\''], "").as_bytes(), [b't', _, b'g', _, _])
    };
    assert!(fitting.iter().all(is_fit), "{fitting:?}");
    assert_eq!(answers("", "Large feline (4) (t?g??)"), [""; 0]);
    assert_eq!(means("", "large feline (4)", "tiger\nlion").ok(), "lion\n");
}

#[test]
fn other_brackets_are_part_of_the_clue() {
    for clue in ["Doctor (abbr.)", "Novel (1984)", "Bank (of a river)"] {
        let lengths = Vec::from_iter(answers("", clue).iter().map(String::len));
        assert!(
            lengths.len() == 20 && lengths.iter().any(|&length| length != lengths[0]),
            "{clue}"
        );
    }
}

#[test]
fn answers_include_names_and_come_in_one_spelling() {
    let found = answers("", "capital of France");
    assert!(found[0] == "Paris" && !found.contains(&"paris".to_owned()), "{found:?}");
}

#[test]
fn the_dictionary_limits_answers_and_records() {
    let scratch = Scratch::new().file("list", "tiger\nspoon\n").file("clues", "big cat\n");
    assert_eq!(scratch.run("wordmeans -s -o clues -d list", "").ok(), "tiger\nspoon\n");
    assert_eq!(scratch.run("wordmeans -s -o clues -d list --exclude list", "").ok(), "");
    assert_eq!(scratch.run("wordmeans cat -d list", "lion\ntiger").ok(), "tiger\n");
    assert_eq!(scratch.run("wordmeans cat --exclude list", "lion\ntiger").ok(), "lion\n");
}

#[test]
fn a_clue_with_no_known_word_is_refused_and_costs_no_other_its_answers() {
    for clue in ["?!", "xqzzk", "кот", ""] {
        assert_eq!(means("--list", clue, "").fails("no word that is known"), "");
    }
    let found =
        run("wordmeans --solve --best 1", "xqzzk (4)\nLarge feline (t?g??)").fails("'xqzzk'");
    assert_eq!(found, "Large feline (t?g??)\ttiger\n");
    means("--list", &"cat ".repeat(501), "").fails("2,000 bytes");
}

#[test]
fn apt_pairs_come_first() {
    let pairs = "lemon\tmelon\nstale\tleast\nxqz\tzqx\nenraged\tangered\n";
    let ordered = "enraged\tangered\nlemon\tmelon\nstale\tleast\nxqz\tzqx\n";
    assert_eq!(run("wordmeans --between", pairs).ok(), ordered);
    run("wordmeans --between", "lemon").fails("--between needs two words");
}

#[test]
fn definitions_are_whole_and_the_commonest_comes_first() {
    let slope = "sloping land (especially the slope beside a body of water)";
    assert_eq!(run("wordmeans --define --best 1", "banks").ok(), format!("banks\tnoun\t{slope}\n"));
    let senses = run("wordmeans --define", "bank\nxqzzk").ok();
    assert_eq!(senses.lines().count(), 18);
    assert!(senses.contains("accepts deposits and channels the money into lending activities\n"));
    let ran = run("wordmeans --define -o --best 1", "ran").ok();
    assert_eq!(
        ran,
        "verb move fast by using one's feet, with one foot off the ground at any given time\n"
    );
}

#[test]
fn a_clue_with_a_length_is_solved_as_it_is_listed() {
    for clue in ["A place where books are kept (7)", "Large feline (5)", "Frozen dessert (3,5)"] {
        let listed = means("--label closeness --best 40 --list", clue, "").ok();
        let solved = means("--label closeness --best 40 --solve -o -e", clue, "").ok();
        assert_eq!((solved.lines().count(), &solved), (40, &listed), "{clue}");
    }
}

#[test]
fn a_length_may_be_typed_in_many_ways() {
    let plain = answers("--best 5", "Large feline (5)");
    for length in [
        "(5).",
        "(5 letters)",
        "(five letters)",
        "[5]",
        "\t5",
        "\t(5)",
        "\t5 letters",
        ",5",
        ";\"5\"",
        "\t\"(5)\"",
    ] {
        assert_eq!(answers("--best 5", &format!("Large feline {length}")), plain, "{length}");
    }
    for letters in ["(T _ G _ _)", "(t*g*r)", "(5) (*ger)", "\t5\tt?g??", "(5)\tT_G__"] {
        assert_eq!(answers("--best 1", &format!("Large feline {letters}")), ["tiger"], "{letters}");
    }
    assert_eq!(answers("--best 1", "Frozen dessert (8, two words)"), ["ice cream"]);
    assert_eq!(answers("", "Irish singer (6,1'6)"), answers("", "Irish singer (6,7)"));
    assert!(answers("", "fake pill (p*)").iter().all(|answer| answer.starts_with(['p', 'P'])));
    // A number in front is no length, and a question is no pattern.
    assert_eq!(answers("--best 1", "12\tLarge feline? (t?g??)"), ["tiger"]);
    assert!(answers("", "Feline?").iter().any(|answer| answer == "lion"));
}

#[test]
fn what_is_known_for_sure_counts() {
    for (clue, answer, among) in [
        ("___ Vegas (3)", "las", 1),
        ("___-turvy (5)", "topsy", 1),
        ("Bite the ___ (6)", "bullet", 1),
        ("Gunslinger Wyatt (4)", "earp", 3),
        ("Street: Abbr. (2)", "st", 3),
        ("study of birds", "ornithology", 5),
        ("what bears do in winter", "hibernate", 10),
        ("not generous", "stingy", 10),
        ("a colour", "red", 10),
        ("famous actress", "meryl streep", 20),
    ] {
        let found = answers(&format!("--best {among}"), clue);
        assert!(found.iter().any(|own| own.to_lowercase() == answer), "{clue}: {found:?}");
    }
    assert!(!answers("--best 10", "not generous").contains(&"lavish".to_owned()));
    assert!(!answers("--best 10", "Carnation").contains(&"car".to_owned()));
}

#[test]
fn a_cut_dictionary_answers_as_a_file_of_it_does() {
    let script = "wordlist @all --level 20 | sed -n '1~9p' > some; wordlist --level 20 > words
        diff <(wordmeans --list -d @words --level 20 --label closeness --exclude some 'wild animal') \\
             <(wordmeans --list -d words --label closeness --exclude some 'wild animal')";
    assert_eq!(shell(script).ok(), "");
}

#[test]
fn with_a_clue_each_answer_gets_the_definition_that_suits_it() {
    let slope = "bank\tnoun\tsloping land (especially the slope beside a body of water)\n";
    assert_eq!(means("--define", "land beside a river", "bank").ok(), slope);
    assert!(means("--define", "it lends money", "bank").ok().contains("lending"));
    let listed = means("--list --define --best 1", "Large feline (t?g??)", "").ok();
    assert!(listed.starts_with("tiger\tnoun\tlarge feline"), "{listed}");
    let solved = means("--solve --define --best 1 -e", "Large feline (t?g??)", "").ok();
    assert_eq!(solved, format!("Large feline (t?g??)\t{listed}"));
}

#[test]
fn the_descriptions_are_sound_and_never_printed() {
    let (mut words, mut texts) = (String::new(), String::new());
    for file in
        std::fs::read_dir(common::repository().join("src/data/written/descriptions")).unwrap()
    {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines().skip(1) {
            let [word, "n" | "v" | "a", text] = Vec::from_iter(line.split('\t'))[..] else {
                panic!("{line}")
            };
            words += &format!("{word}\n");
            texts += &format!("{text}\n");
        }
    }
    assert!(words.lines().count() > 8000);
    assert_eq!(run("wordfilter -d @offensive", &words).ok(), "");
    let (own, defined) = (
        texts.lines().nth(words.lines().position(|own| own == "umbrella").unwrap()),
        run("wordmeans --define", "umbrella").ok(),
    );
    assert!(!defined.is_empty() && !defined.contains(own.unwrap()));
}
