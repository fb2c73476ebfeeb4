/// The seed of part `number` of a job seeded with `seed`, such as one game of a match.
///
/// Parts do not depend on each other, so any thread can do any of them.
pub const fn derive_seed(seed: u64, number: u64) -> u64 {
    // SplitMix64's finaliser, a bijection that spreads each bit over all.
    const fn mix(mut bits: u64) -> u64 {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }
    mix(mix(seed.wrapping_add(0x9e37_79b9_7f4a_7c15)) ^ number)
}
