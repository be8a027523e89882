//! Irregular forms: WordNet's lists, and the table in `src/data/written`.

use crate::{
    letters::Folding,
    table::{Bytes, Index, Lines, stored},
};

/// A row for each form of each base, folded. A form that is its own base only looks inflected.
pub struct Exceptions {
    classes: Bytes,
    /// 1 if the row is ours. Those give all the plurals or pasts of a base, which may be one of them.
    are_written: Bytes,
    forms: Lines,
    bases: Lines,
    by_form: Index,
    by_base: Index,
}
stored!(Exceptions { classes, are_written, forms, bases, by_form, by_base });

impl Exceptions {
    pub fn compile(listed: &str, written: &str) -> Exceptions {
        // Folded, "ski'd" is another word.
        let lines = listed.lines().filter(|line| !line.contains("'d"));
        let mut rows = Vec::from_iter(lines.map(|line| (Vec::from_iter(line.split('\t')), false)));
        for line in written.lines().filter(|line| !line.starts_with('#')) {
            match &Vec::from_iter(line.split('\t'))[..] {
                ["past", base, forms @ ..] => {
                    rows.extend(forms.iter().map(|form| (vec!["v", form, base], true)))
                }
                ["plural", base, forms @ ..] => {
                    rows.extend(forms.iter().map(|form| (vec!["n", form, base], true)))
                }
                ["no comparative", words @ ..] => {
                    rows.extend(words.iter().map(|word| (vec!["a", word, word], false)))
                }
                other => assert_eq!(other, [""], "a line of inflections.tsv"),
            }
        }
        // An index gives the latest row first.
        rows.reverse();
        let [forms, bases]: [Lines; 2] = [1, 2].map(|at| {
            rows.iter().map(|(row, _)| Folding::STANDARD.fold(row[at].as_bytes())).collect()
        });
        Exceptions {
            classes: rows.iter().map(|(row, _)| row[0].as_bytes()[0]).collect(),
            are_written: rows.iter().map(|&(_, is_written)| is_written.into()).collect(),
            by_form: Index::of(&forms),
            by_base: Index::of(&bases),
            forms,
            bases,
        }
    }

    /// All the plurals of a noun, or the pasts of a verb, if they are written out.
    pub fn written_forms(&self, base: &[u8], class: u8) -> impl Iterator<Item = &[u8]> {
        let is_wanted =
            move |&row: &usize| self.classes[row] == class && self.are_written[row] == 1;
        self.by_base.find(&self.bases, base).filter(is_wanted).map(|row| self.forms.get(row))
    }

    #[inline]
    pub fn bases(&self, form: &[u8], class: u8) -> impl Iterator<Item = &[u8]> {
        let rows = self.by_form.find(&self.forms, form);
        rows.filter(move |&row| self.classes[row] == class).map(|row| self.bases.get(row))
    }

    pub fn forms(&self, base: &[u8], class: u8) -> impl Iterator<Item = &[u8]> {
        let rows =
            self.by_base.find(&self.bases, base).filter(move |&row| self.classes[row] == class);
        rows.map(|row| self.forms.get(row)).filter(move |&form| form != base)
    }
}
