//! Shortcuts and threads change no byte: every mode of every program, run each way.

mod common;

use std::{collections::BTreeSet, sync::LazyLock};

use common::{Outcome, Scratch, finish, programs, run};

/// A mode, the files that it reads, and the status that it must give. A line that goes well must
/// also print something, or it would compare nothing.
#[rustfmt::skip]
const MODES: &[(&str, &str, i32)] = &[
    ("sortkey", "words odd words", 0),
    ("sortkey -o --keep-accents", "words odd", 0),
    ("sortkey -o", "russian odd russian", 0),
    ("anagroup --language ru", "russian odd", 0),
    ("sortkey -o --exact", "words odd", 0),
    ("sortkey --by set", "words odd", 0),
    ("sortkey --by pattern", "words odd", 0),
    ("sortkey --by reverse", "words odd", 0),
    ("sortkey --by keypad", "words odd", 0),
    ("sortkey --by morse", "words odd", 0),
    ("sortkey --by scrabble", "words odd", 0),
    ("sortkey --by length", "words odd", 0),
    ("sortkey --by sum -f 2,1", "pairs", 0),
    ("sortkey -f 2", "pairs words gone", 2),
    ("sortkey", "words gone binary legacy odd", 2),
    ("anagroup", "words odd many", 0),
    ("anagroup --min-size 1", "words odd", 0),
    ("anagroup --min-size 3 --exact", "words odd many", 0),
    ("anagroup --sorted", "sorted", 0),
    ("anagroup --sorted", "sorted sorted", 2),
    ("anagroup -j", "few odd few", 0),
    ("anagroup -j -d many", "few", 0),
    ("anagroup -j -o -d odd -d fenced --exclude few", "few odd words", 0),
    ("anagroup -s -d many", "words odd", 0),
    ("anagroup -s --add ? -d many", "few odd few", 0),
    ("anagroup -s --drop ? --add e --keep-accents -d many", "few odd few", 0),
    ("anagroup -s --add ?? --drop e --level 20", "few few", 0),
    ("anagroup -j --within --min-length 4 --level 20", "few few", 0),
    ("anagroup -s --reuse --without tests -d many", "few few", 0),
    ("anagroup -s --words 3 --level 20", "few few", 0),
    ("anagroup -j --words any --limit 40 --level 20", "few few", 0),
    ("anagroup -s --lengths 1,2,3 --with a --add a --level 35", "few few", 0),
    ("anagroup -s --words 2 --level 10", "few long few", 2),
    ("anagroup -s --words 4 --level 35 -e astronomical", "", 0),
    ("anagroup -s -o --words any --limit 3000 --with a -d many -e astronomicalunit", "", 0),
    ("anagroup -j --lengths 4,3,5 -d many -e astronomical", "", 0),
    ("anagroup -j -d @people -d @cities", "few", 0),
    ("anagroup -j --word 2 --add ? -d odd", "odd odd", 0),
    ("anagroup -j --best 2 -d scored", "words odd", 0),
    ("anagroup -s --words any --best 5 --add ? --level 35", "few few", 0),
    ("qwshift", "words odd", 0),
    ("qwshift --hand each --shift all --show-shift -d many", "words odd", 0),
    ("qwshift --all --hand left -o", "few odd", 0),
    ("qwshift --self --exact", "many odd", 0),
    ("qwshift --pairs --hand right", "many odd", 0),
    ("qwshift --to vn -d odd", "words odd", 0),
    ("qwshift --to ru --all", "few odd", 0),
    ("qwshift --fix", "words odd pairs", 0),
    ("qwshift --fix", "mistyped odd", 0),
    ("qwshift --fix --hand left -d many", "mistyped", 0),
    ("qwshift --fix --to dvorak -d many", "few odd", 0),
    ("qwshift --draw", "", 0),
    ("qwshift --layouts", "", 0),
    ("phonefilter --has AE --lacks T --syllables 1-2", "words odd pairs", 0),
    ("phonefilter -v --stress 10 --unknown keep", "words odd", 0),
    ("phonefilter --guess --near-rhymes cat -f 1,2 -v", "pairs pairs", 0),
    ("phonefilter --label ipa --guess", "words odd", 0),
    ("phonefilter --label rhyme --first --unknown only", "words odd", 0),
    ("phonefilter --relation rhyme", "pairs pairs", 0),
    ("phonefilter --relation rhyme -f 1,2 --syllables 1", "pairs pairs", 0),
    ("phonefilter --relation homophone", "pairs pairs", 0),
    ("phonefilter --relation homophone", "pairs words", 2),
    ("phonefilter --list --rhymes nation --label phones", "", 0),
    ("phonefilter --find homophones", "words odd", 0),
    ("phonefilter --find homophones -d @all -e marry", "", 0),
    ("phonefilter --find rhymes --first --level 20", "few odd", 0),
    ("phonefilter --find neighbours -d many", "few odd", 0),
    ("phonefilter --find reversals -d many", "words odd", 0),
    ("phonefilter --find parts --guess -d words", "words odd", 0),
    ("phonefilter --find spoonerisms -d many", "pairs odd", 0),
    ("phonefilter --find near-rhymes -d @cities -d @given-names", "few odd", 0),
    ("phonefilter --find slant-rhymes --best 9 --level 20", "few odd", 0),
    ("phonefilter --find soundalikes --words 1-2 -d words", "few odd", 0),
    ("phonefilter --replace T=D --guess --level 20", "words odd", 0),
    ("phonefilter --guess-all --metre 1?(01)+", "words odd pairs", 0),
    ("wordedit --swap any", "words odd", 0),
    ("wordedit --move any -d many -d odd", "words odd", 0),
    ("wordedit --swap any --move any --level 20", "few odd", 0),
    ("wordedit --swap any --delete 1 --self", "words odd", 0),
    ("wordedit --change any -d many", "words odd", 0),
    ("wordedit --change any --self --keep-accents", "words odd", 0),
    ("wordedit --change any --pairs", "words odd", 0),
    ("wordedit --change any -d words", "words long words", 2),
    ("wordedit --delete any --insert any=? -d many", "few odd", 0),
    ("wordedit --move any --pick 2..-1 -a", "few odd", 0),
    ("wordedit --replace e=?? --level 35", "few odd", 0),
    ("wordedit --rot 1=any --mirror --delete 1 --each-word -f 1,2 -a", "pairs", 0),
    ("wordedit --reverse --same", "many odd", 0),
    ("wordedit --delete any --split 2-3 --level 20", "few odd", 0),
    ("wordedit --split 2-3 -d many -e carpet -e another", "", 0),
    ("wordedit --reverse -d @all -e lived -e nomad -e Tom", "", 0),
    ("wordedit --split 1- --best 2", "words odd", 0),
    ("wordedit --split 1- --keep-unknown", "few odd", 0),
    ("wordedit --decipher --level 10", "few odd", 0),
    ("wordedit --split 1- --keep-layout", "few odd", 0),
    ("wordedit --decode keypad --best 3 -e 4355696753 -e 228", "", 0),
    ("wordedit --change any --any-word -f 1,2", "pairs", 0),
    ("wordedit --rot any --keep-layout", "words odd", 0),
    ("wordedit --shuffle --seed 3", "words odd", 0),
    ("wordedit --word -1 --pick odd,middle -a", "words odd", 0),
    ("wordedit --ladder warm --level 35", "few few", 0),
    ("wordedit --ladder a --delete any --level 35", "few", 0),
    ("wordedit --ladder a --any-edit --delete any --change any --level 10", "few", 0),
    ("anagroup -s --language tr --level 20", "few", 0),
    ("sortkey --language de", "few", 0),
    ("wordfilter", "words odd", 0),
    ("wordfilter -v -d fenced --exclude few", "words odd", 0),
    ("wordfilter -d @all -e alpacino -e qxz -e a -e CAFE", "", 0),
    ("wordfilter --exact -e cat -e Cat -e café", "", 0),
    ("wordfilter --length 4-6 --has e --match .*s --distinct 4-", "words odd", 0),
    ("wordfilter --kind animal --pos verb -f 1,2 --any", "pairs pairs", 0),
    ("wordfilter --kind food", "many odd", 0),
    ("wordfilter --relation synonym", "pairs pairs", 0),
    ("wordfilter --find synonyms --level 35", "few odd", 0),
    ("wordfilter --find forms --base", "few odd few", 0),
    ("wordfilter --part-of body -d @american", "words odd", 0),
    ("wordfilter --rank", "words odd pairs", 0),
    ("wordfilter --rank --min-score 3 -d scored", "words odd", 0),
    ("wordfilter --best 99 --label zipf --min-zipf 3", "words odd pairs", 0),
    ("wordfilter --random 50 --seed 1 --rank", "words odd", 0),
    ("wordmatch *e#A~A*", "words odd", 0),
    ("wordmatch -l -v /e* -d many", "", 0),
    ("wordmatch AB;BA", "words odd", 0),
    ("wordmatch AB;BA --best 1", "words odd", 0),
    ("wordmatch --regex .*e.? --best 50", "words odd", 0),
    ("wordmatch -l --words 2 .a..e. -d words", "", 0),
    ("wordmatch ABC;AC;B;|B|>2 -d many", "words odd", 0),
    ("wordmatch A*;*A;|A|=4 --limit 3 -d words", "words odd", 0),
    ("wordmatch -l Aing;Bed;AB --term 1=words -d many", "", 0),
    ("wordmatch /AB;A;B;|A|>6 --self", "words odd", 0),
    ("wordmatch A;/A.. -d many", "few odd", 0),
    ("wordmeans --list --label closeness --best 99 feline", "", 0),
    ("wordmeans --solve --label closeness -d words", "few odd", 2),
    ("wordmeans --label closeness --best all ship", "words odd", 0),
    ("wordmeans --best 30 ship", "words odd", 0),
    ("wordclue --explain --label confidence --level 35 -e Puts_on_academics(4)", "", 0),
    ("wordmeans --between --best 50", "pairs", 0),
    ("wordmeans --define", "few odd", 0),
    ("wordmeans --common -e pine -e crab -e sauce", "", 0),
    ("wordfilter --find kinds", "few odd", 0),
    ("wordguess -g crane=..y.y", "many odd", 0),
    ("wordguess --marks стоп", "russian odd", 0),
    ("wordguess --next 9 --length 4 --hard -d words", "words odd", 0),
    ("wordguess --play --level 10", "few few", 0),
    ("wordgrid --path --level 35 -f 1", "few boards", 0),
    ("wordgrid --score -d many", "boards odd", 2),
    ("wordgrid --block --straight --best 3", "boards few", 2),
    ("sortkey --tiles ch,ll --language ca", "words odd", 0),
    ("anagroup -j --tiles th,st --add ? -d many", "few odd", 0),
    ("anagroup -j --tiles th,st -d many", "few odd", 0),
    ("wordlist --level 35 --exclude words", "", 0),
    ("wordlist --names --phrases --level 10", "", 0),
    ("wordlist --kind animal --rank", "", 0),
    ("wordlist --senses bank", "", 0),
    ("wordlist", "words odd fenced scored", 0),
    ("wordlist @places @british --level 10", "odd", 0),
    ("wordlist --plain", "odd fenced", 0),
    ("wordlist --best all --label score", "scored words", 0),
    ("wordlist --rank --length 5", "words scored", 0),
    ("wordlist --random 9 --seed 2", "words gone binary legacy odd", 2),
    ("wordlist --min-score 3", "scored words gone", 2),
];

const ODD: &str = "Café\r\ncafe\nface\nİstanbul\nстоп\nпост\nzzze8\nzzzé\nzzze\u{301}\n\n  tops ;5\n\
    x\tspot\ncat's\nacts\nice cream\nbad seat\nread the lead\n1984\n1948\nquiz?\n--\n|||\n~~~\n\
    pneumonoultramicroscopic\npneumonoultramicroscopis\nसीता\nतासी\nßa\nass\n";

fn in_cyrillic(letter: char) -> char {
    ('a'..='z').zip('а'..).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

/// Files of several reads each, so that threads have batches to share.
static FILES: LazyLock<Scratch> = LazyLock::new(|| {
    let (words, many) = (run("wordlist --level 10", "").ok(), run("wordlist --level 35", "").ok());
    let some: Vec<&str> = many.lines().step_by(40).collect();
    let pairs = some.windows(2).map(|pair| pair.join("\t") + "\n").collect::<String>()
        + "cat\that\nread\treed\nsofa\tcouch\nbad\tseat\ndog\tthe log\nice cream\ti scream\n";
    let scored: String = words.lines().map(|word| format!("{word},{}\n", word.len())).collect();
    let scratch = Scratch::new()
        .file("words", &words)
        .file("few", "cold\nlisten\nstones\nhead\ntest\nmaster\nthere\n")
        .file("odd", ODD)
        .file("boards", "pers/latg/sine/ters\n\nqit/é?[th]/#ar\n\n".repeat(20))
        .file("pairs", pairs)
        .file("scored", scored)
        .file("russian", String::from_iter(words.chars().map(in_cyrillic)))
        .file("fenced", format!("```text\n{many}|||\n```\n"))
        .file("long", "ab".repeat(5000))
        .file("binary", "cat\n\0\n")
        .file("legacy", b"caf\xe9\n")
        .file("many", &many);
    let sorted = scratch.shell("sortkey words | sort").ok();
    let mistyped = scratch
        .shell("qwshift --all -o --hand each -f 1 pairs | awk 'NR % 9 == 0' | paste -d ' ' - -")
        .ok();
    scratch.file("sorted", sorted).file("mistyped", mistyped)
});

fn outcome(line: &str, shortcuts: &str, threads: &str) -> Outcome {
    let mut words = line.split_whitespace();
    let mut command = FILES.command(words.next().unwrap());
    command.args(words).env("WORDPIPE_SHORTCUTS", shortcuts).env("WORDPIPE_THREADS", threads);
    finish(&mut command, b"")
}

/// Every other mode, so that two tests can share the work.
fn compare_ways(first: usize) {
    for (mode, files, status) in MODES.iter().skip(first).step_by(2) {
        let line = format!("{mode} {files}");
        let plain = outcome(&line, "never", "1");
        assert_eq!(plain.status, *status, "{line}: {}", plain.stderr);
        assert!(!plain.stdout.is_empty(), "{line} prints nothing");
        for way @ (shortcuts, threads) in [("", "1"), ("always", "3")] {
            let other = outcome(&line, shortcuts, threads);
            let first = plain.stdout.lines().zip(other.stdout.lines()).find(|(a, b)| a != b);
            assert!(other == plain, "{line} {way:?}: {first:?} {} {}", plain.stderr, other.stderr);
        }
    }
}

#[test]
fn half_of_the_modes_give_the_same_bytes_every_way() {
    compare_ways(0);
}

#[test]
fn so_do_the_others() {
    compare_ways(1);
}

#[test]
fn saved_indexes_answer_as_those_of_a_file_do() {
    for mode in [
        "anagroup -s --add ?",
        "anagroup -s --within",
        "qwshift --hand each words",
        "wordedit --split 1-3",
        "phonefilter --guess --find near-rhymes",
        "phonefilter --guess-all --find rhymes --exact -e cafe -e eclair",
    ] {
        let [saved, made] = ["--level 35", "-d many"]
            .map(|list| outcome(&format!("{mode} few {list}"), "", "").ok());
        assert!(saved == made && !saved.is_empty(), "{mode}");
    }
}

#[test]
fn the_table_has_every_program() {
    let covered = MODES.iter().map(|(mode, ..)| mode.split(' ').next().unwrap().to_owned());
    assert_eq!(BTreeSet::from_iter(covered), BTreeSet::from_iter(programs()));
}

#[test]
fn a_mistyped_setting_is_an_error() {
    outcome("sortkey few", "sometimes", "1").fails("WORDPIPE_SHORTCUTS is 'sometimes'");
    for threads in ["0", "-1", "two"] {
        outcome("sortkey few", "", threads).fails("expected a number from 1 up");
    }
    assert_eq!(outcome("sortkey -o -e cat", "always", "99999").ok(), "act\n");
}

#[test]
fn a_key_that_types_a_mark_is_no_less_found_late() {
    let input = "qqqq\n".repeat(1000) + "zzze8\n";
    assert_eq!(common::with_words("zzzé", "qwshift --to vn", &input).ok(), "zzze8\tzzzé\n");
}

#[test]
fn a_fence_or_a_rule_is_no_entry_in_a_read_of_its_own() {
    let words = "cat\n".repeat(20_000);
    for last in ["```", "|||", "~~~", "***"] {
        assert!(run("wordlist -", format!("```\n{words}{last}\n")).ok() == words, "{last}");
    }
}

#[test]
fn a_long_word_meets_the_limit_wherever_it_stands() {
    for files in ["long", "words long"] {
        let line = format!("wordedit --change any -d words {files}");
        outcome(&line, "", "").fails("long: line 1: the search is cut short");
    }
}

#[test]
fn words_are_related_in_the_pronunciation_that_passes_however_many_there_are() {
    // The "read" that rhymes with "seed" has the run that is forbidden.
    let scratch = Scratch::new()
        .file("dict", "a AH0\na(2) EY1\nread R EH1 D\nread(2) R IY1 D\nseed S IY1 D\n");
    for count in [0, 10] {
        let record = format!("{}read\tseed\n", "a ".repeat(count));
        let script = format!("printf '{record}' | phonefilter -p dict --relation rhyme -f 1,2");
        assert_eq!(scratch.shell(&script).ok(), record);
        assert_eq!(scratch.shell(&format!("{script} --lacks 'R IY'")).ok(), "");
    }
}
