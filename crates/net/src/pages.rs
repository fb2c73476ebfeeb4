//! Memory for the large tables, which are read at random.
//!
//! With pages of 4 KiB nearly every read also misses the processor's cache of addresses, which in a
//! virtual machine costs more than the read. Linux gives pages of 2 MiB to those who ask.

use bytemuck::Zeroable;

/// `len` zeroed items, on huge pages where there are any. None if the system lacks the memory.
pub fn zeroed_table<T: Zeroable>(len: usize) -> Option<Box<[T]>> {
    let mut table = bytemuck::try_zeroed_slice_box(len).ok()?;
    prefer_huge_pages(&mut table);
    Some(table)
}

/// Asks for huge pages for the part of `items` that has not been touched yet.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn prefer_huge_pages<T>(items: &mut [T]) {
    use rustix::mm::{Advice, madvise};

    const HUGE_PAGE: usize = 2 << 20;
    let (start, bytes) = (items.as_mut_ptr().cast::<u8>(), size_of_val(items));
    let skipped = start.align_offset(HUGE_PAGE);
    let whole = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if whole > 0 {
        // SAFETY: the range lies within `items`, and this advice changes none of its bytes.
        let _ = unsafe { madvise(start.add(skipped).cast(), whole, Advice::LinuxHugepage) };
    }
}

/// Other systems decide for themselves.
#[cfg(not(target_os = "linux"))]
pub fn prefer_huge_pages<T>(_: &mut [T]) {}
