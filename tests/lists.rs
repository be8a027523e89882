//! Word lists in each format that they are published in.

mod common;

use common::{Outcome, Scratch, run, seeded};
use proptest::{collection::vec, prelude::*, sample::select};

fn list(content: impl AsRef<[u8]>) -> Outcome {
    list_with("", content)
}

fn list_with(flags: &str, content: impl AsRef<[u8]>) -> Outcome {
    Scratch::new().file("list", content).run(&format!("wordlist {flags} list"), "")
}

fn scored(content: &str) -> Outcome {
    list_with("--label score", content)
}

#[test]
fn every_form_of_a_list_gives_the_same_words() {
    for form in [
        "wean\nice cream\nanew\n",
        "\u{feff}  wean \r\n\r\n\u{a0}ice cream\u{a0}\r\n\u{feff}anew",
        "wean\rice cream\ranew\r",
        "# a comment\nwean\n#more\nice cream\nanew\n",
        "\"wean\"\n\"ice cream\"\n\"\"\n\"anew\"\n",
        "wean,\n,\nice cream,\nanew,\n",
        "wean;;\n;;\nice cream;;\nanew;;\n",
        "wean\t\nice cream\t\n\t\nanew\t\n",
        "My favourite words\n\nwean,5\nice cream,6\nanew,4\n",
        "Desserts and such\n=================\nwean\nice cream\nanew\n",
        "Copyright 2020 The Club\nAll rights reserved.\n\nTERMS\n\nYou may copy this file as you like.\n---\nwean\nice cream\nanew\n",
        "wean 120\nice cream 7\nanew 300\n",
        "word count\nwean 120\nice cream 7\nanew 300\n",
        "wean;50\nice cream;40\nanew;25\n",
        "wean;50;a note\nice cream;40\nanew;25\n",
        "Word,Count\nwean,120\nice cream,7\nanew,300\n",
        "word,def\nwean,stop\nice cream,dessert\nanew,again\n",
        "[[[\"wean\"], [\"ice cream\"], [\"anew\"]]]",
        "dictionary=main:en,locale=en\n word=wean, f=120\n word=ice cream, f=7\n word=anew, f=30\n",
        "```csv\nwean,120\nice cream,7\nanew,300\n```\n",
        "Club frequencies 2020,\n,\n\"word\",\"n\"\n\"wean\",\"1,200\"\n\"ice cream\",\"7\"\n,\n\"anew\",\"300\"\n",
        "sep=;\nword;share\nwean;0,5\nice cream;1e-3\nanew;-2\n",
        "word\tdefinition\nwean\tto withhold milk\nice cream\ta dessert, cold\nanew\tafresh\n",
        "Tournament list 3\n\nwean\tto withhold milk\nice cream\ta dessert\nanew\tonce more\n",
        "word,note\nwean,\"to take off,\n\nas \"\"milk\"\" is\"\nice cream,\"cold\"\nanew,\"once\r\nmore\"\n",
        "word,note\nwean,\"a stray quote\nice cream,cold\nanew,again\n",
        "definition\tword\nto withhold milk\twean\na dessert\tice cream\nonce more\tanew\n",
        "Clue,Answer\n\"Stop, as milk\",wean\nDessert,ice cream\nOnce more,anew\n",
        "word,rank\nwean,1\nice cream,2\nanew,3\n",
        "| word | note |\n|:--|--:|\n| wean | stop |\n| ice cream | cold |\n| anew | again |\n",
        "wean\\V\nice cream\\h\nanew\\v\n",
        "wean×V\rice cream×h\ranew×v\r",
        "11111\twean\n11112\tice cream\n11113\tanew\n",
        "11111 wean\n23456 ice cream\n61234 anew\n",
        "1-1-1 wean\n1-1-2 ice cream\n1-1-3 anew\n",
        "1. wean\n2. ice cream\n3. anew\n",
        "// a comment\nwean\nice cream\n//more\nanew\n",
        "wean%\nice cream\nanew%\n",
        "wean,ice cream,anew",
        "# desserts\nwean, ice cream, anew,\n\n",
        "\"wean\", \"ice cream\", \"anew\"\n",
        "'wean','ice cream','anew'\n",
        "[\"wean\",\"ice cream\",\"anew\"]",
        "// desserts\n[\n  \"wean\",\n  \"ice\\ncream\",\n  \"\\u0061new\"\n]\n",
        "{\"wean\": \"to stop\", \"ice cream\": \"a dessert\", \"anew\": null}",
        "{\"description\": \"Some words\", \"size\": 3, \"desserts\": [\"wean\", \"ice cream\", \"anew\"]}",
        "{\"meta\": {\"size\": 3}, \"data\": {\"words\": [\"wean\", \"ice cream\", \"anew\"]}}",
        "[{\"id\": 1, \"note\": \"x\", \"word\": \"wean\"}, {\"word\": \"ice cream\"}, {\"word\": \"anew\", \"id\": 3}]",
        "wean\t/wiːn/\nice cream\t/aɪs kɹiːm/\nanew\t/ənjuː/\nanew\t/ənuː/\n",
        ";;; a comment\nwean\tW IY1 N\nice cream\tAY1 S K R IY1 M\nanew\tAH0 N UW1\nanew(2)\tAH0 N Y UW1\n",
        "word,clue\nwean,\"stop, as milk\"\nice cream,dessert\nanew,once more\n",
    ] {
        assert_eq!(list(form).ok(), "wean\nice cream\nanew\n", "{form:?}");
    }
}

#[test]
fn in_doubt_a_line_is_kept() {
    for form in [
        "word\ncat\ndog\n",
        "ice cream\nhot dog\n\ncat\ndog\n",
        "New York\n\nParis\nRome\n",
        "cat\ncatch 22\nroute 66\n",
        "catch 22\n",
        "Paris\nRome\nOslo\nBern\n1,000\n",
        "1984\ncat\ndog\n",
        "All for one, one for all\nalas, poor Yorick\n",
        "Look before you leap.\n\nToo many cooks spoil the broth.\n\nTime and tide wait for no man.\n",
        "Catch 22\nApollo 13\nJaws\n",
        "C++\nF#\n100%\nYahoo!\nhttp://example.org\n",
        "The Lord of the Rings\nGone with the Wind\n\nJaws\nStar Wars\nAlien\nThe Third Man\n",
        "Schindler's List\n\nJaws\nStar Wars\nAlien\n",
        "Licence to Kill\n\nJaws\nStar Wars\nAlien\n",
        "a bird in the hand is worth two in the bush\n\nbreak a leg\nhot dog\nchill\n",
        "Actions speak louder than words\n\nBreak a leg\nChill out\nRelax\n",
        "A bird in the hand\nA stitch in good time\nA watched pot never boils\n",
        "DNA test\nTV show\nUS Open\n",
        "ICE CREAM\nHOT DOG\nGOT TO GO\n",
        "Plan B\nVitamin D\nJay Z\n",
        "Public Enemy\nLicense to Wed: The Movie\n\nJaws\nAlien\n",
        "Words, words, words\nAlas, poor Yorick\n",
        "C # minor\nand // or\n",
        "\"Heroes\"\nLow\nHello,\n",
        "cat\ndog\nname, rank\n",
        "Word; License\nRome; Apollo\n",
        "A; 100%\n",
        "[Section]\n{curly}\n",
        "\"Weird Al\" Yankovic\nMadonna\n",
        "C#\nwe're #1\nAC/DC\n",
    ] {
        assert_eq!(list(form).ok(), form.replace("\n\n", "\n"), "{form:?}");
    }
}

#[test]
fn a_title_that_may_be_an_entry_is_kept_or_named() {
    let entries = "wean\nice cream\nanew\n";
    let rows = "wean;50\nice cream;40\nanew;25\n";
    for title in
        ["Club report\nSpring term\n", "Report;2020\nword;count\n", "\nBegriff;Häufigkeit\n"]
    {
        assert_eq!(list(format!("{title}{rows}")).warns("all above line 3 is skipped"), entries);
    }
    assert_eq!(list(format!("hot dog\nsea cow\n---\n{entries}")).warns("--plain"), entries);
    for entry in ["Counts\n", "hot dog\n", "HOT DOG\n"] {
        let outcome = list(format!("{entry}{rows}"));
        assert_eq!(outcome.warns("line 1 has no count"), format!("{entry}{entries}"));
    }
    assert_eq!(
        list(format!("My words\n\n{entries}")).warns("put ---"),
        format!("My words\n{entries}")
    );
    assert_eq!(list("cat\ndog\n---\neel\n").ok(), "cat\ndog\neel\n");
}

#[test]
fn no_comment_starts_inside_a_table() {
    let table = "# tags\nword,count\n\"C # minor\",5\n#tbt,7\n# a note\n// too,9\n";
    assert_eq!(list(table).ok(), "C # minor\n#tbt\n// too\n");
    assert_eq!(list("#tbt,7\ncat,9\n").ok(), "#tbt\ncat\n");
    assert_eq!(list("[\"C # minor\", \"#tbt\", \"cat;5\"]").ok(), "C # minor\n#tbt\ncat;5\n");
}

#[test]
fn a_column_has_one_way_to_mark_thousands() {
    let scores = |cells: [&str; 3]| {
        let rows = cells.map(|cell| format!("a;{cell}\n")).concat();
        Scratch::new()
            .file("list", rows)
            .shell("wordlist --label score list | cut -f 1 | paste -sd ' '")
    };
    assert_eq!(scores(["999", "950.000", "1.200.000"]).ok(), "999 950000 1200000\n");
    assert_eq!(scores(["999", "950.000", "0,5"]).ok(), "999 950000 0.5\n");
    assert_eq!(scores(["999", "950,000", "0,5"]).ok(), "999 950 0.5\n");
    assert_eq!(scores(["999", "950,000", "7"]).ok(), "999 950000 7\n");
    assert_eq!(scores(["999", "950.000", "0.5"]).ok(), "999 950 0.5\n");
    assert_eq!(scores(["999", "950.000", "7"]).warns("thousands"), "999 950000 7\n");
    assert_eq!(scored("{\"a\": 1.234, \"b\": 5}").ok(), "1.234\ta\n5\tb\n");
}

#[test]
fn a_first_entry_with_a_faulty_score_is_no_header() {
    for fault in [",NaN", ",n/a", ",#DIV/0!", ",about 12", ","] {
        for (header, separator) in [("", ","), ("word,count\n", ","), ("", "\t")] {
            let rows = format!("{header}wean{fault}\nanew,7\nwane,9\n").replace(',', separator);
            let outcome = list(&rows);
            assert!(outcome.stdout.starts_with("wean"), "{rows:?}");
            outcome.warns("no count or score");
        }
    }
}

#[test]
fn plain_takes_each_line_as_one_entry() {
    assert_eq!(run("wordlist --plain -", "#tag\nroute 66\na\tb\n").ok(), "#tag\nroute 66\na b\n");
}

#[test]
fn every_form_of_a_scored_list_gives_the_same_scores() {
    for form in [
        "wean|120\nice cream|7\nanew|300\n",
        "wean\t\t120\nice cream\t7\nanew\t300\n",
        "wean; 120\nice cream; 7\nanew; 300\n",
        "wean, 120\nice cream, 7\nanew, 300\n",
        "    120 wean\n      7 ice cream\n    300 anew\n",
        "120\twean\n7\tice cream\n300\tanew\n",
        "1 wean 120\n2 ice cream 7\n3 anew 300\n",
        "1,120,wean\n2,7,ice cream\n3,300,anew\n",
        "wean 120 0.28\nice cream 7 0.02\nanew 300 0.70\n",
        "rank word count\n1 wean 120\n2 ice cream 7\n3 anew 300\n",
        "word,rank,count\nwean,2,120\nice cream,3,7\nanew,1,300\n",
        "Word,Length,Uses\nwean,4,120\nice cream,8,7\nanew,4,300\n",
        "count;id;word\n120;5;wean\n7;6;ice cream\n300;9;anew\n",
        "lemRank,PoS,lemma,lemFreq\n2,v,wean,120\n3,n,ice cream,7\n1,r,anew,300\n",
        "Word\tfreq_rank\tFREQcount\nwean\t2\t120\nice cream\t3\t7\nanew\t1\t300\n",
        "\tword\tcount\n0\twean\t120\n1\tice cream\t7\n2\tanew\t300\n",
        "# word,rank,count\nwean,2,120\nice cream,3,7\nanew,1,300\n",
        "#,word,rank,count\n1,wean,2,120\n2,ice cream,3,7\n3,anew,1,300\n",
        "Club report,2020\nword,count\nwean,120\nice cream,7\nanew,300\n",
        "wean,120\nice cream,7\nanew,300\nGrand total,427\n",
        "    120 wean\n      7 ice cream\n    300 anew\n    427 total\n",
        "{\"wean\": 120, \"ice cream\": 7, \"anew\": 300}",
        "{\"counts\": {\"wean\": 120, \"ice cream\": 7, \"anew\": 3e2}}",
        "{\"wean\": {\"rank\": 2, \"count\": 120}, \"ice cream\": {\"count\": 7}, \"anew\": {\"count\": 300}}",
        "[[\"wean\", 120], [\"ice cream\", 7], [\"anew\", 300]]",
        "{\"rank\": 2, \"word\": \"wean\", \"freq\": 120}\n{\"word\": \"ice cream\", \"freq\": 7}\n{\"word\": \"anew\", \"freq\": \"300\"}\n",
        "dictionary=main:en\n word=wean,f=120\n  bigram=anew,f=1\n word=ice cream,f=7,flags=\n word=im,f=0,not_a_word=true\n word=anew,f=300\n",
    ] {
        assert_eq!(scored(form).ok(), "120\twean\n7\tice cream\n300\tanew\n", "{form:?}");
    }
}

#[test]
fn numbers_that_are_no_scores() {
    for form in
        ["1\tcat\n2\tdog\n", "word,rank\ncat,1\ndog,2\n", "id,word,length\n7,cat,3\n4,dog,3\n"]
    {
        assert_eq!(scored(form).ok(), "?\tcat\n?\tdog\n", "{form:?}");
    }
    assert_eq!(scored("      1 cat\n      2 dog\n").ok(), "1\tcat\n2\tdog\n");
    assert_eq!(scored("the 23,135\nof 13,151\n").ok(), "23135\tthe\n13151\tof\n");
}

#[test]
fn a_faulty_row_costs_only_its_own_score() {
    assert_eq!(
        scored("cat,5\ndog\neel,7\n").warns("line 2 has no count"),
        "5\tcat\n?\tdog\n7\teel\n"
    );
    assert_eq!(
        scored("Rome\nOslo;5\nBern;7\n").warns("line 1 has no count"),
        "?\tRome\n5\tOslo\n7\tBern\n"
    );
    assert_eq!(scored("{\"a\": 9, \"b\": null, \"c\": 1}").warns("entry 2"), "9\ta\n?\tb\n1\tc\n");
    assert_eq!(list("word,count\ncat,5\n,6\n").warns("line 3 has no word"), "cat\n");
    let rows = "route,66\n".repeat(30_000);
    assert_eq!(list(rows + "cat\n").warns("line 30001"), "route\n".repeat(30_000) + "cat\n");
}

#[test]
fn a_total_is_the_last_row_and_the_sum_and_says_so() {
    assert_eq!(list("a,1\nb,2\ntotal,3\nc,4\n").ok(), "a\nb\ntotal\nc\n");
    assert_eq!(list("a,100\nb,200\ntotal,301\n").ok(), "a\nb\ntotal\n");
    assert_eq!(list("a,1\nb,2\nTotal Recall,3\n").ok(), "a\nb\nTotal Recall\n");
    assert_eq!(list("a;5\n".repeat(10) + "zoo;50\n").ok(), "a\n".repeat(10) + "zoo\n");
    assert_eq!(list("a,2\n".repeat(12) + "Insgesamt,24\n").ok(), "a\n".repeat(12));
}

#[test]
fn quotes_and_commas_that_are_text() {
    assert_eq!(
        list("1\t\"\t9\n2\tcat\t8\n3\tdog\t7\n4\t\"\t6\n5\teel\t5\n").ok(),
        "\"\ncat\ndog\n\"\neel\n"
    );
    assert_eq!(list("\"Weird Al\" Yankovic\t9\nCher\t8\n").ok(), "\"Weird Al\" Yankovic\nCher\n");
    assert_eq!(list("\"til,9\ncat,8\ndog,7\n").ok(), "\"til\ncat\ndog\n");
    assert_eq!(list("\"two\nlines\"\t5\nanew\t7\n").ok(), "two lines\nanew\n");
    assert_eq!(
        scored("Jaws,50\nGoodbye, Columbus,40\nAlien,30\n").ok(),
        "50\tJaws\n40\tGoodbye, Columbus\n30\tAlien\n"
    );
}

#[test]
fn words_with_definitions() {
    for form in [
        "DEAL to hand out [v -S]\nLEAD\nMOAT# a {ditch=n} [n -S]\n",
        "DEAL\u{a0}to hand out [v -S]\nLEAD a metal [n -S]\nMOAT a ditch [n -S]\n",
        "Club word list 2019\n\nDEAL to hand out [v]\nLEAD a soft metal [n]\nMOAT a ditch [n]\n",
        "## old style\nDEAL  D IY1 L\nLEAD  L EH1 D\nLEAD(1)  L IY1 D\nMOAT  M OW1 T # a ditch\n",
        "MNCL\n(\"DEAL\" nil (((d iy l) 1)))\n(\"LEAD\" n (((l eh d) 1)))\n(\"LEAD\" v (((l iy d) 1)))\n(\"MOAT\" nil (((m ow t) 1)))\n",
    ] {
        assert_eq!(list(form).ok(), "DEAL\nLEAD\nMOAT\n", "{form:?}");
    }
}

#[test]
fn what_cannot_be_told_apart_gets_a_message_and_a_flag_settles_it() {
    for (form, guessed, flags, meant) in [
        ("sin\tdom\nrib\tton\n", "sin\nrib\n", "--column 2", "dom\nton\n"),
        ("[{\"en\": \"dog\", \"fr\": \"chien\"}]", "dog\n", "--column fr", "chien\n"),
    ] {
        assert_eq!(list(form).warns("--column"), guessed);
        assert_eq!(list_with(flags, form).ok(), meant);
    }
    for (form, flags, meant) in [
        ("Fahrenheit 451\nCatch 22\nApollo 13\n", "--column 1", "Fahrenheit\nCatch\nApollo\n"),
        ("psalm 23\npsalm 100\n", "--column 1", "psalm\npsalm\n"),
        ("Paris, 1919\nRome, 1960\n", "--column 1", "Paris\nRome\n"),
        ("catch 22,5\nroute 66,7\n", "--column 1", "catch 22\nroute 66\n"),
        ("12 Angry Men\n28 Days Later\n", "--column 2", "Angry Men\nDays Later\n"),
        ("MOAT a ditch, deep\nDEAL to share, out\n", "--column 1", "MOAT\nDEAL\n"),
        (
            "BBC radio four news\nNASA space flight centre\nUS open golf final\n",
            "--column 1",
            "BBC\nNASA\nUS\n",
        ),
    ] {
        assert_eq!(list(form).warns(flags), form);
        assert_eq!(list_with(flags, form).ok(), meant);
    }
    assert_eq!(list("cat\ndog\neel;50\n").warns("line 3 is read whole"), "cat\ndog\neel;50\n");
    assert_eq!(list("eat, pray, love\n").warns("end the line with one"), "eat, pray, love\n");
    let two_lists = "{\"nouns\": [\"cat\"], \"verbs\": [\"run\"]}";
    list(two_lists).fails("--column KEY");
    assert_eq!(list_with("--column verbs", two_lists).ok(), "run\n");
    assert_eq!(list_with("--column 1", two_lists).ok(), "nouns\nverbs\n");
    assert!(
        list("10,000 Maniacs\n20,000 Leagues\n")
            .warns("--column 2")
            .starts_with("10,000 Maniacs\n")
    );
    list("\"wean\nsecond line\"\nanew\n").warns("line 1 leaves a quote open");
}

#[test]
fn columns_that_are_named() {
    let table = "Pets\nEnglish,French,Rank,Legs\ndog,chien,1,4\nhen,poule,2,2\n";
    assert_eq!(
        list_with("--column FRENCH --score-column rank --label score", table).ok(),
        "1\tchien\n2\tpoule\n"
    );
    assert_eq!(list_with("--column word", "Word\ncat\nhot dog\n").ok(), "cat\nhot dog\n");
    assert_eq!(list_with("--column 1", "hot dog\ncat\n").ok(), "hot dog\ncat\n");
    assert_eq!(list_with("--column 2", "the DT 500\nof IN 300\n").ok(), "DT\nIN\n");
    list_with("--column German", table).fails("the header has 'English, French");
    list_with("--column 5", table).fails("has only 4");
    list_with("--score-column 2", table).fails("no numbers");
    list_with("--column 0", table).fails("from 1");
    let scratch = Scratch::new().file("pets", table).file("birds", "poule\n");
    let known = "wordfilter -d pets --exclude birds --column 2 -e dog -e chien -e poule";
    assert_eq!(scratch.run(known, "").ok(), "chien\n");
    assert_eq!(run("wordlist --column word -", "word\ncat\n").ok(), "cat\n");
}

#[test]
fn a_whole_list_may_be_one_long_line() {
    let words = "ab,cd,".repeat(300_000);
    assert_eq!(list(&words).ok(), words.replace(',', "\n"));
    assert_eq!(
        list(format!("[\"{}\"]", words.trim_end_matches(',').replace(',', "\",\""))).ok(),
        words.replace(',', "\n")
    );
    list(format!("cat\n{}\n", "a".repeat(2 << 20))).fails("line 2: the line is over 1 MiB");
}

#[test]
fn faulty_json_is_an_error_with_its_line() {
    assert_eq!(list("# note\n[\"cat\",\n\"dog\" \"eel\"]").fails("line 3"), "");
    list("[\"cat\",").fails("--plain");
    list(format!("[\"cat\",{}", "[".repeat(100_000))).fails("recursion limit");
}

/// Words and phrases with what formats take for their own: numbers, capitals, quotes and marks.
fn entries() -> impl Strategy<Value = Vec<String>> {
    let word = "[a-c]{1,3}|[A-C][a-c]{2}|[A-C]{2,3}|word|name|rank|total|License|Copyright|é'-";
    let later = prop_oneof![3 => word, 1 => "[1-9][0-9]{0,3}|10,000|#|//|\"ab\"|\\(c\\)|a/b"];
    let part = (select(&[" ", " ", " ", ", ", "; ", ": "][..]), later);
    let entry = (word, vec(part, 0..4)).prop_map(|(first, parts)| {
        parts.into_iter().fold(first, |entry, (gap, word)| entry + gap + &word)
    });
    // One word at the end is enough to show that the others' numbers are no counts.
    vec(entry, 1..12).prop_map(|entries| [entries, vec!["zoo".into()]].concat())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_list_comes_back_whole_or_gets_a_message(entries in entries(), scores in vec(1..60u32, 12)) {
        let cell = |entry: &String| match entry.contains([',', '"']) {
            true => format!("\"{}\"", entry.replace('"', "\"\"")),
            false => entry.clone(),
        };
        let lines = entries.join("\n") + "\n";
        let column: String = entries.iter().map(|entry| cell(entry) + "\n").collect();
        let rows: String = entries.iter().zip(&scores).map(|(entry, score)| format!("{},{score}\n", cell(entry))).collect();
        for form in [&lines, &column, &rows] {
            let outcome = list(form);
            prop_assert!(outcome.stdout == lines || !outcome.stderr.is_empty(), "{form}{outcome:?}");
        }
        // These leave nothing in doubt.
        for form in [format!("word,count\n{rows}"), serde_json::to_string(&entries).unwrap()] {
            prop_assert_eq!(&list(form).ok(), &lines);
        }
    }
}
