//! The picture in docs/design.md is true: a module uses only those on lower lines.

use std::{collections::HashMap, fs, path::Path};

fn rust_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| rust_text(&file.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => {
            let text = fs::read_to_string(path).unwrap();
            text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
        }
        Err(_) => String::new(),
    }
}

/// The modules that follow `root`, alone or in braces.
fn modules_used<'a>(text: &'a str, root: &str) -> Vec<&'a str> {
    let mut used = Vec::new();
    for path in text.split(root).skip(1) {
        let name_at = |at: usize| {
            path[at..]
                .trim_start()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .unwrap()
        };
        used.push(name_at(0));
        let mut depth = 0;
        for (at, sign) in path.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) => break,
                (1, '{' | ',') => used.push(name_at(at + 1)),
                _ => {}
            }
        }
    }
    used.retain(|name| !name.is_empty());
    used
}

/// The files of its folder that `text` uses: by their own names, or by a name that the folder's
/// `root` file exports from them.
fn siblings_used<'a>(text: &'a str, root: &'a str) -> Vec<&'a str> {
    let source = |name: &'a str| {
        let exports = root.split("pub use ").skip(1).filter_map(|line| line.split(';').next());
        let exports = exports.filter_map(|line| line.trim_start_matches("self::").split_once("::"));
        let mut files = exports.filter(|(_, names)| {
            names.split(|c: char| !c.is_alphanumeric() && c != '_').any(|own| own == name)
        });
        files.next().map_or(name, |(file, _)| file)
    };
    modules_used(text, "super::").into_iter().map(source).collect()
}

#[test]
fn an_export_is_traced_to_its_file() {
    let root = "pub use fold::Folding;\npub use split::{count, letters};";
    assert_eq!(
        siblings_used("use super::{Folding, memo::Memo, count};", root),
        ["fold", "memo", "split"]
    );
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let (mut folders, mut pairs) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], 0);
    let mut faults = Vec::new();
    while let Some(folder) = folders.pop() {
        let root = fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
        let paths = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()));
        folders.extend(paths.iter().filter(|path| path.is_dir()).cloned());
        let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        let files = paths.iter().filter(|path| path.is_file());
        let texts = HashMap::<_, _>::from_iter(files.map(|path| (name(path), rust_text(path))));
        for (own, text) in &texts {
            for used in siblings_used(text, &root).into_iter().filter(|used| used != own) {
                let back = texts.get(used).map(|text| siblings_used(text, &root));
                pairs += usize::from(back.is_some());
                if back.unwrap_or_default().contains(&&**own) {
                    faults.push(format!("{}: {own} and {used}", folder.display()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(pairs > 200, "only {pairs} imports were seen");
}

#[test]
fn modules_use_only_lower_ones() {
    let picture = include_str!("../docs/design.md").split("```").nth(1).unwrap();
    let mut lines = HashMap::new();
    for (number, line) in picture.lines().skip(1).enumerate() {
        let files = line.split("  ").next().unwrap().split(' ');
        lines
            .extend(files.map(|file| (file.trim_end_matches('/').trim_end_matches(".rs"), number)));
    }
    let mut arrows = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = file.unwrap().path();
        let own = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "build"].contains(&own) {
            continue;
        }
        assert!(lines.contains_key(own), "{own} is not in the picture");
        for used in
            modules_used(&rust_text(&path), "crate::").into_iter().filter(|&used| used != own)
        {
            assert!(lines[used] > lines[own], "{own} uses {used}");
            arrows += 1;
        }
    }
    assert!(arrows > 100, "only {arrows} imports were seen");
}
