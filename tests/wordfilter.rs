mod common;

use common::{Scratch, run, with_words};

/// The records, of those separated by commas, that pass.
fn passing(flags: &str, records: &str) -> String {
    run(&format!("wordfilter {flags}"), records.replace(',', "\n"))
        .ok()
        .trim_end()
        .replace('\n', ",")
}

#[test]
fn shapes() {
    assert_eq!(passing("--length 4 --match C.*", "Café!,cafes,bake"), "Café!");
    assert_eq!(passing("--match a|b", "a,ab,b"), "a,b");
    assert_eq!(passing("--has e --has e --lacks p", "geese,goose,sheep"), "geese");
    assert_eq!(passing("--lengths 3,5", "ice cream,ice-cream,icecream"), "ice cream,ice-cream");
    assert_eq!(passing("--distinct 2-3", "a,banana,bandana"), "banana");
    assert_eq!(passing("--exact --has .", "a.b,ab"), "a.b");
}

#[test]
fn the_dictionary_is_asked_only_when_it_is_named_or_nothing_else_is() {
    assert_eq!(passing("", " Cat ,qxz"), " Cat");
    assert_eq!(passing("--length 3", "cat,qxz"), "cat,qxz");
    assert_eq!(passing("--length 3 --level 35", "cat,qxz"), "cat");
    assert_eq!(passing("-f 1,2 --any", "cat\tqxz,qxz\tqxz"), "cat\tqxz");
    assert_eq!(passing("-f 1,2 -v", "cat\tqxz,cat\tdog"), "cat\tqxz");
}

#[test]
fn meanings_take_inflected_forms() {
    assert_eq!(passing("--pos verb", "ran,baking,tries,sofa,gave up"), "ran,baking,tries,gave up");
    assert_eq!(passing("--pos adverb,function", "the,quickly,sofa"), "the,quickly");
    assert_eq!(passing("--pos adjective", "happier,nicest,sofa"), "happier,nicest");
    assert_eq!(passing("--kind Animal --kind food", "geese,wolves,tacos"), "geese");
    assert_eq!(passing("--kind state_capital,body_part", "Salem,teeth,Paris"), "Salem,teeth");
    assert_eq!(passing("--kind bank#1", "riverbank,credit union"), "riverbank");
}

#[test]
fn relations() {
    assert_eq!(passing("--relation synonym", "1\taromas\tscent,aroma\tsofa"), "1\taromas\tscent");
    assert_eq!(passing("--relation antonym", "hotter\tcold,hot\twarm"), "hotter\tcold");
    assert_eq!(passing("--relation kind -f 2,1", "gems\temerald,emerald\tgem"), "gems\temerald");
    run("wordfilter --relation kind", "gem").fails("two words");
}

#[test]
fn finding() {
    assert_eq!(run("wordfilter -o --find synonyms", "sofas").ok(), "couch\nlounge\n");
    assert_eq!(with_words("lounge", "wordfilter --find synonyms", "sofa").ok(), "sofa\tlounge\n");
    let antonyms = run("wordfilter -o --find antonyms --pos verb --level 10", "open");
    assert_eq!(antonyms.ok(), "close\nshut\n");
}

#[test]
fn antonyms_are_those_of_common_senses_with_their_common_synonyms() {
    assert_eq!(
        passing("--relation antonym", "enter\tleave,begin\tstop,begin\tfinish,big\tnonpregnant"),
        "enter\tleave,begin\tstop,begin\tfinish"
    );
    assert_eq!(run("wordfilter -o --find antonyms", "fast").ok(), "slow\n");
}

#[test]
fn a_plural_is_no_base_even_if_wordnet_lists_it() {
    assert_eq!(passing("--base", "eyes,years,words,eye,news,physics"), "eye,news,physics");
}

#[test]
fn endings_follow_spelling_and_abbreviations_take_none() {
    assert_eq!(
        passing("--relation synonym", "hoping\tskip,hoping\ttrust,hopping\tskip"),
        "hoping\ttrust,hopping\tskip"
    );
    assert_eq!(passing("--pos noun", "was,has,his,its,TVs,boxs,boxes"), "TVs,boxes");
    assert_eq!(
        passing("--relation synonym", "doses\tState Department,doses\tdosage"),
        "doses\tdosage"
    );
    assert_eq!(passing("--pos adjective", "lest,lier,reder,redder"), "redder");
    assert_eq!(passing("--pos verb", "tryed,tried,stoped,makeing,making"), "tried,making");
}

#[test]
fn only_text_without_an_entry_matches_by_its_letters() {
    assert_eq!(
        passing("--pos verb", "dragon,dragons,drag on,dragged on,GIVEUP"),
        "drag on,dragged on,GIVEUP"
    );
    assert_eq!(
        passing("--kind food", "ICECREAM,ICECREAMS,ice-cream"),
        "ICECREAM,ICECREAMS,ice-cream"
    );
    assert_eq!(passing("--kind animal", "drag on,dragon"), "dragon");
}

#[test]
fn no_word_is_its_own_synonym_and_antonyms_keep_to_their_sense() {
    assert_eq!(
        passing("--relation synonym", "cat\tcat,cats\tCat,saw\tsee,sofa\tcouch"),
        "sofa\tcouch"
    );
    assert_eq!(
        passing("--relation antonym", "large\tsmall,large\tlittle,small\thuge,large\tyoung"),
        "large\tsmall,large\tlittle,small\thuge"
    );
    assert_eq!(run("wordfilter -o --find antonyms", "huge").ok(), "small\nlittle\n");
}

#[test]
fn similar_words_are_one_step_apart() {
    let pairs =
        "huge\tlarge,dog\tpoodle,stroll\twalk,sofa\tcouch,poodle\tanimal,red\tgreen,dog\tdogs";
    assert_eq!(
        passing("--relation similar", pairs),
        "huge\tlarge,dog\tpoodle,stroll\twalk,sofa\tcouch"
    );
    assert_eq!(passing("--relation kind", "devour\teat,poodle\tanimal"), "poodle\tanimal");
    assert_eq!(run("wordfilter -o --find similar --level 10", "huge").ok(), "vast\nlarge\nbig\n");
}

#[test]
fn forms_and_bases() {
    for (kind, words, forms) in [
        (
            "plurals",
            "mouse goose city index woman teach selfie",
            "mice geese cities indices indexes women selfies",
        ),
        (
            "pasts",
            "teach stop hope sing see put ski panic",
            "taught stopped hoped sang sung saw seen put skied panicked",
        ),
        ("forms", "big oxen", "bigger biggest ox"),
        ("bases", "geese hoping hopping was lest news during selfies", "goose hope hop be selfie"),
    ] {
        let found = run(&format!("wordfilter -o --find {kind}"), words.replace(' ', "\n"));
        assert_eq!(found.ok().trim_end().replace('\n', " "), forms);
    }
    assert_eq!(with_words("CACTI", "wordfilter -o --find plurals", "cactus").ok(), "CACTI\n");
    assert_eq!(passing("--base", "cats,cat,hoping,news,banks,the,was,qxz"), "cat,news,the");
    assert_eq!(passing("--base --pos verb", "running,saw,run"), "saw,run");
}

#[test]
fn parts_of_parts_and_kinds_of_parts() {
    assert_eq!(passing("--part-of hand", "fingers,thumb,toe,hand"), "fingers,thumb");
    assert_eq!(passing("--part-of United_States", "Houston,Toronto"), "Houston");
    run("wordfilter --part-of Texsa", "").fails("did you mean texas");
}

#[test]
fn ranking() {
    assert_eq!(
        passing("--rank", "qxz,levanter,of,relevant\tthe,the\tsofa"),
        "of,the\tsofa,relevant\tthe,levanter,qxz"
    );
    let scratch = Scratch::new().file("counts", "cat,5\ndog,\"1,200\"\neel,-1\nemu,0.5\n");
    assert_eq!(
        scratch.run("wordfilter --rank --counts counts", "the\neel\nemu\ncat\ndog").ok(),
        "dog\ncat\nemu\neel\nthe\n"
    );
    assert_eq!(
        scratch.run("wordfilter --min-score 5 -d counts", "the\nemu\ncat\ndog").ok(),
        "cat\ndog\n"
    );
    run("wordfilter --min-score 5", "").fails("counts or scores");
}

#[test]
fn a_seed_fixes_the_sample_for_good() {
    let numbers: Vec<String> = (1..=100).map(|number| number.to_string()).collect();
    assert_eq!(passing("--random 3 --seed 7", &numbers.join(",")), "5,47,88");
    assert_eq!(passing("--random 5", "b,a"), "b,a");
}

#[test]
fn unicode_classes_go_by_any_of_their_names() {
    for (expression, expected) in [
        (r"\p{Greek}+", "Ωμέγα"),
        (r"\p{Is_cyrl}+|\pN", "кот,7"),
        (r"\p{scx:Latn}\p{General-Category=Letter}+", "cat"),
        (r"[\pL&&\P{ASCII}]+", "Ωμέγα,кот"),
        (r"\p{sc!=Latin}{3}", "кот"),
        (r"\p{Lu}{3}", "cat,кот"),
        (r"(?-i)\p{Lu}{3}", ""),
    ] {
        assert_eq!(passing(&format!("--match {expression}"), "cat,Ωμέγα,кот,7"), expected);
    }
    run(r"wordfilter --match \p{Elvish}", "").fails("Unicode property not found");
    run(&format!("wordfilter --match {}", r"\pL".repeat(9999)), "").fails("too large");
}

#[test]
fn mistakes_are_named() {
    run("wordfilter --match a)|(b", "").fails("'a)|(b': unopened group");
    run("wordfilter --length 5-3", "").fails("5-3");
    run("wordfilter --kind anmial", "").fails("did you mean animal");
    run("wordfilter --kind food#9", "").fails("the last is #3");
    run("wordfilter -o", "")
        .fails("only with <--find <KIND>|--label <KIND>>, as in `wordfilter --only");
    run("wordfilter -v --find synonyms", "").fails("cannot be used");
}

#[test]
fn inverting_with_no_other_test_asks_the_dictionary() {
    for flags in ["--random 5", "--rank", "--best 5"] {
        assert_eq!(run(&format!("wordfilter -v {flags}"), "zzzq\ncat\n").ok(), "zzzq\n");
    }
    assert_eq!(run("wordfilter --random 5", "zzzq\ncat\n").ok(), "zzzq\ncat\n");
    assert_eq!(run("wordfilter -v --length 4 --random 5", "zzzq\ncat\n").ok(), "cat\n");
}

#[test]
fn ordering_does_not_change_what_fails() {
    for order in ["", "--best all", "--rank", "--random 9"] {
        let failing = passing(&format!("-v --exclude @states {order}"), "Texas,qxz,cat");
        let mut failing = Vec::from_iter(failing.split(','));
        failing.sort_unstable();
        assert_eq!(failing, ["Texas", "qxz"], "{order}");
    }
}
