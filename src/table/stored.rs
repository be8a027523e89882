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

impl Stored for u32 {
    fn save(&self, image: &mut Vec<u8>) {
        image.extend(self.to_le_bytes());
    }

    // Inlined twenty times in a row, these splits take LLVM exponential time to reason about.
    #[inline(never)]
    fn take(image: &mut &'static [u8]) -> u32 {
        let (number, rest) = image.split_first_chunk().expect("the build script wrote it");
        *image = rest;
        u32::from_le_bytes(*number)
    }
}

impl Stored for Bytes {
    fn save(&self, image: &mut Vec<u8>) {
        (self.len() as u32).save(image);
        image.extend_from_slice(self);
    }

    fn take(image: &mut &'static [u8]) -> Bytes {
        let length = u32::take(image) as usize;
        Cow::Borrowed(image.split_off(..length).expect("the build script wrote it"))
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
