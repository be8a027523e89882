//! Signs in groups, and which of the gaps between those stand between words.

use bstr::ByteSlice;

/// A run of signs, after a gap.
pub struct Group<'a> {
    pub gap: &'a [u8],
    pub signs: &'a [u8],
}

/// Its slashes and its spaces. A wider gap is greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Width(usize, usize);

/// The groups of `text`, and the gap after the last.
pub fn groups(mut text: &[u8], is_sign: impl Fn(char) -> bool) -> (Vec<Group<'_>>, &[u8]) {
    let mut all = Vec::new();
    loop {
        let (gap, rest) = text.split_at(text.len() - text.trim_start_with(|c| !is_sign(c)).len());
        if rest.is_empty() {
            return (all, gap);
        }
        text = rest.trim_start_with(&is_sign);
        all.push(Group { gap, signs: &rest[..rest.len() - text.len()] });
    }
}

impl Width {
    /// That of a dash or a comma, which never parts two words.
    pub const NONE: Width = Width(0, 0);

    /// That of the gaps between letters, if each group is one: the narrowest. A slash with spaces
    /// always parts two words.
    pub fn between_letters(groups: &[Group]) -> Width {
        let widths = groups.iter().skip(1).map(Group::width);
        widths
            .filter(|&Width(slashes, spaces)| slashes == 0 || spaces == 0)
            .min()
            .unwrap_or_default()
    }
}

impl Group<'_> {
    pub fn width(&self) -> Width {
        let count = |test: fn(&char) -> bool| self.gap.chars().filter(test).count();
        Width(count(|c| matches!(c, '/' | '|')), count(|c| c.is_whitespace()))
    }
}
