//! What only some processors can do for hot code. Neither function changes a result.

/// Runs `work`, compiled a second time for wide vectors and bit counting if the processor has them. docs/performance.md
/// has the gain.
///
/// Only what is inlined into `work` benefits, so mark the closure `#[inline(always)]`. Rust neither fuses nor reorders
/// arithmetic on floats, so the result has the same bits either way.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::sync::LazyLock;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[inline(never)]
        fn without_them<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        static HAS_FEATURES: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
        });
        // SAFETY: `with_features` is safe code whose one requirement is the four features that were detected.
        if *HAS_FEATURES { unsafe { with_features(work) } } else { without_them(work) }
    }
    #[cfg(not(target_arch = "x86_64"))]
    work()
}

/// Has the processor start to fetch `value` from memory, while it goes on with other work. docs/performance.md has the gain.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};

        const CACHE_LINE: usize = 64;

        let start = std::ptr::from_ref(value).cast::<i8>();
        for offset in (0..size_of_val(value)).step_by(CACHE_LINE) {
            // SAFETY: every x86-64 processor has the instruction, and it is a hint that changes no memory.
            unsafe { _mm_prefetch::<_MM_HINT_T1>(start.wrapping_add(offset)) }
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
