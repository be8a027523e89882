//! Saving tables at build time, and finding them again where they lie.

use std::borrow::Cow;

use zerocopy::{FromBytes, Immutable, IntoBytes, Unaligned, little_endian::U32};

use super::Image;

/// Items that were built in memory, or that lie in an image.
pub type Array<T> = Cow<'static, [T]>;
pub type Bytes = Array<u8>;

/// The same as `to_mut`, which is never inlined, although nearly every array is owned already.
#[inline(always)]
pub(super) fn owned<T: Clone>(array: &mut Array<T>) -> &mut Vec<T> {
    match array {
        Cow::Owned(items) => items,
        borrowed => copied(borrowed),
    }
}

#[cold]
fn copied<T: Clone>(array: &mut Array<T>) -> &mut Vec<T> {
    array.to_mut()
}

pub trait Stored: Sized {
    fn save(&self, image: &mut Vec<u8>);

    /// Takes what `save` wrote off the front of `image`, without copying it.
    fn take(image: &mut &'static [u8]) -> Self;

    fn load(image: Image) -> Self {
        Self::take(&mut image.bytes())
    }
}

impl Stored for u32 {
    fn save(&self, image: &mut Vec<u8>) {
        image.extend(U32::new(*self).as_bytes());
    }

    // Inlined twenty times in a row, these splits take LLVM exponential time to reason about.
    #[inline(never)]
    fn take(image: &mut &'static [u8]) -> u32 {
        let (number, rest) = U32::read_from_prefix(image).expect("the build script wrote it");
        *image = rest;
        number.get()
    }
}

impl<T: Clone + FromBytes + IntoBytes + Immutable + Unaligned> Stored for Array<T> {
    fn save(&self, image: &mut Vec<u8>) {
        (self.len() as u32).save(image);
        image.extend_from_slice(self.as_bytes());
    }

    fn take(image: &mut &'static [u8]) -> Array<T> {
        let count = u32::take(image) as usize;
        let split = <[T]>::ref_from_prefix_with_elems(image, count).ok();
        let (items, rest) = split.expect("the build script wrote it");
        *image = rest;
        Cow::Borrowed(items)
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
