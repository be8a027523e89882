//! The built-in lists, wherever a list is taken.

mod common;

use std::collections::HashSet;

use common::{Scratch, run, shell};

fn listed(arguments: &str) -> Vec<String> {
    run(&format!("wordlist {arguments}"), "").ok().lines().map(String::from).collect()
}

#[track_caller]
fn check(arguments: &str, has: &str, lacks: &str) {
    let entries: HashSet<String> = listed(arguments).into_iter().collect();
    has.split(',').for_each(|entry| assert!(entries.contains(entry), "{arguments} lacks {entry}"));
    lacks.split(',').for_each(|entry| assert!(!entries.contains(entry), "{arguments} has {entry}"));
}

#[test]
fn each_list_holds_its_own() {
    check("@american", "color,advertise", "colour,advertize,luv");
    check("@british", "colour,advertise", "color,advertize,luv");
    check(
        "@people",
        "Al Pacino,Sherlock Holmes,Paul McCartney,Sinéad O'Connor",
        "San Diego,Toyota",
    );
    check("@given-names", "Mary,Mohammed", "Smith");
    check("@surnames", "Smith,Garcia", "Mary");
    check("@countries", "France,Trinidad and Tobago", "Toronto,Paris");
    check("@capitals", "Washington,Kuala Lumpur", "Sydney");
    check("@states", "New Mexico", "Ontario");
    check("@state-capitals", "Baton Rouge", "Perth");
    check("@cities", "Sydney,Munich,Mesa,Washington", "France,Oregon");
    check("@places", "France,Salem,Ohio,Nile,Sicily", "Microsoft");
    check("@brands", "Toyota,McDonald's,Kleenex", "France,Hustler Hollywood");
    check("@titles", "Casablanca,The Great Gatsby,Pink Floyd", "Eric Clapton");
    check("@elements", "gold,aluminum,oganesson", "bronze");
    check("@girls-names", "Susan,Leslie", "Robert");
    check("@boys-names", "Robert,Leslie", "Susan");
    check("@songs", "Hey Jude,Strangers in the Night", "Casablanca");
    check("@occupations", "plumber,flight attendant", "unemployed");
    check("@phrases", "break the ice,spilled the beans,lost my temper,vis-a-vis", "Fort Lee");
    check("@all", "Lou Rawls,Cheerios", "Debbie Does Dallas,Jenna Haze");
    check("@offensive", "pain in the ass,white trash", "magna cum laude,sperm whale,ho-hum");
    check("@phrases", "kick the bucket,mother-in-law,T-shirt", "cat");
    check(
        "@all",
        "cat,Nile,Al Pacino,ice cream,Breaking Bad",
        "Pornhub,OnlyFans,Paul Newman Filmography",
    );
    check("@offensive", "shit,shits,bullshitting", "class,assess,assessed,cocktail,spiced,pudding");
    check(
        "@offensive",
        "rape,raped,rapists,whoring,farted,porn,masturbation",
        "Lesbos,lesbos,dix,eight ball,grape,therapist",
    );
}

#[test]
fn the_table_of_lists_is_true_and_every_list_reads_back() {
    let (rows, all) = (listed("--lists"), HashSet::<String>::from_iter(listed("@all")));
    assert_eq!(rows.len(), 27);
    for row in rows {
        let [name, size, about, sources] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let entries = listed(name);
        assert!(!about.is_empty() && !sources.is_empty());
        assert_eq!(HashSet::<&String>::from_iter(&entries).len(), entries.len(), "{name} repeats");
        assert_eq!(entries.len().to_string(), size);
        assert_eq!(entries.iter().all(|entry| all.contains(entry)), name != "@offensive", "{name}");
        shell(&format!("wordlist {name} > list; wordlist list | cmp - list")).ok();
    }
}

#[test]
fn the_best_known_come_first() {
    for (list, known, obscure) in [
        ("@countries", "China", "Tuvalu"),
        ("@places", "Europe", "Tuvalu"),
        ("@all", "London", "levanter"),
    ] {
        let entries = listed(list);
        let place = |name| entries.iter().position(|entry| entry == name).unwrap();
        assert!(10 * place(known) < place(obscure), "{list}");
    }
}

#[test]
fn a_name_is_as_likely_as_it_is_famous() {
    for line in ["wordlist @brands --best 8", "wordlist -d @brands --best 8"] {
        let best = run(line, "").ok();
        assert!(best.starts_with("Google\n") && !best.contains("ONLY"), "{best}");
    }
    assert_eq!(run("wordfilter -d @brands --best 1", "ONLY\nNissan\n").ok(), "Nissan\n");
    assert_eq!(run("wordfilter -d @all --best 1", "Nissan\nonly\n").ok(), "only\n");
    assert!(!listed("@titles --best 30").contains(&"Yes".to_owned()));
}

#[test]
fn under_a_kind_a_word_is_as_likely_as_that_sense() {
    check("--kind bird --best 12", "chicken,owl", "pen,poll,long-legs");
    check("--kind actor#1 --best 12", "actress", "Ball,Black");
    assert_eq!(run("wordfilter --kind bird --best 1", "pen\nowl\n").ok(), "owl\n");
    assert_eq!(run("wordfilter --best 1", "pen\nowl\n").ok(), "pen\n");
}

#[test]
fn facts_link_names() {
    for (kind, name, results) in [
        ("capital", "Georgia", "Tbilisi,Atlanta"),
        ("capital", "USA", "Washington"),
        ("region", "st louis", "Missouri,Senegal,Reunion"),
        ("region", "Saint Louis", "Missouri,Senegal,Reunion"),
        ("region", "Toronto", "Ontario,Canada"),
        ("region", "Peru", "South America"),
        ("borders", "Florida", "Alabama,Georgia"),
        ("borders", "United States", "Canada,Mexico"),
        ("borders", "Hawaii", ""),
        ("abbreviations", "1999", "MCMXCIX"),
        ("abbreviations", "fifty-one", "LI"),
        ("expansions", "Fe", "iron"),
        ("expansions -d @states", "co", "Colorado"),
    ] {
        let found = run(&format!("wordfilter -o --find {kind}"), name).ok();
        assert_eq!(Vec::from_iter(found.lines()).join(","), results, "{kind} {name}");
    }
    for (list, kind) in
        [("states", "capital"), ("countries", "capital"), ("elements", "abbreviations")]
    {
        let answered =
            shell(&format!("wordlist @{list} | wordfilter --find {kind} | cut -f 1 | uniq"));
        assert_eq!(Vec::from_iter(answered.ok().lines()), listed(&format!("@{list}")));
    }
}

#[test]
fn a_level_cuts_the_lists_that_have_levels() {
    assert_eq!(listed("@words --level 20"), listed("--level 20"));
    assert_eq!(listed("@states --level 10").len(), 50);
    check("@all --level 20", "cat,Al Pacino", "levanter");
    let words = "colour\ncolor\nlevanter\nOhio\n";
    assert_eq!(run("wordfilter -d @british -d @states --level 35", words).ok(), "colour\nOhio\n");
    assert_eq!(
        shell("WORDPIPE_DICT=@british wordfilter --level 35 -e color -e colour").ok(),
        "colour\n"
    );
    Scratch::new()
        .file("own", "cat\n")
        .run("wordfilter -d @words -d own --level 35", "")
        .fails("--level");
}

#[test]
fn the_dictionary_of_all_lists_has_each_entry_once_at_any_level() {
    for list in ["@all --level 10", "@all --level 55", "@all"] {
        let matched = run(&format!("wordmatch --list * -d {list}"), "");
        assert!(matched.ok().lines().eq(listed(list)), "{list}");
    }
}

#[test]
fn every_program_takes_them_beside_files() {
    let scratch = Scratch::new().file("own", "qxz\n");
    for (line, word, result) in [
        ("anagroup -s -o -d @people -d own", "old west action", "Clint Eastwood"),
        ("wordedit --change 4 -o -d @countries", "Iran", "Iraq"),
        ("qwshift -o -d @words", "escort", "waxier"),
        ("phonefilter --find homophones -o -d @countries", "chilly", "Chile"),
        ("wordfilter --exclude @states --length 4", "Ohio\nPeru", "Peru"),
        ("wordlist - -d @states", "Ohio\nPeru", "Ohio"),
    ] {
        assert_eq!(scratch.run(line, word).ok().trim_end(), result, "{line}");
    }
}

#[test]
fn a_file_wins_and_an_unknown_name_gets_the_nearest() {
    assert_eq!(Scratch::new().file("@people", "tac\n").run("wordlist @people", "").ok(), "tac\n");
    for line in ["wordlist @contries", "anagroup -j -d @contries", "wordfilter --exclude @contries"]
    {
        run(line, "").fails("did you mean @countries");
    }
}

#[test]
fn completions_offer_them_and_still_offer_files() {
    for (shell, text) in
        [("bash", "@state-capitals"), ("zsh", "@offensive; _files}"), ("fish", "-F -a \"@words")]
    {
        assert!(run(&format!("wordedit --completions {shell}"), "").ok().contains(text), "{shell}");
    }
}
