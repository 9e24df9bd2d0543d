//! Two ways to speed up random reads of large tables. Neither can change a result, and they are
//! the only unsafe code in the crate.
#![allow(unsafe_code)]

/// An empty vector with room for `capacity`, on huge pages where the system has them.
pub fn large_vec<T>(capacity: usize) -> Vec<T> {
    let vec = Vec::<T>::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let skipped = vec.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let start = vec.as_ptr().wrapping_byte_add(skipped).cast_mut().cast();
        let bytes = (capacity * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies within the vector's allocation, and this advice leaves its contents alone.
        unsafe { libc::madvise(start, bytes, libc::MADV_HUGEPAGE) };
    }
    vec
}

/// Starts to fetch memory that will soon be read.
#[inline(always)]
pub fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}
