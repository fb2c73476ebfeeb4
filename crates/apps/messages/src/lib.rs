//! What the coach and the page say, in each language.
//!
//! Code returns a [`Message`], which is a kind and its values. The catalogue in `locales/` makes the
//! sentence. Its format is [Fluent](https://projectfluent.org), and `docs/languages.md` says how to
//! add a language.
//!
//! ```
//! use montano_messages::{Language, message};
//!
//! let said = message!("reason-corner", side = "white", corner = "a1");
//! assert_eq!(said.to_string(), "Gives Black the corner a1 at once.");
//! assert_eq!(said.text(Language::French), "Donne aussitôt le coin a1 à Noir.");
//! ```

mod catalogue;
mod message;
mod page;

pub use catalogue::{Language, ParseLanguageError};
pub use message::{Message, Value};
pub use page::for_page;
