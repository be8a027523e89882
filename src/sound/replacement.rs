//! The value of `--replace`.

use crate::{
    error::{Result, bail},
    pronunciation::{Inventory, Named, Phone},
};

pub struct Replacement {
    pub(super) old: Vec<Named>,
    /// Without stress.
    pub(super) new: Vec<Phone>,
}

impl Replacement {
    pub fn parse(text: &str, inventory: &Inventory) -> Result<Replacement> {
        let Some((old, new)) = text.split_once('=').filter(|(old, _)| !old.trim().is_empty())
        else {
            bail!("expected OLD=NEW, such as K=P, 'S T=SH' or, to drop a phone, L=");
        };
        let phones = |names: &str| {
            names.split_whitespace().map(|name| inventory.parse(name)).collect::<Result<Vec<_>>>()
        };
        let bare = |named: Named| named.phones.first().map(|&phone| inventory.bare(phone));
        Ok(Replacement {
            old: phones(old)?.into_iter().flatten().collect(),
            new: phones(new)?.into_iter().flatten().filter_map(bare).collect(),
        })
    }

    pub fn needs_stress(&self) -> bool {
        self.old.iter().any(|named| named.has_stress)
    }
}
