//! The picture in docs/design.md is true: a module uses only those on lower lines.

use std::{collections::HashMap, fs, path::Path};

fn rust_text(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(files) => files.map(|file| rust_text(&file.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => {
            fs::read_to_string(path).unwrap()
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

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let (mut folders, mut pairs) = (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], 0);
    while let Some(folder) = folders.pop() {
        let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()));
        folders.extend(paths.iter().filter(|path| path.is_dir()).cloned());
        let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        let files = paths.iter().filter(|path| path.is_file());
        let texts = HashMap::<_, _>::from_iter(files.map(|path| (name(path), rust_text(path))));
        for (own, text) in &texts {
            for used in modules_used(text, "super::").into_iter().filter(|used| used != own) {
                let back = texts.get(used).map(|text| modules_used(text, "super::"));
                pairs += usize::from(back.is_some());
                assert!(!back.unwrap_or_default().contains(&&**own), "{own} and {used}");
            }
        }
    }
    assert!(pairs > 50, "only {pairs} imports were seen");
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
