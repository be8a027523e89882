//! For the build script: the linker's flags for smaller programs.

use std::{env, fs, path::Path, process::Command};

use bstr::ByteSlice;

/// Those that work with this linker and C library. Only a trial can tell, so a build for another
/// machine gets none. Nor does one with debugging data, whose backtraces need what they drop.
pub fn flags(folder: &Path) -> Vec<String> {
    let setting = |name: &str| env::var(name).unwrap_or_default();
    let is_native = setting("HOST") == setting("TARGET");
    if !is_native || setting("PROFILE") != "release" || setting("DEBUG") != "false" {
        return Vec::new();
    }
    let (source, trial) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() {}").expect("OUT_DIR is writable");
    let succeeds = |command: &mut Command| command.output().is_ok_and(|run| run.status.success());
    let mut flags = Vec::new();
    let mut try_flag = |flag: String| {
        let mut compile = Command::new(setting("RUSTC"));
        compile.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
        compile.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
        compile.args(flags.iter().chain([&flag]).map(|flag| format!("-Clink-arg={flag}")));
        compile.args(["-Cpanic=abort", "-o"]).args([&trial, &source]);
        if succeeds(&mut compile) && succeeds(&mut Command::new(&trial)) {
            flags.push(flag);
        }
    };
    // Relocations take 24 bytes each, unless they are packed.
    try_flag("-Wl,-z,pack-relative-relocs".into());
    // A stripped program's backtrace says nothing, and the code that prints it takes 200 KB. So a
    // panic gives its message, and then calls the C runtime's `_fini`, which is an empty function.
    if let Some(printer) = fs::read(&trial).ok().as_deref().and_then(backtrace_printer) {
        try_flag(format!("-Wl,--defsym={printer}=_fini"));
    }
    let package = setting("CARGO_MANIFEST_DIR");
    try_flag(format!("-Wl,--no-eh-frame-hdr,-T,{package}/src/package/no-unwinding.ld"));
    try_flag("-Wl,--icf=all".into());
    flags
}

/// The symbol of that function in the standard library, which differs with each compiler.
fn backtrace_printer(program: &[u8]) -> Option<&str> {
    let mut texts = program.split_str(b"\0").filter_map(|text| text.to_str().ok());
    texts.find(|text| {
        text.starts_with('_') && text.contains("DisplayBacktrace") && text.contains("3fmt")
    })
}
