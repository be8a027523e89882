//! Completion scripts. Clap offers either fixed values or files, and a list can be both.

use clap::Command;
use clap_complete::Shell;

pub fn script(shell: Shell, command: &mut Command) -> String {
    let (program, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, command, &program, &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    for arg in command.get_arguments() {
        let values = arg.get_possible_values();
        let names = Vec::from_iter(values.iter().map(|value| value.get_name())).join(" ");
        // Bash falls back on files by itself.
        script = match shell {
            _ if !names.starts_with('@') => continue,
            Shell::Zsh => {
                script.replace(&format!("({names})"), &format!("{{compadd {names}; _files}}"))
            }
            Shell::Fish if arg.is_positional() => {
                format!("{script}complete -c {program} -a '{names}'\n")
            }
            Shell::Fish => script.replace("-r -f -a \"@", "-r -F -a \"@"),
            _ => continue,
        };
    }
    script
}
