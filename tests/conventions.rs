//! What every program does alike. Each test visits every file in `src/bin`.
#![cfg(unix)]

mod common;

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use common::{Scratch, finish, gzip, programs, utf16};

const ON_THREADS: [(&str, &str); 2] = [("WORDPIPE_SHORTCUTS", "always"), ("WORDPIPE_THREADS", "3")];

/// Flags under which each program streams, and has a result for the word `escort`.
fn streaming(program: &str) -> &'static str {
    match program {
        "anagroup" => "anagroup --jumble",
        "wordclue" => "wordclue --best 1",
        "wordedit" => "wordedit --swap any --all",
        "phonefilter" => "phonefilter --label ipa",
        "qwshift" => "qwshift",
        "sortkey" => "sortkey",
        "wordfilter" => "wordfilter",
        "wordgrid" => "wordgrid --best 1 -f 1",
        "wordguess" => "wordguess --marks sector",
        "wordlist" => "wordlist",
        "wordmatch" => "wordmatch e.cort",
        "wordmeans" => "wordmeans --define --best 1",
        _ => panic!("say here how {program} streams"),
    }
}

/// A line of input for one of those.
fn record(line: &str) -> &'static str {
    if line.starts_with("wordclue") { "escort (6)\n" } else { "escort\n" }
}

/// Calls `test` with each program's streaming command line, and its answer for that.
fn each_program(test: impl Fn(&Scratch, &str, &str)) {
    for program in programs() {
        let line = streaming(&program);
        let scratch = Scratch::new().file("words", record(line));
        let answer = scratch.run(&format!("{line} words"), "").ok();
        assert!(!answer.is_empty(), "{line}");
        test(&scratch, line, &answer);
    }
}

fn command(scratch: &Scratch, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = scratch.command(words.next().unwrap());
    command.args(words);
    command
}

#[test]
fn help_version_and_completions() {
    for program in programs() {
        let help = common::run(&format!("{program} --help"), "").ok();
        assert!(help.contains(&format!("Usage: {program}")) && help.contains("\nExamples:\n"));
        assert!(help.lines().count() <= 75, "{program}'s help is over two screens");
        let version = common::run(&format!("{program} --version"), "").ok();
        assert_eq!(version, format!("{program} {}\n", env!("CARGO_PKG_VERSION")));
        for shell in ["bash", "zsh", "fish"] {
            let script = common::run(&format!("{program} --completions {shell}"), "").ok();
            assert!(script.contains(&program) && script.contains("keep-accents"));
        }
    }
}

#[test]
fn short_help_is_one_screen_with_two_examples() {
    for program in programs() {
        let help = common::run(&format!("{program} -h"), "").ok();
        let widest = help.lines().map(|line| line.chars().count()).max();
        assert!(help.lines().count() <= 24 && widest <= Some(80), "{help}");
        assert!(help.matches("\n  $ ").count() == 2 && help.contains("\n      --"), "{help}");
    }
}

#[test]
fn a_number_out_of_range_is_refused_in_plain_words() {
    common::run("wordlist --level 5", "").fails("expected a level from 10 to 100");
    common::run("wordlist --random x", "").fails("expected a whole number");
}

#[test]
fn a_mistyped_flag_gets_one_line_with_the_nearest() {
    each_program(|scratch, line, _| {
        drop(scratch.run(&format!("{line} --exactt"), "").fails("'--exact'"))
    });
}

#[test]
fn a_hyphen_is_stdin_and_two_end_the_flags() {
    each_program(|scratch, line, answer| {
        assert_eq!(
            scratch.run(&format!("{line} - words"), record(line).trim()).ok(),
            answer.repeat(2)
        );
        assert_eq!(scratch.shell(&format!("cp words ./-x; {line} -- -x")).ok(), answer);
    });
}

#[test]
fn empty_input_is_no_error_but_no_result() {
    each_program(|scratch, line, _| {
        assert_eq!(scratch.run(&format!("{line} -"), "").ok(), "");
        assert_eq!(scratch.run(&format!("{line} -"), "\n \r\n").ok(), "");
        assert_eq!(scratch.run(&format!("{line} -q -"), "").status, 1);
    });
}

#[test]
fn quiet_prints_nothing_and_an_error_outranks_it() {
    each_program(|scratch, line, _| {
        assert_eq!(scratch.run(&format!("{line} -q words"), "").ok(), "");
        assert_eq!(scratch.run(&format!("{line} -q words gone.txt"), "").fails("gone.txt"), "");
    });
}

#[test]
fn an_unreadable_operand_is_named_and_the_rest_are_read() {
    each_program(|scratch, line, answer| {
        assert_eq!(
            scratch.run(&format!("{line} gone.txt words"), "").fails("gone.txt: No such"),
            answer
        );
        assert_eq!(scratch.run(&format!("{line} . words"), "").fails("directory"), answer);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    each_program(|scratch, line, answer| {
        assert_eq!(
            scratch.shell(&format!("cp words $'caf\\xe9'; {line} $'caf\\xe9'")).ok(),
            answer
        );
        scratch.shell(&format!("{line} $'gone\\xe9\\n\\e[0m'")).fails("gone\u{fffd}\\n\\u{1b}[0m");
    });
}

#[test]
fn a_closed_pipe_ends_it_silently_even_with_input_to_come() {
    each_program(|scratch, line, _| {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut child = command(scratch, line).arg("-").stdout(writer).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(record(line).as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    });
}

#[test]
fn a_closed_pipe_ends_it_while_a_worker_waits_for_input() {
    each_program(|scratch, line, _| {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = command(scratch, line);
        let mut child =
            command.args(["words", "-"]).envs(ON_THREADS).stdout(writer).spawn().unwrap();
        let (_open_stdin, (sender, receiver)) = (child.stdin.take(), mpsc::channel());
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let output = receiver.recv_timeout(Duration::from_secs(60)).expect(line);
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    });
}

#[test]
#[cfg(target_os = "linux")]
fn one_line_into_a_full_disk_is_an_error() {
    each_program(|scratch, line, _| {
        for operand in ["words", "--help"] {
            let full = File::create("/dev/full").unwrap();
            finish(command(scratch, line).arg(operand).stdout(full), b"").fails("No space left");
        }
    });
}

#[test]
fn a_closed_stderr_changes_nothing_else() {
    each_program(|scratch, line, answer| {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let broken = finish(command(scratch, line).args(["gone.txt", "words"]).stderr(writer), b"");
        let closed = scratch.shell(&format!("{line} gone.txt words 2>&-"));
        for outcome in [broken, closed] {
            assert_eq!((outcome.status, &*outcome.stdout), (2, answer));
        }
    });
}

#[test]
fn an_answer_arrives_while_stdin_is_open() {
    each_program(|scratch, line, answer| {
        for (input, settings) in [
            (record(line).into(), &[][..]),
            (record(line).into(), &ON_THREADS),
            (record(line).replace('\n', "\r").into(), &[]),
            (utf16(&format!("\u{feff}{}", record(line)), u16::to_le_bytes), &[]),
        ] {
            let mut child =
                command(scratch, line).arg("-").envs(settings.to_vec()).spawn().unwrap();
            child.stdin.as_mut().unwrap().write_all(&input).unwrap();
            let (stdout, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::channel());
            thread::spawn(move || sender.send(BufReader::new(stdout).lines().next()));
            // The wait only keeps a failure from hanging the tests.
            let first = receiver.recv_timeout(Duration::from_secs(60)).expect(line);
            assert_eq!(first.unwrap().unwrap(), answer.lines().next().unwrap());
            child.wait().unwrap();
        }
    });
}

const MIXED: &str = "\u{feff}escort\r\nCafé\r\n\r\nИСТОРИЯ\rtitle\nI\n  stop ;5\nx\tspot";

#[test]
fn the_locale_and_the_cpu_change_nothing() {
    each_program(|scratch, line, _| {
        let usual = finish(command(scratch, line).arg("-"), MIXED.as_bytes());
        for (name, value) in
            [("LC_ALL", "C.UTF-8"), ("LC_ALL", "tr_TR.UTF-8"), ("WORDPIPE_NO_SIMD", "1")]
        {
            assert_eq!(
                finish(command(scratch, line).arg("-").env(name, value), MIXED.as_bytes()),
                usual
            );
        }
    });
}

#[test]
fn input_may_arrive_a_byte_at_a_time() {
    let faulty = [MIXED.as_bytes(), b"\ncaf\xe9\nbad\0line\nnever\n"].concat();
    each_program(|scratch, line, _| {
        for input in
            [MIXED.into(), utf16(MIXED, u16::to_be_bytes), gzip(MIXED.as_bytes()), faulty.clone()]
        {
            let usual = finish(command(scratch, line).arg("-"), &input);
            let (reader, mut writer) = io::pipe().unwrap();
            let child = command(scratch, line).arg("-").stdin(Stdio::from(reader)).spawn().unwrap();
            for byte in input.chunks(1) {
                thread::sleep(Duration::from_micros(500));
                writer.write_all(byte).ok();
            }
            drop(writer);
            let output = child.wait_with_output().unwrap();
            let text = |bytes| String::from_utf8(bytes).unwrap();
            assert_eq!(
                (text(output.stdout), text(output.stderr)),
                (usual.stdout, usual.stderr),
                "{line}"
            );
        }
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs util-linux's `script`, for a terminal"]
fn hints_are_for_terminals_only() {
    let scratch = Scratch::new();
    for (line, hint) in [
        ("sortkey", "reading standard input"),
        ("echo listen | anagroup", "--jumble"),
        ("phonefilter --has AE -e dog", "--label phones"),
        ("wordfilter --kind set -e zebra", "wordlist --senses set"),
        ("wordfilter --kind country -e cat", "has that meaning"),
        ("wordmatch C.T -e dog", "--list looks in the dictionary"),
        ("wordedit --ladder qxzv -e cold", "not in the dictionary"),
        ("wordlist --length 60", "no word has that length"),
        ("wordmatch --list 60:", "no word has the length"),
        ("wordfilter -e qxzv", "is in the dictionary"),
        ("wordedit --reverse --level 10 -e lever", "--level 10 leaves out"),
    ] {
        assert_eq!(scratch.shell(line).ok(), "");
        let screen = scratch.shell(&format!("script -qec '{line}' /dev/null")).ok();
        assert!(screen.contains("hint: ") && screen.contains(hint), "{screen}");
    }
    let screen = scratch.shell("script -qec 'wordfilter --level 10 -e cat -e qxzv' /dev/null").ok();
    assert_eq!(screen, "cat\r\n");
}
