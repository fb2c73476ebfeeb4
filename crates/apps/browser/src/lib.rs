//! Montano as WebAssembly, for the static site. `docs/site.md` describes it.
//!
//! [`Site`] answers the page with the routes of `montano-service`, as the server does. [`Engine`]
//! is the agent alone, for scripts. The binary `site` puts this WebAssembly and the page in a folder.
#![cfg(target_family = "wasm")]

mod engine;
mod host;
mod shell;
mod site;

pub use engine::{Engine, check_model, kernel, position};
pub use site::{Reply, Site};
