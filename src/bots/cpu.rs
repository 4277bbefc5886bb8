//! What only some processors can do for hot code. It changes no result.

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
