//! Strings and numbers that nobody can guess.

/// Lower case without the letters that look like digits, for links that are read aloud.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

fn letters<const N: usize>() -> String {
    bytes::<N>().iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

/// The name of a game or a tournament in its link: 70 bits.
pub fn id() -> String {
    letters::<14>()
}

/// The right to a seat or the like: 160 bits.
pub fn token() -> String {
    letters::<32>()
}

/// A number that nobody can predict.
pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}
