//! The Unicode classes that `\p{...}` names, as built-in data.
//!
//! `regex_syntax` would link a quarter of a megabyte of them into each program. So only the build
//! script has its tables, and an expression gets the ranges of a class in place of its name.

use std::{collections::BTreeMap, convert::Infallible};

use bstr::ByteSlice;
use regex_syntax::{
    ast::{self, Ast, ClassSetItem, ClassUnicode, ClassUnicodeKind, Visitor},
    hir::{Class, ErrorKind, HirKind},
};

use crate::{
    error::{Result, bail},
    table::{Deflated, Lines, Stored},
};

/// Compiled, so many ranges would be far past an expression's own limit.
const MOST_BYTES: usize = 4 << 20;

/// For the build script. Each line has the names of a class, then a tab and its ranges.
pub fn compile(names: &str) -> Deflated {
    let parse = |name: &str| regex_syntax::parse(&format!(r"\p{{{name}}}")).map_err(Box::new);
    let takes_values = |name: &&str| {
        matches!(parse(&format!("{name}=?")).err().as_deref(), Some(regex_syntax::Error::Translate(error))
            if *error.kind() == ErrorKind::UnicodePropertyValueNotFound)
    };
    let with_values = |name| names.lines().map(move |value| format!("{name}={value}"));
    let pairs = names.lines().filter(takes_values).flat_map(with_values);
    // Only signs of ASCII and spaces can mean anything else in an expression.
    let plain = |own: char| match own.is_ascii() || own.is_whitespace() {
        true => format!(r"\x{{{:x}}}", u32::from(own)),
        false => own.to_string(),
    };
    let range = |first, last| plain(first) + "-" + &plain(last);

    let mut classes = BTreeMap::<String, String>::new();
    for name in names.lines().map(str::to_owned).chain(pairs) {
        let ranges = match parse(&name).map(|class| class.into_kind()) {
            Ok(HirKind::Class(Class::Unicode(all))) => {
                all.iter().map(|each| range(each.start(), each.end())).collect()
            }
            Ok(HirKind::Literal(only)) => only.0.chars().map(|own| range(own, own)).collect(),
            _ => continue,
        };
        classes.entry(ranges).or_default().extend([&name, " "]);
    }
    Deflated::new(&classes.iter().map(|(ranges, names)| format!("{names}\t{ranges}")).collect())
}

/// A fault of syntax is left for the parser to report.
pub fn spell_out(expression: &str) -> Result<String> {
    let tree = ast::parse::Parser::new().parse(expression);
    let Ok(used) = tree.map_or(Ok(Vec::new()), |tree| ast::visit(&tree, Classes(Vec::new())));
    let (mut spelled, mut done, mut table) = (String::new(), 0, None);
    for class in used {
        let table = table.get_or_insert_with(|| Deflated::load(image!("properties")).inflate());
        let Some(ranges) = ranges_of(&class.kind, table) else {
            bail!("Unicode property not found")
        };
        let opening = if class.is_negated() { "[^" } else { "[" };
        spelled.extend([&expression[done..class.span.start.offset], opening, ranges, "]"]);
        done = class.span.end.offset;
        if spelled.len() > MOST_BYTES {
            bail!("the expression is too large: it names too many Unicode classes");
        }
    }
    Ok(spelled + &expression[done..])
}

fn ranges_of<'t>(class: &ClassUnicodeKind, table: &'t Lines) -> Option<&'t str> {
    let wanted = match class {
        ClassUnicodeKind::OneLetter(letter) => loose(&letter.to_string()),
        ClassUnicodeKind::Named(name) => loose(name),
        ClassUnicodeKind::NamedValue { name, value, .. } => loose(name) + "=" + &loose(value),
    };
    let mut rows = table.iter().filter_map(|line| line.split_once_str("\t"));
    let (_, ranges) = rows.find(|(names, _)| names.fields().any(|own| own == wanted.as_bytes()))?;
    ranges.to_str().ok()
}

/// A name as Unicode compares it: without its case, its separators or a leading "is".
fn loose(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    let bare = name.strip_prefix("is").filter(|&rest| rest != "c").unwrap_or(&name);
    bare.replace(|c: char| !c.is_ascii() || " _-".contains(c), "")
}

/// Collects those of an expression, from the left.
struct Classes(Vec<ClassUnicode>);

type Visited<T> = std::result::Result<T, Infallible>;

impl Visitor for Classes {
    type Output = Vec<ClassUnicode>;
    type Err = Infallible;

    fn visit_pre(&mut self, tree: &Ast) -> Visited<()> {
        if let Ast::ClassUnicode(class) = tree {
            self.0.push((**class).clone());
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Visited<()> {
        if let ClassSetItem::Unicode(class) = item {
            self.0.push(class.clone());
        }
        Ok(())
    }

    fn finish(self) -> Visited<Vec<ClassUnicode>> {
        Ok(self.0)
    }
}
