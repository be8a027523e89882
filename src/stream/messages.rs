//! Everything that goes to stderr: a line each, under the program's name.

use std::{
    cell::RefCell,
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use crate::error::{Error, Result};

static PROGRAM: OnceLock<String> = OnceLock::new();
static FAILED: AtomicBool = AtomicBool::new(false);
static INPUT_WAS_EMPTY: AtomicBool = AtomicBool::new(false);
static PROGRESS_SHOWN: AtomicBool = AtomicBool::new(false);
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());
static CAUSES_OF_NOTHING: Mutex<Vec<String>> = Mutex::new(Vec::new());

thread_local! {
    static HELD_BACK: RefCell<Option<Vec<Message>>> = const { RefCell::new(None) };
}

pub fn set_program(name: &str) {
    PROGRAM.get_or_init(|| name.to_owned());
}

pub fn program() -> &'static str {
    PROGRAM.get().map_or("wordpipe", String::as_str)
}

/// Reports an error, and makes the exit status say so even if the program goes on.
pub fn error(message: impl Display) {
    Message::Error(message.to_string()).give();
}

/// Reports a line that has passed a limit, and returns any other error.
pub fn go_on_after(cause: Error) -> Result {
    if !cause.is_limit() {
        return Err(cause);
    }
    error(cause);
    Ok(())
}

pub fn failed() -> bool {
    FAILED.load(Relaxed)
}

/// Gives each warning once, even about a file that is read twice.
pub fn warn(message: impl Display) {
    Message::Warning(format!("warning: {message}")).give();
}

/// Does `work`, and returns its errors and warnings instead of giving them. A thread that reads
/// ahead must not speak of input that one thread alone would never have reached.
pub fn held_back<T>(work: impl FnOnce() -> T) -> (T, Vec<Message>) {
    HELD_BACK.set(Some(Vec::new()));
    (work(), HELD_BACK.take().unwrap_or_default())
}

pub enum Message {
    Error(String),
    Warning(String),
}

impl Message {
    pub fn give(self) {
        HELD_BACK.with_borrow_mut(|held| match (held, self) {
            (Some(held), message) => held.push(message),
            (None, Message::Error(text)) => {
                FAILED.store(true, Relaxed);
                print_line(&text);
            }
            (None, Message::Warning(text)) => {
                if let Ok(mut given) = WARNINGS.lock()
                    && !given.contains(&text)
                {
                    print_line(&text);
                    given.push(text);
                }
            }
        });
    }
}

/// Advice for a person, which a script's log is spared.
pub fn hint(message: impl Display) {
    if shows_hints() {
        print_line(&format_args!("hint: {message}"));
    }
}

pub fn shows_hints() -> bool {
    io::stderr().is_terminal()
}

/// A hint that is given only if the run ends without a result.
pub fn if_nothing(cause: impl Display) {
    if let Ok(mut causes) = CAUSES_OF_NOTHING.lock() {
        causes.push(cause.to_string());
    }
}

pub fn input_was_empty() {
    INPUT_WAS_EMPTY.store(true, Relaxed);
}

/// The latest cause comes first, since it is the nearest to the result.
pub fn explain_nothing() {
    if INPUT_WAS_EMPTY.load(Relaxed) {
        hint("the input is empty; if it is a pipe, the command before this one found nothing");
    } else if let Ok(causes) = CAUSES_OF_NOTHING.lock() {
        causes.iter().rev().for_each(hint);
    }
}

/// Overwrites one status line, where a person is watching and no results scroll past it.
pub fn progress(message: impl Display) {
    if io::stderr().is_terminal() && !io::stdout().is_terminal() {
        PROGRESS_SHOWN.store(true, Relaxed);
        print(&format!("\r{}: {}\x1b[K", program(), escaped(&message)));
    }
}

pub fn clear_progress() {
    if PROGRESS_SHOWN.swap(false, Relaxed) {
        print("\r\x1b[K");
    }
}

fn print_line(message: &dyn Display) {
    clear_progress();
    print(&format!("{}: {}\n", program(), escaped(message)));
}

/// Messages quote users' text, which must not break the line or steer the terminal.
fn escaped(message: &dyn Display) -> String {
    let mut safe = String::new();
    for character in message.to_string().chars() {
        match character.is_control() {
            true => safe.extend(character.escape_default()),
            false => safe.push(character),
        }
    }
    safe
}

fn print(text: &str) {
    // With stderr gone there is nobody to tell, and the exit status still speaks.
    let _ = io::stderr().write_all(text.as_bytes());
}
