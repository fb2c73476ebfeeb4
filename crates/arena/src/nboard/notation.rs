use montano_core::Move;

/// The move in `F5`, `F5/1.5/0.2` or `f5 1.5 0.2`, and its seconds.
pub(super) fn parse_move(text: &str) -> Result<(Move, f32), montano_core::ParseSquareError> {
    let mut parts = text.trim().split(['/', ' ']);
    let play = parts.next().unwrap_or_default().parse()?;
    Ok((play, parts.nth(1).and_then(montano_formats::ggf_seconds).unwrap_or(0.0)))
}
