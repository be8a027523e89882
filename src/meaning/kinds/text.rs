//! The files of `src/data/written/kinds`, whose README gives their format.

use hashbrown::{HashMap, HashSet};

/// A kind as its file has it.
pub struct Listed<'a> {
    pub names: Vec<&'a str>,
    /// Each with its level. One that starts with `+` names another kind.
    members: Vec<(u8, &'a str)>,
}

pub fn parse(text: &str) -> Vec<Listed<'_>> {
    let mut kinds = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(names) = line.strip_prefix("= ") {
            kinds.push(Listed { names: names.split("; ").collect(), members: Vec::new() });
            continue;
        }
        let row = line.split_once(": ").and_then(|(level, rest)| Some((level.parse().ok()?, rest)));
        let (Some((level, members)), Some(kind)) = (row, kinds.last_mut()) else {
            panic!("this is no line of a kind: {line}");
        };
        kind.members.extend(members.split("; ").map(|member| (level, member)));
    }
    kinds
}

/// The members of each kind with those of the kinds that it includes: once each, with their levels,
/// and the most typical first.
pub fn all_members<'a>(kinds: &[Listed<'a>]) -> Vec<Vec<(u8, &'a str)>> {
    let mut by_name = HashMap::new();
    for (number, kind) in kinds.iter().enumerate() {
        by_name.extend(kind.names.iter().map(|name| (name.to_lowercase(), number)));
    }
    let of_kind = |number| {
        let (mut members, mut seen) = (Vec::new(), HashSet::new());
        gather(kinds, &by_name, &mut vec![number], 0, &mut members);
        members.sort_by_key(|&(level, _)| level);
        members.retain(|&(_, member)| seen.insert(member));
        members
    };
    (0..kinds.len()).map(of_kind).collect()
}

/// Adds the members of the last kind of `path`. None is more familiar than the `least` level.
fn gather<'a>(
    kinds: &[Listed<'a>],
    by_name: &HashMap<String, usize>,
    path: &mut Vec<usize>,
    least: u8,
    members: &mut Vec<(u8, &'a str)>,
) {
    let own = &kinds[path[path.len() - 1]].members;
    members.extend(
        own.iter()
            .filter(|own| !own.1.starts_with('+'))
            .map(|&(level, own)| (level.max(least), own)),
    );
    for (level, name) in
        own.iter().filter_map(|&(level, own)| Some((level, own.strip_prefix('+')?)))
    {
        let other =
            *by_name.get(&name.to_lowercase()).unwrap_or_else(|| panic!("no kind is named {name}"));
        if !path.contains(&other) {
            path.push(other);
            gather(kinds, by_name, path, level.max(least), members);
            path.pop();
        }
    }
}
