//! `-h`: one screen, cut from the same options and examples as `--help`.

use clap::Command;

const EXAMPLES: usize = 2;
const PROMPT: &str = "\n  $ ";

pub fn brief(command: Command, main_flags: &[&str]) -> String {
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = Vec::from_iter(after.split(PROMPT).take(1 + EXAMPLES)).join(PROMPT);
    let name = command.get_name().to_owned();
    let mut command = command
        .mut_args(|arg| {
            let place = main_flags.iter().position(|&flag| arg.get_long() == Some(flag));
            let place = place.or((arg.get_short() == Some('e')).then_some(main_flags.len()));
            let is_hidden = place.is_none() && !arg.is_positional();
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            let first_clause = help.split("; ").next().unwrap_or_default().to_owned();
            arg.hide(is_hidden).display_order(place.unwrap_or(0)).help(first_clause)
        })
        .term_width(80)
        .help_template("{about}\nUsage: {usage}\n\n{options}");
    let top = command.render_help();
    format!("{top}\n{examples}\n\n`{name} --help` lists every option; see also `man {name}`.")
}
