//! Input as people save it: encodings and records.

mod common;

use common::{Scratch, gzip, run, utf16};

fn list(content: impl AsRef<[u8]>) -> common::Outcome {
    Scratch::new().file("list", content).run("wordlist list", "")
}

#[test]
fn a_list_with_counts_is_no_filter_s_input() {
    run("sortkey", "a,1\nb,2\nc 3\nd,4\ne,5\nf,6\n").warns("wordlist FILE");
    run("sortkey", "a,1\nb,2\nc 3\nd,4\n").ok();
}

#[test]
fn compression_and_encodings() {
    let text = "café\nкот\n";
    for bytes in [
        gzip(text.as_bytes()),
        [gzip(b"caf"), gzip("é\n".as_bytes()), gzip("кот".as_bytes())].concat(),
        gzip(&utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
    ] {
        assert_eq!(run("sortkey", bytes).ok(), "acef\tcafé\nкот\tкот\n");
    }
    assert_eq!(run("sortkey -o --encoding koi8-r -e ток -", b"\xc5\xa3\n").ok(), "кот\nеё\n");
    assert_eq!(run("sortkey -o --encoding koi8-r", "\u{feff}ток\n").ok(), "кот\n");
    assert_eq!(run("wordlist --encoding utf-16be -", utf16(text, u16::to_be_bytes)).ok(), text);
    run("sortkey --encoding klingon", "").fails("klingon");
}

#[test]
fn invalid_text_is_one_error_that_names_the_line_and_the_cure() {
    let (polish, cure) = (b"kot\n\xbf\xf3\xb3w\n\xb3oza\n", "--encoding names another");
    let fault = format!("list: line 2: binary data, or text that is not valid UTF-8; {cure}");
    let scratch = Scratch::new().file("list", polish);
    assert_eq!(scratch.run("sortkey -o list", "").fails(&fault), "kot\n");
    assert_eq!(scratch.run("wordlist list", "").fails(&fault), "kot\n");
    for reader in ["wordlist --plain", "wordlist --column x", "wordfilter -d", "qwshift --layout"] {
        scratch.run(&format!("{reader} list"), "").fails(&fault);
    }
    assert_eq!(scratch.run("wordlist --encoding latin2 list", "").ok(), "kot\nżółw\nłoza\n");
    run("sortkey --encoding shift_jis", b"a\n\x81\n")
        .fails("line 2: binary data, or text that is not valid Shift_JIS");
    run("sortkey", b"\xff\xfea\0\0\xd8\n\0").fails("not valid UTF-16LE");
    assert_eq!(list("a\u{fffd}\n").ok(), "a\u{fffd}\n");
}

#[test]
fn binary_data_is_an_error() {
    let nested = gzip(&gzip(b"cat\n"));
    let unmarked = utf16("cat\n", u16::to_le_bytes);
    for bytes in [&b"PK\x03\x04\x14\0\x06\0"[..], b"\x28\xb5\x2f\xfd\x04", &nested, &unmarked] {
        assert_eq!(run("sortkey", bytes).fails("binary data"), "");
        assert_eq!(list(bytes).fails("binary data"), "");
    }
    run("sortkey", [gzip(b"cat\n"), vec![0; 512]].concat()).fails("gzip data is damaged");
}

#[test]
fn a_first_line_of_one_letter_is_answered_at_once() {
    for flags in ["", "--encoding koi8-r"] {
        let script = format!(
            "coproc sortkey {flags}; echo a >&${{COPROC[1]}}; read -t 60 line <&${{COPROC[0]}}; echo $line"
        );
        assert_eq!(Scratch::new().shell(&script).ok(), "a a\n");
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

#[test]
fn a_file_is_not_its_own_output_unless_it_is_read_first() {
    let appended = |command: &str| {
        let scratch = Scratch::new().file("g", "cat\nact\n");
        scratch.shell(&format!("(ulimit -f 100; {command} >> g); status=$?; cat g; exit $status"))
    };
    for command in ["sortkey g", "sortkey < g", "wordlist g", "wordfilter ./g", "anagroup -j g"] {
        assert_eq!(appended(command).fails("is also the output"), "cat\nact\n");
    }
    assert_eq!(appended("anagroup g").ok(), "cat\nact\ncat\tact\n");
    assert_eq!(appended("wordfilter --best 1 g").ok(), "cat\nact\nact\n");
    assert_eq!(appended("wordfilter -v -d g -e dog -e cat").ok(), "cat\nact\ndog\n");
}

#[test]
fn many_spellings_of_one_word_each_count_once() {
    let spelling = |number: usize| {
        format!("ab{}\n", format!("{number:b}").replace('0', ".").replace('1', "!"))
    };
    let once: String = (0..60_000).map(spelling).collect();
    let scratch = Scratch::new().file("list", once.repeat(2) + "cat\n");
    assert_eq!(scratch.run("wordlist -d list", "").ok(), once + "cat\n");
    assert_eq!(scratch.run("wordlist -d list --exclude list", "").ok(), "");
}
