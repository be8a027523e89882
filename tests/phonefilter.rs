mod common;

use common::{Scratch, finish, run, shell, with_words};

/// The words, of those separated by commas, that pass.
fn passing(flags: &[&str], words: &str) -> String {
    let output = finish(
        Scratch::new().command("phonefilter").args(flags),
        words.replace(',', "\n").as_bytes(),
    );
    output.ok().trim_end().replace('\n', ",")
}

#[test]
fn tests_of_phones() {
    assert_eq!(passing(&["--has", "t"], "thin,tin"), "tin");
    assert_eq!(passing(&["--has", "K short-a"], "cat,tack"), "cat");
    assert_eq!(passing(&["--has", "AH0"], "cut,sofa"), "sofa");
    assert_eq!(passing(&["--match", "S [^K]? R* @ #+"], "scrap,strap,sand,spa"), "strap,sand");
    assert_eq!(passing(&["--match", "(K|B) . T|@{2}.*"], "cat,bat,cats,aorta"), "cat,bat,aorta");
    assert_eq!(passing(&["--syllables", "2-3", "--stress", ".1."], "banana,animal,cat"), "banana");
    assert_eq!(passing(&["--first", "--has", "IY"], "read,reed"), "reed");
}

#[test]
fn all_tests_hold_for_one_pronunciation_even_of_a_long_phrase() {
    assert_eq!(passing(&["--has", "EH", "--has", "IY"], "read,read read"), "read read");
    let phrase = "read ".repeat(300) + "it";
    assert_eq!(
        passing(&["--has", "EH D R IY", "--lacks", "IY D R EH", "--syllables", "301"], &phrase),
        phrase
    );
    assert_eq!(passing(&["--has", "EH", "--lacks", "EH"], &phrase), "");
    assert_eq!(passing(&["--sounds-like", &phrase.replace("read", "red")], &phrase), phrase);
    let pair = format!("{phrase}\t{}", phrase.replace("read", "reed"));
    assert_eq!(passing(&["--relation", "homophone"], &pair), pair);
    run("phonefilter --label phones", &phrase).fails("4096");
}

#[test]
fn likenesses() {
    assert_eq!(passing(&["--rhymes", "live"], "give,five,love,LIVE"), "give,five");
    assert_eq!(passing(&["--rhymes", "a ticket"], "kick it,kick"), "kick it");
    assert_eq!(
        passing(&["--near-rhymes", "time"], "nine,type,dime,times,team,timing"),
        "nine,times"
    );
    assert_eq!(passing(&["--near-rhymes", "lake"], "fate,lace"), "fate");
    assert_eq!(passing(&["--sounds-like", "ice cream"], "I scream,ice-cream"), "I scream");
    assert_eq!(
        passing(&["--vowels-like", "laptop"], "crack pot,crack pit,laptop"),
        "crack pot,laptop"
    );
    assert_eq!(
        passing(&["--relation", "rhyme"], "x\tbird\tword\t3,bird\tBird,bough\tcough"),
        "x\tbird\tword\t3"
    );
}

#[test]
fn a_word_is_looked_up_by_its_own_spelling_first() {
    let phones = |word| run("phonefilter --first -o --label phones", word).ok();
    assert_eq!(
        phones("WERE\nwe’re\n\"were,\"\ncafé\ncat-dog"),
        "W ER1\nW IY1 R\nW ER1\nK AH0 F EY1\nK AE1 T D AO1 G\n"
    );
}

#[test]
fn labels() {
    let label =
        |kind: &str, words| run(&format!("phonefilter --first -o --label {kind}"), words).ok();
    assert_eq!(
        label("ipa", "above\nmurder\nextreme\nunderstand it"),
        "əˈbʌv\nˈmɝdɚ\nɛkˈstɹim\nˌʌndɚˈstænd ˈɪt\n"
    );
    assert_eq!(
        label("stress", "banana") + &label("syllables", "hmm") + &label("rhyme", "city"),
        "010\n0\nIH T IY\n"
    );
    assert_eq!(
        run("phonefilter --label phones --has IY --no-guess --unknown keep", "read\nqxzv").ok(),
        "R IY1 D\tread\n?\tqxzv\n"
    );
}

#[test]
fn unknown_words_and_fields() {
    assert_eq!(
        run("phonefilter -v --has AE", "cat\ndog\nслово").warns("pronunciation: 1"),
        "dog\n"
    );
    assert_eq!(passing(&["--unknown", "only", "-f", "1,2"], "cat\tdog,слово\tdog"), "слово\tdog");
    assert_eq!(passing(&["--has", "AE", "-f", "1,2"], "cat\tdog,cat\that"), "cat\that");
}

#[test]
fn finding() {
    let words = "flower flour tack cut hat tie pin brow knee ice_cream";
    let find =
        |kind: &str, input| with_words(words, &format!("phonefilter -o --find {kind}"), input).ok();
    assert_eq!(find("homophones", "flour\nI scream"), "flower\nice cream\n");
    assert_eq!(
        find("rhymes", "cat") + &find("reversals", "cat") + &find("neighbors", "cat"),
        "hat\ntack\ncut\nhat\n"
    );
    assert_eq!(
        find("spoonerisms", "pie tin\npie") + &find("spoonerisms -f 1,2", "pie\ttin"),
        "tie pin\ntie pin\n"
    );
    assert_eq!(
        find("parts", "brownie") + &find("homophones -f 2,1", "scream\tI"),
        "brow knee\nice cream\n"
    );
    assert_eq!(run("phonefilter -o --find homophones --has IY --level 35", "read").ok(), "reed\n");
}

#[test]
fn guesses_come_from_the_dictionary_in_use_and_never_override_it() {
    let scratch = Scratch::new()
        .file("sounds", "wug W AH1 G\nblick B L IH1 K\nwugs Z UW1\nhope HH OW1 P\nhop HH AA1 P\n");
    let output = scratch
        .run(
            "phonefilter -p sounds --guess -o --label phones",
            "wugs\nblicked\nunwugging\nhoping\nhopping\nblickwug\ncat",
        )
        .warns("pronunciation: 1");
    assert_eq!(
        output,
        "Z UW1\nB L IH1 K T\nAH0 N W AH1 G IH0 NG\nHH OW1 P IH0 NG\nHH AA1 P IH0 NG\nB L IH1 K W AH2 G\n"
    );
}

#[test]
fn near_rhymes_are_found_just_as_they_are_tested() {
    for word in ["time", "orange", "silver", "here", "read", "ticket"] {
        let sorted = |line: String| shell(&format!("{line} {word} | sort")).ok();
        let tested = sorted("wordlist --level 50 | phonefilter --near-rhymes".into());
        assert!(!tested.is_empty(), "{word}");
        assert_eq!(sorted("phonefilter --find near-rhymes -o --level 50 -e".into()), tested);
    }
}

#[test]
fn a_replacement_is_made_at_each_place_in_turn() {
    let words = "pick kip pip shop lap cap ship";
    let replaced = |change: &str, input: &str| {
        let scratch = Scratch::new().file("list", words.replace(' ', "\n"));
        scratch.shell(&format!("phonefilter -o -d list --replace '{change}' -e {input}"))
    };
    assert_eq!(replaced("K=P", "kick").ok(), "pick\nkip\n");
    assert_eq!(replaced("S T=SH", "stop").ok(), "shop\n");
    assert_eq!(replaced("L=", "clap").ok(), "cap\n");
    assert_eq!(replaced("short-o=short-i", "shop").ok(), "ship\n");
    replaced("K", "kick").fails("expected OLD=NEW");
    replaced("K=Q", "kick").fails("'Q' is no phone");
}

#[test]
fn named_lists_are_searched_by_sound() {
    assert_eq!(run("phonefilter -o --find homophones -d @countries", "chilly").ok(), "Chile\n");
    assert!(run("phonefilter -o --find rhymes -d @people", "casino").ok().contains("Al Pacino\n"));
}

#[test]
fn each_operator_of_match() {
    for (pattern, passing) in [
        ("K.+", "cat kit kicks"),
        ("S?K@T", "cat kit scat"),
        ("(S|K)+?@#{2}", "kicks"),
        ("#{1,2}[^IH#]#{1,}", "cat scat"),
        ("[@K]{1}+|", "a"),
    ] {
        let found =
            run(&format!("phonefilter --match {pattern}"), "cat\nkit\nkicks\nscat\na\n").ok();
        assert_eq!(Vec::from_iter(found.lines()).join(" "), passing, "{pattern}");
    }
    for (pattern, fault) in [
        ("K)", "unopened group"),
        ("[K", "unclosed character class"),
        ("[]", "']' has no meaning"),
        ("K|*", "missing expression"),
        ("K{2,1}", "'{2,1}' is no count"),
        ("K{2", "'{2' is no count"),
        (&"(".repeat(9999), "nests more than 250 deep"),
        (&format!("K{}", "*".repeat(9999)), "nests more than 250 deep"),
    ] {
        run(&format!("phonefilter --match {pattern}"), "").fails(fault);
    }
    run(&format!("phonefilter --guess --vowels-like {}", "777777777-".repeat(3000)), "")
        .fails("too large");
}

#[test]
fn mistakes_are_named() {
    run("phonefilter --has AQ", "").fails("'AQ' is no phone; see the table");
    run("phonefilter --match (K", "").fails("unclosed group");
    run("phonefilter --match K$", "").fails("'$'");
    run("phonefilter --no-guess --rhymes qxzv", "").fails("qxzv");
    run("phonefilter --find homofones", "").fails("'homophones'");
    run("phonefilter -o", "").fails("--label");
    run("phonefilter -v --find rhymes", "").fails("cannot be used");
    run("phonefilter --relation rhyme", "cat").fails("line 1");
}

#[test]
fn a_sound_may_change_in_any_word_of_a_phrase() {
    let line = "phonefilter --replace CH=SH --any-word --level 35 -o";
    assert_eq!(run(line, "Cheap chips!\nhot dog").ok(), "Sheep chips!\nCheap ships!\n");
    assert_eq!(
        run(&format!("{line} --syllables 2"), "cheap shot\na cheap shot").ok(),
        "sheep shot\n"
    );
    assert_eq!(run(&format!("{line} --best 1"), "cheap chips").ok(), "cheap ships\n");
}
