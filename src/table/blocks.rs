//! Compressed lines, of which a run reads only a few.

use std::sync::OnceLock;

use super::{Deflated, Lines, Stored};

/// So many are compressed together. A few of them then take no time to inflate.
const IN_A_BLOCK: usize = 512;

/// A block is inflated when one of its lines is first asked for.
pub struct Blocks(Vec<(Deflated, OnceLock<Lines>)>);

impl Blocks {
    pub fn new(lines: &Lines) -> Blocks {
        Blocks::of(Deflated::in_blocks(lines, IN_A_BLOCK).into_iter())
    }

    pub fn get(&self, at: usize) -> &[u8] {
        let (block, lines) = &self.0[at / IN_A_BLOCK];
        lines.get_or_init(|| block.inflate()).get(at % IN_A_BLOCK)
    }

    fn of(blocks: impl Iterator<Item = Deflated>) -> Blocks {
        Blocks(blocks.map(|block| (block, OnceLock::new())).collect())
    }
}

impl Stored for Blocks {
    fn save(&self, image: &mut Vec<u8>) {
        (self.0.len() as u32).save(image);
        self.0.iter().for_each(|(block, _)| block.save(image));
    }

    fn take(image: &mut &'static [u8]) -> Blocks {
        Blocks::of((0..u32::take(image)).map(|_| Deflated::take(image)))
    }
}
