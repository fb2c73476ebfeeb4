//! What the fuzz targets check.

use std::sync::{Arc, LazyLock};

use montano_core::Rules;
use montano_formats::{Format, Reader, Writer};
use montano_mcts::{Agent, Budget, Settings};
use montano_net::Model;

/// Reads `bytes` after `start`, which steers them to one parser. Every game that is read must
/// come back the same from `format`, if that can hold it.
pub fn read_and_write(start: &[u8], bytes: &[u8], format: Format) {
    for record in Reader::new(&[start, bytes].concat()[..], Rules::Othello).flatten() {
        let mut writer = Writer::new(format, Vec::new());
        if writer.write(&record).is_ok() {
            let (written, _) = writer.finish().unwrap();
            let copies: Vec<_> = Reader::new(&written[..], record.game.start().rules()).collect();
            let [Ok(copy)] = &copies[..] else { panic!("{record:?} became {copies:?}") };
            assert_eq!(
                copy.game.position().discs(montano_core::Color::Black),
                record.game.position().discs(montano_core::Color::Black)
            );
            assert_eq!(copy.game.position().empties(), record.game.position().empties());
        }
    }
}

/// An agent that answers at once.
pub fn agent() -> Agent {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(Model::untrained()));
    Agent::new(MODEL.clone(), Settings::new(Budget::Sims(1)))
}
