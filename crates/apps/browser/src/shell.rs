//! What JavaScript supplies. `page/local/worker/main.js` has the other end.

use std::time::Duration;

use js_sys::Uint8Array;
use montano_frontend::session::Time;
use montano_mcts::Clock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Storage and timers.
    pub type Shell;

    /// Resolves after other requests have had their turn, even if `milliseconds` is zero.
    #[wasm_bindgen(method)]
    pub async fn sleep(this: &Shell, milliseconds: f64);

    #[wasm_bindgen(method, catch, js_name = loadGame)]
    pub async fn load_game(this: &Shell, id: &str) -> Result<JsValue, JsValue>;

    /// Resolves to false, and stores nothing, unless the stored version is the one before.
    #[wasm_bindgen(method, js_name = saveGame)]
    pub async fn save_game(this: &Shell, id: &str, version: f64, state: &str) -> JsValue;

    /// The names of the user's own models.
    #[wasm_bindgen(method, catch, js_name = modelNames)]
    pub async fn model_names(this: &Shell) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = loadModel)]
    pub async fn load_model(this: &Shell, name: &str) -> Result<JsValue, JsValue>;

    /// One of the user's own models, as it is stored.
    pub type StoredModel;

    /// Differs between two models that have had one name.
    #[wasm_bindgen(method, getter)]
    pub fn added(this: &StoredModel) -> f64;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &StoredModel) -> Uint8Array;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

/// The milliseconds since 1970.
pub fn now() -> Time {
    js_sys::Date::now() as Time
}

/// The browser's clock that never goes back.
pub struct Performance;

impl Clock for Performance {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(performance_now() / 1000.0)
    }
}
