//! Saving tables at build time, and finding them again in the program's own image.

use std::borrow::Cow;

pub type Bytes = Cow<'static, [u8]>;

pub trait Stored: Sized {
    fn save(&self, image: &mut Vec<u8>);

    /// Takes what `save` wrote off the front of `image`, without copying it.
    fn take(image: &mut &'static [u8]) -> Self;

    fn load(mut image: &'static [u8]) -> Self {
        Self::take(&mut image)
    }
}

impl Stored for Bytes {
    fn save(&self, image: &mut Vec<u8>) {
        image.extend((self.len() as u32).to_le_bytes());
        image.extend_from_slice(self);
    }

    // Inlined twenty times in a row, these splits take LLVM exponential time to reason about.
    #[inline(never)]
    fn take(image: &mut &'static [u8]) -> Bytes {
        let (length, rest) = image.split_first_chunk().expect("the build script wrote it");
        let (bytes, rest) = rest.split_at(u32::from_le_bytes(*length) as usize);
        *image = rest;
        Cow::Borrowed(bytes)
    }
}

/// Implements [`Stored`] for a struct, given all of its fields.
macro_rules! stored {
    ($name:ident { $($field:ident),+ }) => {
        impl $crate::table::Stored for $name {
            fn save(&self, image: &mut Vec<u8>) {
                $($crate::table::Stored::save(&self.$field, image);)+
            }

            fn take(image: &mut &'static [u8]) -> Self {
                $name { $($field: $crate::table::Stored::take(image)),+ }
            }
        }
    };
}
pub(crate) use stored;
