//! The one place where a program's outcome becomes a message and an exit status.

use std::{env, process::ExitCode};

use clap::{
    Arg, ArgAction, Command, Parser,
    error::{ContextKind, ErrorKind},
    value_parser,
};
use clap_complete::Shell;

use super::{Printer, completions, help};
use crate::{
    error::{Error, Result},
    query::Sink,
    stream::messages,
    table::Image,
    tuning,
};

/// A program's options, and what the runner must know beside them.
pub trait Program: Parser {
    /// The long names of the few that `-h` shows.
    const MAIN_FLAGS: &[&str];
    const USES_TABLES: bool = true;
}

/// Parses the command line, runs `program`, and flushes its output.
pub fn run<Args: Program>(program: fn(Args, &mut Printer) -> Result) -> ExitCode {
    let command = with_common_options(Args::command());
    messages::set_program(command.get_name());
    let mut out = Printer::default();
    let outcome = dispatch(command, program, &mut out);
    // What was made before an error still goes out.
    let flushed = out.pause(None);
    messages::clear_progress();
    match outcome.and(flushed) {
        Err(error) if !error.is_unwanted() => messages::error(error),
        Ok(()) if !out.has_result() && !out.quiet && !messages::failed() => {
            messages::explain_nothing();
        }
        _ => {}
    }
    if messages::failed() {
        ExitCode::from(2)
    } else if out.quiet && !out.has_result() {
        ExitCode::from(1)
    } else {
        ExitCode::SUCCESS
    }
}

fn with_common_options(command: Command) -> Command {
    let common = |name: &'static str| Arg::new(name).long(name).help_heading("General");
    let quiet = common("quiet").short('q').action(ArgAction::SetTrue);
    let completions = common("completions").value_name("SHELL").value_parser(value_parser!(Shell));
    command
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .term_width(100)
        .arg(quiet.help("Print nothing; exit 0 if there would be a result, else 1"))
        .arg(completions.hide_possible_values(true).help("Print completions for bash, zsh or fish"))
        .arg(
            common("help")
                .short('h')
                .action(ArgAction::HelpShort)
                .help("Print this help; -h prints one screen of it"),
        )
        .arg(common("version").short('V').action(ArgAction::Version).help("Print the version"))
}

fn dispatch<Args: Program>(
    mut command: Command,
    program: fn(Args, &mut Printer) -> Result,
    out: &mut Printer,
) -> Result {
    let matches = match command.try_get_matches_from_mut(env::args_os()) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(one_line(error)),
        // Clap does not say which spelling asked for help.
        Err(asked)
            if asked.kind() == ErrorKind::DisplayHelp
                && env::args_os().all(|arg| arg != "--help") =>
        {
            return out.line(help::brief(with_common_options(Args::command()), Args::MAIN_FLAGS));
        }
        Err(text) => return out.line(text.to_string().trim_end()),
    };
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        return out.line(completions::script(shell, &mut command).trim_end());
    }
    out.quiet = matches.get_flag("quiet");
    tuning::read_environment()?;
    if Args::USES_TABLES {
        Image::open_all()?;
    }
    program(Args::from_arg_matches(&matches).map_err(one_line)?, out)
}

/// Clap's cause and its tips, without its usage text.
fn one_line(mut error: clap::Error) -> Error {
    let usage = error.remove(ContextKind::Usage);
    if let (ErrorKind::MissingRequiredArgument, Some(missing), Some(usage)) =
        (error.kind(), error.get(ContextKind::InvalidArg), usage)
    {
        // Clap does not say which option needs the missing one, but its usage line has both.
        let usage = usage.to_string().replace("Usage: ", "");
        return Error::new(format_args!("that works only with {missing}, as in `{usage}`"));
    }
    // This tip is only ever that `--` would make a mistyped flag a file name.
    error.remove(ContextKind::Suggested);
    let text = error.to_string();
    let text = text.strip_prefix("error: ").unwrap_or(&text);
    let cause = text.split("\n\nFor more information").next().unwrap_or(text).trim_end();
    let line = cause.replace("\n\n  tip: ", "; ").replace("\n  tip: ", "; ").replace("\n  ", " ");
    Error::new(format_args!("{line}; see --help"))
}
