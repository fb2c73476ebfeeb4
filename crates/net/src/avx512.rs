//! Vectors of 512 bits as plain data, and back.
#![allow(unsafe_code)]

use std::{arch::x86_64::__m512i, mem::transmute};

use bytemuck::{Pod, cast};

#[inline(always)]
pub(crate) fn vector(data: impl Pod) -> __m512i {
    // SAFETY: any 64 bytes are a vector.
    unsafe { transmute(cast::<_, [u8; 64]>(data)) }
}

#[inline(always)]
pub(crate) fn plain<T: Pod>(vector: __m512i) -> T {
    // SAFETY: a vector is 64 bytes, none of them padding.
    cast(unsafe { transmute::<__m512i, [u8; 64]>(vector) })
}
