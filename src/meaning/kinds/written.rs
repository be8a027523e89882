//! The table of the written kinds.

use super::{names, text};
use crate::{
    letters::Folding,
    meaning::{PartOfSpeech, WordNet, spelling::Ending},
    table::{Cell, Distinct, Index, Lines, Lists, Numbers, Stored, stored},
};

/// A row of `names`.
pub type KindId = usize;
/// A row of `entries`.
pub type EntryId = usize;

pub struct WrittenKinds {
    /// Each kind's, with `; ` between them.
    names: Lines,
    by_name: Lookup,
    /// Every member of any kind.
    entries: Lines,
    by_form: Lookup,
    /// Each kind's entries, the most typical first, as entry times 256 plus level; and the same of
    /// each entry's kinds.
    members: Lists,
    kinds: Lists,
}
stored!(WrittenKinds { names, by_name, entries, by_form, members, kinds });

/// Numbers by folded keys, which may repeat.
struct Lookup {
    keys: Lines,
    index: Index,
    numbers: Numbers,
}
stored!(Lookup { keys, index, numbers });

impl WrittenKinds {
    pub fn builtin() -> WrittenKinds {
        WrittenKinds::load(image!("kinds"))
    }

    /// For the build script.
    pub fn compile(files: &str, wordnet: &WordNet) -> WrittenKinds {
        let (listed, mut entries) = (text::parse(files), Distinct::default());
        let mut number = |&(level, member): &(u8, &str)| {
            entries.number(member.as_bytes()) << 8 | usize::from(level)
        };
        let members: Lists = text::all_members(&listed)
            .iter()
            .map(|own| Vec::from_iter(own.iter().map(&mut number)))
            .collect();
        let entries = entries.lines().clone();
        let memberships = (0..members.count()).flat_map(|kind| {
            members
                .numbers(kind)
                .map(move |own| (own >> 8, Cell::new((kind << 8 | own & 255) as u32)))
        });

        let mut named = Vec::new();
        for (kind, own) in listed.iter().enumerate() {
            for keys in own.names.iter().map(|name| names::keys(name, wordnet)) {
                named.extend(
                    keys.into_iter().enumerate().map(|(looseness, key)| (looseness, key, kind)),
                );
            }
        }
        // Of the kinds that share a key, the one that has it most exactly is found first.
        named.sort_by_key(|&(looseness, ..)| looseness);
        let forms = entries.iter().zip(0..).flat_map(|(entry, id)| {
            forms_of(entry, wordnet).into_iter().map(move |form| (form, id))
        });
        WrittenKinds {
            names: listed.iter().map(|own| own.names.join("; ")).collect(),
            by_name: Lookup::new(named.into_iter().map(|(_, key, kind)| (key, kind))),
            by_form: Lookup::new(forms),
            kinds: Lists::dealt(entries.len(), memberships),
            entries,
            members,
        }
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// Its main name is the first.
    pub fn names(&self, kind: KindId) -> impl Iterator<Item = &str> {
        str::from_utf8(self.names.get(kind)).unwrap_or_default().split("; ")
    }

    pub fn name(&self, kind: KindId) -> &str {
        self.names(kind).next().unwrap_or_default()
    }

    pub fn size(&self, kind: KindId) -> usize {
        self.members.get(kind).len()
    }

    pub(super) fn named(&self, name: &str, wordnet: &WordNet) -> Option<KindId> {
        names::keys(name, wordnet).iter().find_map(|key| self.by_name.find(key).last())
    }

    /// With their levels, the most typical first.
    pub(super) fn members(&self, kind: KindId) -> impl Iterator<Item = (EntryId, u8)> {
        self.members.numbers(kind).map(with_level)
    }

    pub fn spellings(&self, kind: KindId) -> impl Iterator<Item = &[u8]> {
        self.members(kind).map(|(id, _)| self.entry(id))
    }

    pub(super) fn entry(&self, id: EntryId) -> &[u8] {
        self.entries.get(id)
    }

    /// Those of which a folded word is a form.
    #[inline]
    pub(super) fn entries_for(&self, key: &[u8]) -> impl Iterator<Item = EntryId> {
        self.by_form.find(key)
    }

    /// Every folded form, with its entry.
    pub(super) fn forms(&self) -> impl Iterator<Item = (&[u8], EntryId)> {
        let Lookup { keys, numbers, .. } = &self.by_form;
        keys.iter().zip(numbers.cells()).map(|(key, id)| (key, id.get() as EntryId))
    }

    /// Those of an entry, with its level in each.
    pub(super) fn kinds_of(&self, id: EntryId) -> impl Iterator<Item = (KindId, u8)> {
        self.kinds.numbers(id).map(with_level)
    }
}

fn with_level(number: usize) -> (usize, u8) {
    (number >> 8, number as u8)
}

/// Folded: a name with and without its article, and anything else in the singular and the plural.
fn forms_of(entry: &[u8], wordnet: &WordNet) -> Vec<Vec<u8>> {
    let fold = |text| Folding::STANDARD.fold(text);
    let mut forms = vec![fold(entry)];
    forms.extend(entry.strip_prefix(b"The ").or(entry.strip_prefix(b"the ")).map(fold));
    let start = entry.iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1);
    let (head, last) = (fold(&entry[..start]), fold(&entry[start..]));
    if entry[start].is_ascii_lowercase() {
        let mut others = wordnet.inflect(&last, PartOfSpeech::Noun, Ending::Plural);
        // Peas has a singular, but glasses is not glass.
        if wordnet.lemmas(&forms[0]).next().is_none() {
            wordnet.bases_of(
                &last,
                PartOfSpeech::Noun,
                |base| wordnet.lemmas(base).next().is_some(),
                &mut others,
            );
        }
        forms.extend(others.iter().map(|other| [&head[..], other].concat()));
    }
    forms
}

impl Lookup {
    fn new(all: impl Iterator<Item = (Vec<u8>, usize)>) -> Lookup {
        let (keys, numbers): (Vec<_>, Vec<_>) =
            all.map(|(key, number)| (key, number as u32)).unzip();
        let keys = Lines::from_iter(keys);
        Lookup { index: Index::of(&keys), keys, numbers: numbers.into_iter().collect() }
    }

    /// The last comes first.
    #[inline]
    fn find(&self, key: &[u8]) -> impl Iterator<Item = usize> {
        self.index.find(&self.keys, key).map(|row| self.numbers.get(row) as usize)
    }
}
