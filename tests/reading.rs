//! Input as people save it: encodings, records, and word lists.

mod common;

use common::{Scratch, gzip, run, utf16};

fn list(content: impl AsRef<[u8]>) -> common::Outcome {
    Scratch::new().file("list", content).run("wordlist list", "")
}

#[test]
fn every_form_of_a_list_gives_the_same_words() {
    for form in [
        "wean\nice cream\nanew\n",
        "\u{feff}  wean \r\n\r\n\u{a0}ice cream\u{a0}\r\n\u{feff}anew",
        "wean\rice cream\ranew\r",
        "# a comment\nwean # and another\n#more\nice cream\nanew\n",
        "\"wean\"\n\"ice cream\"\n\"\"\n\"anew\"\n",
        "wean,\n,\nice cream,\nanew,\n",
        "wean;;\n;;\nice cream;;\nanew;;\n",
        "wean\t\nice cream\t\n\t\nanew\t\n",
        "My favourite words\n\nwean\nice cream\nanew\n",
        "Desserts and such\n=================\nwean\nice cream\nanew\n",
        "Copyright 2020 The Club\nAll rights reserved.\n\nTERMS\n\nYou may copy this file as you like.\n\nwean\nice cream\nanew\n",
        "wean 120\nice cream 7\nanew 300\n",
        "word count\nwean 120\nice cream 7\nanew 300\n",
        "wean;50\nice cream;40\nanew;25\n",
        "wean;50;a note\nice cream;40\nanew;25\n",
        "Word,Count\nwean,120\nice cream,7\nanew,300\n",
        "Club report\nSpring term\nThird line\nwean;50\nice cream;40\nanew;25\n",
        "```csv\nwean,120\nice cream,7\nanew,300\n```\n",
        "Counts\nwean,120\nice cream,7\nanew,300\n",
        "Club frequencies 2020,\n,\n\"word\",\"n\"\n\"wean\",\"1,200\"\n\"ice cream\",\"7\"\n,\n\"anew\",\"300\"\n",
        "sep=;\nword;share\nwean;0,5\nice cream;1e-3\nanew;-2\n",
        "word\tdefinition\nwean\tto withhold milk\nice cream\ta dessert, cold\nanew\tafresh\n",
        "Tournament list 3\nwean\tto withhold milk\nice cream\ta dessert\nanew\tonce more\n",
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
        "C#\nwe're #1\nAC/DC\n",
    ] {
        assert_eq!(list(form).ok(), form.replace("\n\n", "\n"), "{form:?}");
    }
}

#[test]
fn the_last_line_of_a_long_list_decides_whether_numbers_are_scores() {
    let rows: String = (0..30_000).map(|number| format!("route {number}\n")).collect();
    assert_eq!(list(&rows).ok(), "route\n".repeat(30_000));
    assert_eq!(list(rows.clone() + "cat\n").warns("line 30001 has no count"), rows + "cat\n");
}

#[test]
fn what_cannot_be_told_apart_gets_a_message() {
    assert_eq!(list("sin\tdom\nrib\tton\n").warns("-o"), "sin\nrib\n");
    assert_eq!(list("cat,dog,eel\n").warns("only the first field"), "cat\n");
    assert_eq!(list("1,the,500\n2,of,300\n").warns("starts with a number"), "1\n2\n");
    assert_eq!(list("cat,5\ndog\neel,7\n").warns("line 2"), "cat,5\ndog\neel,7\n");
    assert_eq!(list("3\ncat/SM\nAC\\/DC\nwalk/G po:verb\n").warns("affixes"), "cat\nAC/DC\nwalk\n");
    run("sortkey", "a,1\nb,2\nc 3\nd,4\ne,5\nf,6\n").warns("wordlist FILE");
    run("sortkey", "a,1\nb,2\nc 3\nd,4\n").ok();
}

#[test]
fn an_entry_is_as_clean_from_a_column_as_from_a_line_of_its_own() {
    assert_eq!(list("cat;\t1\n\"\"\"dog\"\"\"\t2\n").ok(), "cat\ndog\n");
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
fn tables_that_are_read_otherwise_than_they_were_meant() {
    list("\"wean\nsecond line\"\t5\nanew\t7\n").warns("line 1 leaves a quote open");
    list("definition\tword\nonce more\tanew\n").warns("column 2");
    list("wean;1.200\nanew;300\n").warns("thousands");
}

#[test]
fn plain_takes_each_line_as_one_entry() {
    assert_eq!(run("wordlist --plain -", "#tag\nroute 66\na\tb\n").ok(), "#tag\nroute 66\na b\n");
}

#[test]
fn compression_and_encodings() {
    let text = "café\nкот\n";
    for bytes in [
        gzip(text.as_bytes()),
        [gzip(b"caf"), gzip("é\n".as_bytes()), gzip("кот".as_bytes())].concat(),
        gzip(&utf16(text, u16::to_le_bytes)),
        utf16(text, u16::to_be_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
    ] {
        assert_eq!(run("sortkey", bytes).ok(), "acef\tcafé\nкот\tкот\n");
    }
    assert_eq!(
        run("sortkey", b"caf\xe9\nna\xefve\n").warns("line 1 is not UTF-8"),
        "acef\tcafé\naeinv\tnaïve\n"
    );
    assert_eq!(run("sortkey -o --encoding koi8-r -e ток -", b"\xc5\xa3\n").ok(), "кот\nеё\n");
    run("sortkey --encoding utf-8", b"caf\xe9\n").fails("not valid UTF-8");
    run("sortkey --encoding klingon", "").fails("klingon");
}

#[test]
fn utf16_that_does_not_announce_itself_needs_its_name() {
    for text in ["кот\n", "кот", "日本\n"] {
        let bytes = utf16(text, u16::to_be_bytes);
        assert_eq!(run("sortkey", &bytes).fails("--encoding"), "");
        assert_eq!(run("wordlist --encoding utf-16be -", &bytes).ok().trim(), text.trim());
    }
}

#[test]
fn other_formats_are_named_with_their_cure() {
    for (bytes, cure) in [
        (&b"PK\x03\x04\x14\0\x06\0"[..], "xlsx"),
        (b"\xfd7zXZ\0\0\x04", "xz -dc"),
        (b"\x28\xb5\x2f\xfd\x04\x58", "zstd -dc"),
        (b"BZh91AY&SY", "bzip2 -dc"),
        (b"\x7fELF\x02\x01\x01\0", "binary"),
    ] {
        assert_eq!(run("sortkey", bytes).fails(cure), "");
        assert_eq!(list(bytes).fails(cure), "");
    }
}

#[test]
fn a_gzip_file_cut_anywhere_is_an_error() {
    let whole = gzip(b"wean\nanew\nwane\n");
    for length in 2..whole.len() {
        run("sortkey", &whole[..length]).fails("cut short");
        let scratch = Scratch::new().file("list", &whole[..length]);
        assert_eq!(scratch.run("anagroup -j -d list", "nwae").fails("cut short"), "");
    }
}

#[test]
fn errors_count_blank_lines_and_keep_what_came_before() {
    assert_eq!(
        run("sortkey -o -f 2", "a\tb\r\n\r\nc\r\nd\te").fails("standard input: line 3: no field 2"),
        "b\n"
    );
    assert_eq!(run("sortkey -o", "b\n\nc\0\n").fails("line 3: binary"), "b\n");
}

#[test]
fn fields_and_scores_in_records() {
    let key =
        |flags: &str, record: &str| run(&format!("sortkey -o --by reverse {flags}"), record).ok();
    assert_eq!(key("", "dog\t cat \t1200\t"), "tac\n");
    assert_eq!(key("", "12\t34"), "43\n");
    assert_eq!(key("", "CAT;50"), "tac\n");
    assert_eq!(key("--exact", "CAT;50"), "05;TAC\n");
    assert_eq!(key("-f -1", "cat\t12"), "21\n");
    assert_eq!(key("-f 3,1-2", "a\tb\tc"), "bac\n");
    assert_eq!(key("-f 2-", "a\tb\tc"), "cb\n");
    for bad in ["0", "-2", "3-2", "1,", "x"] {
        run(&format!("sortkey -f {bad}"), "").fails("fields count from 1");
    }
}

#[test]
fn which_dictionary_is_in_use() {
    let scratch =
        Scratch::new().file("a", "qxzv\ncat\n").file("b", "cat\nCat\n").file("empty", "# none\n");
    let known = |setup: &str| scratch.shell(&format!("{setup} -e qxzv -e dog -e cat")).ok();
    assert_eq!(known("wordfilter"), "dog\ncat\n");
    assert_eq!(known("WORDPIPE_DICT=a wordfilter"), "qxzv\ncat\n");
    assert_eq!(known("WORDPIPE_DICT=a wordfilter --level 35"), "dog\ncat\n");
    assert_eq!(known("WORDPIPE_DICT=a wordfilter -d <(cat b)"), "cat\n");
    assert_eq!(known("wordfilter --exclude <(echo CAT)"), "dog\n");
    assert_eq!(scratch.run("wordlist -d a -d b", "").ok(), "qxzv\ncat\nCat\n");
    scratch.run("wordfilter -d a --level 35", "").fails("--level");
    scratch.run("wordfilter -d -", "cat").fails("only once");
    for program in
        ["wordfilter", "anagroup -j", "qwshift", "wordedit --reverse", "phonefilter --find rhymes"]
    {
        scratch
            .run(&format!("{program} -d a -d empty"), "")
            .fails("empty: the dictionary is empty");
        scratch.run(&format!("{program} -d gone"), "").fails("gone");
    }
}
