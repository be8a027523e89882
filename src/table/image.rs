//! Where a table that the build script saved lies: in the program, or in the installation's file.

/// `image!` makes one.
#[derive(Clone, Copy)]
#[cfg(not(mapped_tables))]
pub struct Image(pub &'static [u8]);

/// Its start and its end in the file.
#[derive(Clone, Copy)]
#[cfg(mapped_tables)]
pub struct Image(pub [usize; 2]);

#[cfg(not(mapped_tables))]
impl Image {
    pub fn open_all() -> crate::error::Result {
        Ok(())
    }

    pub fn bytes(self) -> &'static [u8] {
        self.0
    }
}

#[cfg(mapped_tables)]
static FILE: std::sync::OnceLock<&[u8]> = std::sync::OnceLock::new();

#[cfg(mapped_tables)]
impl Image {
    /// It must come before any image is read.
    pub fn open_all() -> crate::error::Result {
        let (heading, length) = include!(concat!(env!("OUT_DIR"), "/tables.rs"));
        let file = super::mapped::open(&super::mapped::installed_path()?, heading, length)?;
        FILE.get_or_init(|| file);
        Ok(())
    }

    pub fn bytes(self) -> &'static [u8] {
        &FILE.get().expect("the runner has opened it")[self.0[0]..self.0[1]]
    }
}
