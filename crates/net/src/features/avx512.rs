//! Sixteen rows at once, from a board that is spread out to a byte for each square.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use montano_core::{Board, kernel::Avx512};

use super::{
    Lanes,
    group::{Group, Quad},
};
use crate::avx512::{plain, vector};

#[inline(always)]
pub(super) fn pick_discs(proof: Avx512, groups: &[Group], board: Board, rows: &mut Lanes) {
    // SAFETY: `proof` proves AVX-512, and no intrinsic here touches memory.
    unsafe {
        let digits = _mm512_maskz_set1_epi8(board.mover.0, 1);
        let digits = _mm512_mask_set1_epi8(digits, board.opponent.0, 2);
        let (zero, four_places) = (_mm512_setzero_si512(), _mm512_set1_epi32(81));
        for Group { quads: [low, middle, high], starts, .. } in groups {
            let (high, middle) = (add(proof, zero, digits, high), add(proof, zero, digits, middle));
            let upper = _mm512_dpwssd_epi32(middle, high, four_places);
            let low = add(proof, vector(*starts), digits, low);
            rows.push(plain(_mm512_dpwssd_epi32(low, upper, four_places)));
        }
    }
}

/// `moves` holds each side's moves in place of its discs.
#[inline(always)]
pub(super) fn pick_moves(proof: Avx512, groups: &[Group], moves: Board, rows: &mut Lanes) {
    // SAFETY: `proof` proves AVX-512, and no intrinsic here touches memory.
    unsafe {
        let own = _mm512_maskz_set1_epi8(moves.mover.0, 1);
        let other = _mm512_maskz_set1_epi8(moves.opponent.0, 1);
        for Group { quads: [low, high, _], starts, squares, .. } in groups {
            let own = add(proof, add(proof, vector(*starts), own, low), own, high);
            let other = add(proof, add(proof, _mm512_setzero_si512(), other, low), other, high);
            rows.push(plain(_mm512_add_epi32(own, _mm512_sllv_epi32(other, vector(*squares)))));
        }
    }
}

/// Adds to each lane its four squares' digits, times their weights.
#[inline(always)]
fn add(_: Avx512, sums: __m512i, digits: __m512i, quad: &Quad) -> __m512i {
    // SAFETY: the first argument proves AVX-512.
    unsafe {
        let picked = _mm512_permutexvar_epi8(vector(quad.square), digits);
        _mm512_dpbusd_epi32(sums, picked, vector(quad.weight))
    }
}
