//! Kinds as people mean them, and the files in which they are written.

mod common;

use std::{
    collections::{HashMap, HashSet},
    fs,
};

use common::{repository, run, shell};

/// The output's lines, with commas between them.
#[track_caller]
fn flat(script: &str) -> String {
    Vec::from_iter(shell(script).ok().lines()).join(",")
}

#[track_caller]
fn passing(kind: &str, words: &str) -> String {
    flat(&format!("tr , '\\n' <<< \"{words}\" | wordfilter --kind \"{kind}\""))
}

/// Its folder, its names, and its members with their levels.
type Kind = (String, Vec<String>, Vec<(u8, String)>);

fn written() -> Vec<Kind> {
    let mut kinds = Vec::new();
    for folder in ["things", "people", "brands", "titles"] {
        for file in fs::read_dir(repository().join("src/data/written/kinds").join(folder)).unwrap()
        {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            assert!(
                text.lines().next().unwrap().to_lowercase().contains("model-written"),
                "{text:.60}"
            );
            for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
                let (head, rest) = line.split_once(' ').unwrap();
                let items = rest.split("; ").map(String::from);
                match head {
                    "=" => kinds.push((folder.to_owned(), items.collect(), Vec::new())),
                    "20:" | "35:" | "50:" | "70:" => {
                        let level = head[..2].parse::<u8>().unwrap();
                        kinds.last_mut().unwrap().2.extend(items.map(|item| (level, item)));
                    }
                    _ => panic!("{line}"),
                }
            }
        }
    }
    kinds
}

fn key(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '+', "")
}

#[test]
fn the_files_have_no_repeats_and_no_dangling_names() {
    let (kinds, mut names) = (written(), HashSet::new());
    for name in kinds.iter().flat_map(|(_, names, _)| names) {
        assert!(names.insert(key(name)), "two kinds are named {name}");
    }
    for (_, own_names, members) in &kinds {
        let (kind, mut seen) = (&own_names[0], HashSet::new());
        assert!(!members.is_empty() && members.is_sorted_by_key(|(level, _)| level), "{kind}");
        for (_, member) in members {
            assert!(member.trim() == member && !member.contains(';'), "{kind}: '{member}'");
            assert!(seen.insert(key(member)), "{kind} repeats {member}");
            let included = member.strip_prefix('+');
            assert!(included.is_none_or(|name| names.contains(&key(name))), "{kind}: {member}");
        }
    }
    assert_eq!(run("wordlist --kinds", "").ok().lines().count(), kinds.len());
}

#[test]
fn no_member_is_offensive_and_each_is_in_its_lists() {
    let mut by_folder = HashMap::<String, String>::new();
    for (folder, _, members) in written() {
        let own = members.iter().filter(|(_, member)| !member.starts_with('+'));
        by_folder.entry(folder).or_default().extend(own.map(|(_, member)| format!("{member}\n")));
    }
    for (folder, members) in by_folder {
        assert_eq!(run("wordfilter -d @offensive", &members).ok(), "");
        let list = if folder == "things" { "all" } else { &folder };
        // A few have no letters, or signs that the lists do not take.
        let lacking = run(&format!("wordfilter -v -d @{list}"), &members).ok();
        assert!(lacking.lines().count() * 100 < members.lines().count(), "{lacking}");
    }
}

#[test]
fn everyday_members_pass_beside_the_rare_senses_of_wordnet() {
    assert_eq!(passing("body part", "navel,eyebrows,carrot"), "navel,eyebrows");
    assert_eq!(passing("kitchen utensil", "spoon,Knives,sofa"), "spoon,Knives");
    assert_eq!(passing("bird", "pen,robin,cat"), "pen,robin");
    assert_eq!(passing("actress", "MERYL STREEP,Humphrey Bogart"), "MERYL STREEP");
    assert_eq!(passing("movie", "Godfather,The Godfather,Hey Jude"), "Godfather,The Godfather");
    assert_eq!(passing("flower#1", "rose,daisy"), "daisy");
    assert_eq!(flat("wordfilter --part-of bicycle -e handlebars -e piston"), "handlebars");
    assert_eq!(
        run("wordfilter --relation kind", "cow\tfarm animal\ncow\tfish").ok(),
        "cow\tfarm animal\n"
    );
}

#[test]
fn a_kind_goes_by_many_names() {
    for name in ["farm animals", "A Farm_Animal", "types of farm animal", "an animal of the farm"] {
        assert_eq!(passing(name, "cow,tiger"), "cow", "{name}");
    }
    assert_eq!(passing("things you might find in the kitchen", "kettle,pillow"), "kettle");
    assert_eq!(passing("herbs and spices", "basil,nutmeg,salmon"), "basil,nutmeg");
    assert_eq!(passing("an animal you would see at the zoo", "lion,flea"), "lion");
    assert_eq!(passing("types of arachnid", "tick,cow"), "tick");
    shell("wordlist --kind 'kitchen utensel'").fails("did you mean kitchen utensil");
    run("wordlist --kind arachnidd", "").fails("did you mean arachnid");
}

#[test]
fn a_source_starts_with_the_typical_and_is_cut_by_how_familiar_they_are() {
    assert_eq!(flat("wordlist --kind animal | sed -n 1,2p"), "dog,cat");
    assert_eq!(flat("wordlist --kind animal --best 2"), "dog,cat");
    assert_eq!(flat("wordfilter --kind bird --best 1 -e pen -e robin"), "robin");
    let strays = "plug|world|entire|stock|American dog tick";
    assert_eq!(
        flat(&format!("wordlist --kind animal --level 50 | grep -cxE '{strays}' || true")),
        "0"
    );
    assert_eq!(flat(&format!("wordlist --kind animal | grep -cxE '{strays}'")), "5");
    // This kind is WordNet's alone.
    assert_eq!(flat("wordlist --kind ungulate#1 --level 35 | grep -xE 'horse|plug'"), "horse");
}

#[test]
fn the_kinds_of_a_word() {
    let kinds = run("wordfilter -o --find kinds", "mercury").ok();
    for kind in ["planet", "metal", "Roman god", "metallic element"] {
        assert_eq!(kinds.lines().filter(|own| *own == kind).count(), 1, "{kind}");
    }
}

#[test]
fn what_words_have_in_common() {
    let first = |words: &str| run("wordmeans --common --best 1", words).ok();
    for words in
        ["cheddar\nbrie\ngouda\nfeta", "cheddar, brie, gouda, feta", "Cheddar brie gouda feta FETA"]
    {
        assert_eq!(first(words), "4\tcheese\n");
    }
    assert_eq!(first("cheddar\nhammer\nbrie\ngouda"), "3\tcheese\n");
    assert_eq!(first("pine\ncrab\nsauce"), "3\t___ apple\n");
    assert_eq!(first("flake\nmobile\nplough"), "3\tsnow ___\n");
    assert_eq!(first("qxzv\nvzxq"), "");
    shell("seq 2000 | wordmeans --common").fails("the limit is 1000");
}
