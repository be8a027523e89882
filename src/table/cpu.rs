//! The run-time choice of AVX2 or NEON.
//!
//! Only what is inlined into `vectorize` is compiled for those instructions, so vector code is
//! `#[inline]` throughout, and prefers plain loops to closures.

use std::{env, sync::OnceLock};

use fearless_simd::Level;

use crate::tuning;

/// Proof that this CPU has the instructions.
#[cfg(target_arch = "x86_64")]
pub type Cpu = fearless_simd::Avx2;
#[cfg(target_arch = "aarch64")]
pub type Cpu = fearless_simd::Neon;

/// `WORDPIPE_NO_SIMD` hides the instructions, so that the plain twins can be run and timed.
#[inline]
pub fn detect() -> Option<Cpu> {
    static FOUND: OnceLock<Option<Cpu>> = OnceLock::new();
    let find = || {
        #[cfg(target_arch = "x86_64")]
        let cpu = Level::new().as_avx2();
        #[cfg(target_arch = "aarch64")]
        let cpu = Level::new().as_neon();
        cpu.filter(|_| env::var_os("WORDPIPE_NO_SIMD").is_none_or(|value| value.is_empty()))
    };
    FOUND.get_or_init(find).filter(|_| tuning::shortcut())
}

/// For the tests that compare twins, which must not pass by testing nothing.
#[cfg(test)]
pub fn required() -> Cpu {
    detect().expect("this test needs AVX2 or NEON; on a CPU without, add `-- --skip vector`")
}
