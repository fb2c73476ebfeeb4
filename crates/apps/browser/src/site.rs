//! The page's requests, answered without a network.

use std::{pin::pin, time::Duration};

use axum::{
    Router,
    body::{Body, to_bytes},
    http::{HeaderName, Request, header},
};
use futures_util::future::{Either, select};
use js_sys::Promise;
use montano_core::Rules;
use montano_mcts::Book;
use montano_net::Model;
use montano_service::{
    Host,
    error::{Result, with_json_error},
    games::take_turn,
    table::Table,
};
use tower_service::Service;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{host::Browser, shell::Shell};

/// What stands in for the server.
#[wasm_bindgen]
pub struct Site {
    host: Browser,
    router: Router,
}

/// The parts of a response that the page reads.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// The status code.
    pub status: u16,
    /// The `Content-Type`.
    pub kind: String,
    /// The `Content-Disposition`.
    pub disposition: String,
    /// The body.
    pub body: Vec<u8>,
}

/// What `work` gives, unless `aborted` resolves first. It is then dropped, as on the server.
async fn unless<T>(aborted: Promise, work: impl Future<Output = T>) -> Option<T> {
    match select(JsFuture::from(aborted), pin!(work)).await {
        Either::Left(_) => None,
        Either::Right((done, _)) => Some(done),
    }
}

#[wasm_bindgen]
impl Site {
    /// A site whose levels and coach use the model in this file.
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell, model: &[u8]) -> Result<Self, JsError> {
        let host = Browser::new(shell, Model::read(model)?);
        Ok(Self { router: montano_service::routes().with_state(host.clone()), host })
    }

    /// Changes that model, from the next search on.
    #[wasm_bindgen(js_name = setModel)]
    pub fn set_model(&self, model: &[u8]) -> Result<(), JsError> {
        self.host.set_main(Model::read(model)?);
        Ok(())
    }

    /// Has another model play for that one under the classic rules with free placement.
    #[wasm_bindgen(js_name = setFreePlacementModel)]
    pub fn set_free_placement_model(&self, model: &[u8]) -> Result<(), JsError> {
        self.host.set_free_placement(Model::read(model)?);
        Ok(())
    }

    /// Changes the opening book, and returns its number of positions. Only the built-in book gives way
    /// to a larger search.
    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&self, book: Vec<u8>, is_builtin: bool) -> Result<usize, JsError> {
        let book = Book::from_bytes(book)?;
        book.check_rules(Rules::Othello)?;
        let positions = book.len();
        self.host.set_book(if is_builtin { book.yielding_to_search() } else { book });
        Ok(positions)
    }

    /// Answers a request, unless it is `aborted` first. `headers` has names and values in turn.
    pub async fn answer(
        &self,
        method: &str,
        address: &str,
        headers: Vec<String>,
        body: Vec<u8>,
        aborted: Promise,
    ) -> Result<Option<Reply>, JsError> {
        let mut request = Request::builder().method(method).uri(address);
        for [name, value] in headers.as_chunks().0 {
            request = request.header(name, value);
        }
        let answered = self.router.clone().call(request.body(Body::from(body))?);
        let Some(Ok(response)) = unless(aborted, answered).await else { return Ok(None) };
        let (head, body) = with_json_error(response).await.into_parts();
        let text = |name: HeaderName| {
            let value = head.headers.get(name).and_then(|value| value.to_str().ok());
            value.unwrap_or_default().to_owned()
        };
        Ok(Some(Reply {
            status: head.status.as_u16(),
            kind: text(header::CONTENT_TYPE),
            disposition: text(header::CONTENT_DISPOSITION),
            body: to_bytes(body, usize::MAX).await?.into(),
        }))
    }

    /// Does what the game waits for besides a person: the computer's move, or the fall of a flag.
    pub async fn advance(&self, id: String, aborted: Promise) {
        // It fails only if the game has changed meanwhile, and the caller then starts again.
        let _ = unless(aborted, advance(&self.host, id)).await;
    }
}

async fn advance(host: &Browser, id: String) -> Result<()> {
    let table = host.load(id.clone()).await?;
    let Some(deadline) = table.session.deadline() else { return take_turn(host, &table).await };
    host.sleep(Duration::from_millis((deadline - host.now()).max(0) as u64)).await;
    let drop_flag = |table: &mut Table, now| {
        table.session.drop_flag(now);
        Ok(())
    };
    host.change(id, drop_flag).await.map(drop)
}
