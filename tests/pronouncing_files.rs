//! `phonefilter -p`, in ARPAbet and in IPA.

mod common;

use common::{Outcome, Scratch};

fn with_sounds(file: &str, flags: &str, input: &str) -> Outcome {
    Scratch::new().file("sounds", file).run(&format!("phonefilter -p sounds {flags}"), input)
}

#[test]
fn arpabet_in_every_form() {
    for file in [
        ";;; notes\r\nSOFA  S OW1 F AH0\r\nSOFA(1)  S OW1 F AA0\r\n#HASH  HH AE1 SH\r\n",
        "# my own words\nsofa s ow1 f ah0 # seat\nsofa(2) S OW1 F AA0\n#hash HH AE1 SH",
        "MNCL\n(\"sofa\" n (((s ow) 1) ((f ax) 0)))\n(\"#hash\" nil (((hh ae sh) 1)))\n(\"Sofa\" v (((s ow) 1) ((f aa) 0)))\n",
        "Sounds of furniture,\nword,phones\n\"sofa\",\"S OW1 F AH0\"\n,\nsofa,S OW1 F AA0,\n#hash,HH,AE1,SH\n",
        "sofa; S OW1 F AH0\nsofa;S OW1 F AA0\n#hash\u{a0}HH AE1 SH\n",
        "sofa\tS OW1 F AH0\t\n\"sofa S OW1 F AA0\"\n#hash\tHH AE1 SH\n",
        "## AO R was UH R\nSOFA(noun)  S OW1 F AX\nSOFA(verb)  S OW1 F AA0\n#HASH  HH AE1 SH\n",
        "<unk>\tspn\nsofa\t0.9\t0.1\t1.0\t1.0\tS OW1 F AH0\nsofa 0.1 S OW1 F AA0\n#hash 1 HH AE1 SH\n",
    ] {
        assert_eq!(
            with_sounds(file, "-o --label phones", "sofa\n#hash").ok(),
            "S OW1 F AH0\nS OW1 F AA0\nHH AE1 SH\n",
            "{file:?}"
        );
    }
}

#[test]
fn what_needs_stress_says_so() {
    let file = "sofa S OW F AX\n";
    assert_eq!(with_sounds(file, "--has long-o", "sofa").ok(), "sofa\n");
    for flags in [
        "--stress 10",
        "--metre 10",
        "--has OW1",
        "--rhymes sofa",
        "--label rhyme",
        "--find rhymes",
    ] {
        with_sounds(file, flags, "sofa").fails("stress");
    }
}

#[test]
fn a_rare_fault_costs_its_entry_and_many_are_an_error() {
    let file = "cat K AQ1 T\nhat HH AE1 T\nbat B AE1 T\n";
    assert_eq!(with_sounds(file, "", "hat").warns("line 1 is skipped: 'AQ1'"), "hat\n");
    let file = "hat\t/hæt/\nbat\t/bæt/\ncat\t/k@t/\n";
    assert_eq!(with_sounds(file, "", "hat").warns("line 3 is skipped: '@'"), "hat\n");
    with_sounds("cat K AQ1 T\nsofa S OW F AH\n", "", "").fails("line 1: 'AQ1'");
    with_sounds("sofa S OW F AH\ncat\n", "", "").fails("line 2");
    with_sounds("cat\ndog\n", "", "").fails("no pronunciations");
}

#[test]
fn ipa_in_every_form() {
    for file in [
        "about\t/əˈbaʊt/\ndoubt\t/ˈdaʊt/\nheart\t/ˈhɑːt/, /ˈhɑt/\n",
        "about\tə ˈb aʊ t\ndoubt\tˈd aʊ t\nheart\tˈh ɑː t\nheart\tˈh ɑ t\n",
        "ABOUT, ə b ˈaʊ t\nDOUBT, d ˈaʊ t\nHEART(1), h ˈɑː t\nHEART(2), h ˈɑ t\n",
        "about\t0.99\t0.1\tə b ˈaʊ t\ndoubt\t1.0\t0.2\td ˈaʊ t\nheart\t1\t0.3\th ˈɑː t\nheart\t1\t0.3\th ˈɑ t\n",
        "word,ipa\r\nabout,əˈbaʊt\r\ndoubt,daʊt\r\nheart,\"hɑːt, hɑt\"\r\n",
    ] {
        let phones = with_sounds(file, "-o --label phones", "about\nheart").ok();
        assert_eq!(phones, "ə b ˈaʊ t\nh ˈɑː t\nh ˈɑ t\n", "{file:?}");
        assert_eq!(with_sounds(file, "--rhymes doubt", "about\nheart").ok(), "about\n");
        assert_eq!(with_sounds(file, "--has ɑː", "about\nheart").ok(), "heart\n");
        assert_eq!(with_sounds(file, "-o --label stress", "about").ok(), "01\n");
    }
}

#[test]
fn ipa_without_stress_rhymes_from_the_last_vowel() {
    let file = "maison\t/mɛzɔ̃/\nchanson\t/ʃɑ̃sɔ̃/\nbonne\t/bɔn/\nbeau\t/bo/\n";
    let rhymes = with_sounds(file, "--rhymes maison", "chanson\nbonne\nbeau");
    assert_eq!(rhymes.warns("rhymes start at the last vowel"), "chanson\n");
    assert_eq!(with_sounds(file, "-o --label syllables", "chanson").ok(), "2\n");
}

#[test]
fn ties_and_syllabic_marks_stay_with_their_symbols() {
    let file = "Zeit\t/t͡saɪ̯t/\nreiten\t/ˈʁaɪ̯tn̩/\nZeiten\t/ˈt͡saɪ̯tn̩/\n";
    assert_eq!(with_sounds(file, "-o --label phones", "Zeiten").ok(), "t͡s ˈaɪ̯ t n̩\n");
    assert_eq!(with_sounds(file, "--syllables 2 --rhymes reiten", "Zeit\nZeiten").ok(), "Zeiten\n");
}

#[test]
fn a_line_that_is_not_valid_text_costs_only_its_entry() {
    let file = b";;; caf\xe9\nCAT  K AE1 T\nD\xc9J\xc0  D EY2 JH AA1\nHAT  HH AE1 T\n";
    let scratch = Scratch::new().file("sounds", file);
    for line in ["phonefilter --list -p sounds", "wordlist sounds"] {
        let outcome = scratch.run(line, "");
        assert!(outcome.stderr.contains("--encoding"), "{outcome:?}");
        assert_eq!(outcome.warns("line 3 is skipped").to_lowercase(), "cat\nhat\n");
    }
}

#[test]
fn the_ways_to_write_an_affricate_are_one_phone() {
    let file = "a\t/ˈt͡ʃɪp/\nb\t/ˈt͜ʃɪp/\nc\t/ˈʧɪp/\nd\t/ˈtʃɪp/\ne\t/ˈʃɪp/\nf\t/ˈkæts/\n";
    for test in ["--sounds-like a", "--has ʧ", "--has tʃ"] {
        assert_eq!(with_sounds(file, test, "b\nc\nd\ne").ok(), "b\nc\nd\n", "{test}");
    }
    assert_eq!(with_sounds(file, "-o --label phones", "f").ok(), "k ˈæ t s\n");
}

#[test]
fn tones_tell_words_apart() {
    for [low, high] in [["/maɪ˨˩˦/", "/maɪ˥˩/"], ["m aɪ ²¹⁴", "m aɪ ⁵¹"], ["/maɪ3/", "/maɪ4/"]]
    {
        let file = format!("买\t{low}\n卖\t{high}\n麦\t{high}\n");
        assert_eq!(with_sounds(&file, "--sounds-like 卖", "买\n麦").ok(), "麦\n");
        assert_eq!(with_sounds(&file, "--syllables 1 --has aɪ", "买").ok(), "买\n");
    }
}

#[test]
fn a_raised_letter_may_start_a_word() {
    let file = "nda\t/ⁿdɑ/\nda\t/dɑ/\nambo\t/ɑ.ᵐbo/\n";
    assert_eq!(with_sounds(file, "-o --label phones", "nda\nambo").ok(), "ⁿd ɑ\nɑ ᵐb o\n");
}

#[test]
fn the_end_of_thirty_carries_no_rhyme_in_ipa() {
    let file =
        "thirty\t/ˈθɝˌti/\ndirty\t/ˈdɝti/\nthe\t/ˈðə/, /ði/\nsee\t/ˈsi/\nlatchkey\t/ˈɫætʃˌki/\n";
    assert_eq!(with_sounds(file, "--rhymes thirty", "dirty\nthe\nsee").ok(), "dirty\n");
    assert_eq!(with_sounds(file, "--rhymes see", "thirty\nlatchkey").ok(), "latchkey\n");
    assert_eq!(with_sounds(file, "-o --label ipa", "thirty").ok(), "ˈθɝˌti\n");
}

#[test]
fn what_needs_arpabet_says_so() {
    for flags in ["--has short-a", "--has AE", "--guess"] {
        with_sounds("cat\t/ˈkæt/\n", flags, "cat").fails("needs ARPAbet");
    }
}

#[test]
fn spelling_is_learned_from_the_file_in_use() {
    let say = |letter: char| match letter {
        'x' => 'ʃ',
        'e' => 'ɛ',
        other => other,
    };
    let syllables: Vec<String> =
        "xmtl".chars().flat_map(|c| "aeu".chars().map(move |v| format!("{c}{v}"))).collect();
    let words = syllables.iter().flat_map(|a| syllables.iter().map(move |b| format!("{a}{b}")));
    let file: String = words
        .map(|word| format!("{word}\t/{}/\n", String::from_iter(word.chars().map(say))))
        .collect();
    assert_eq!(with_sounds(&file, "--guess-all -o --label phones", "xemuxa").ok(), "ʃ ɛ m u ʃ a\n");
}

#[test]
fn a_json_object_maps_a_word_to_its_phones_or_to_a_list() {
    for (file, phones) in [
        (r#"{"sofa": "S OW1 F AH0"}"#, "S OW1 F AH0\n"),
        (r#"{"sofa": ["S", "OW1", "F", "AH0"]}"#, "S OW1 F AH0\n"),
        (r#"{"sofa": ["S OW1 F AH0", "S OW1 F AA0"]}"#, "S OW1 F AH0\nS OW1 F AA0\n"),
        (r#"{"sofa": [["S", "OW1", "F", "AH0"], ["S", "OW1"]]}"#, "S OW1 F AH0\nS OW1\n"),
    ] {
        assert_eq!(with_sounds(file, "-o --label phones", "sofa").ok(), phones, "{file}");
    }
}
