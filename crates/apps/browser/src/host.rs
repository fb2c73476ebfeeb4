//! The browser as the shared routes see it. It has one thread, so what they require to be `Send`
//! never goes anywhere.

use std::{
    cell::RefCell,
    sync::{Arc, OnceLock},
    time::Duration,
};

use futures_util::lock::Mutex;
use js_sys::Array;
use montano_core::{Game, Square};
use montano_formats::Record;
use montano_frontend::{results::game::Status, session::Time};
use montano_mcts::{Agent, Book, Computer, Settings};
use montano_net::Model;
use montano_service::{
    Alarm, Host, Offer,
    error::{Error, Result},
    opponent::Source,
    table::Table,
};
use send_wrapper::SendWrapper;
use wasm_bindgen::{JsCast, JsValue};

use crate::shell::{self, Performance, Shell, StoredModel};

/// The dropped models that stay loaded: enough for a game between two.
const CACHED: usize = 2;

#[derive(Clone)]
pub struct Browser(Arc<SendWrapper<State>>);

struct State {
    shell: Shell,
    main: RefCell<Arc<Model>>,
    book: RefCell<Arc<Book>>,
    /// By the time that they were added, the last loaded last.
    dropped: RefCell<Vec<(f64, Arc<Model>)>>,
    /// Keeps this tab's changes in order. Another tab's are found out by their version.
    changing: Mutex<()>,
}

fn needs_server(what: &str) -> Error {
    Error::bad(format_args!("{what} needs a server"))
}

fn unreadable(error: JsValue) -> Error {
    Error::busy(String::from(error.unchecked_into::<js_sys::Error>().message()))
}

impl Browser {
    pub fn new(shell: Shell, model: Model) -> Self {
        let (main, dropped) = (RefCell::new(Arc::new(model)), RefCell::default());
        Self(Arc::new(SendWrapper::new(State {
            shell,
            main,
            book: RefCell::default(),
            dropped,
            changing: Mutex::new(()),
        })))
    }

    /// Changes the model of the levels and the coach.
    pub fn set_main(&self, model: Model) {
        self.0.main.replace(Arc::new(model));
    }

    pub fn set_book(&self, book: Book) {
        self.0.book.replace(Arc::new(book));
    }

    /// Has `specialist` play for the main model under free placement. A page has only one.
    pub fn set_free_placement(&self, specialist: Model) {
        static SPECIALIST: OnceLock<Model> = OnceLock::new();
        SPECIALIST.get_or_init(|| specialist);
        let main = Model::clone(&self.0.main.borrow());
        self.set_main(main.with_free_placement(|| SPECIALIST.get().expect("it was just set")));
    }

    async fn save(&self, table: &Table) -> Result<()> {
        let state = serde_json::to_string(table)?;
        let is_saved = self.0.shell.save_game(&table.id, table.version as f64, &state).await;
        is_saved.is_truthy().then_some(()).ok_or_else(Error::moved_on)
    }

    async fn dropped(&self, name: &str) -> Result<Arc<Model>> {
        let stored: StoredModel =
            self.0.shell.load_model(name).await.map_err(unreadable)?.unchecked_into();
        if stored.is_undefined() {
            let advice =
                format_args!("this browser has no model called {name}; drop its file here");
            return Err(Error::bad(advice));
        }
        let mut loaded = self.0.dropped.borrow_mut();
        if let Some((_, model)) = loaded.iter().find(|(added, _)| *added == stored.added()) {
            return Ok(model.clone());
        }
        if loaded.len() == CACHED {
            loaded.remove(0);
        }
        let model = Model::read(&stored.bytes().to_vec()[..]).map(Arc::new);
        let model = model.map_err(Error::unreadable_model)?;
        loaded.push((stored.added(), model.clone()));
        Ok(model)
    }
}

impl Host for Browser {
    fn now(&self) -> Time {
        shell::now()
    }

    fn sleep(&self, time: Duration) -> impl Future<Output = ()> + Send {
        SendWrapper::new(self.0.shell.sleep(time.as_millis() as f64))
    }

    fn has_run(&self) -> bool {
        false
    }

    /// Every seat is the user's, so no game is lost with its token. `lib/games.js` has the same.
    fn new_token(&self) -> String {
        "local".to_owned()
    }

    fn load(&self, id: String) -> impl Future<Output = Result<Table>> + Send {
        SendWrapper::new(async move {
            let state = self.0.shell.load_game(&id).await.map_err(unreadable)?.as_string();
            let mut table: Table = serde_json::from_str(&state.ok_or_else(Error::no_such_game)?)?;
            // Nothing watches a game that no page shows, so its flag may have fallen unseen.
            if table.session.drop_flag(self.now()) {
                table.version += 1;
                // If another tab has been first, it has stored the same.
                let _ = self.save(&table).await;
            }
            Ok(table)
        })
    }

    fn insert(&self, table: Table) -> impl Future<Output = Result<()>> + Send {
        SendWrapper::new(async move {
            if table.session.status() == Status::Open {
                return Err(needs_server("an online game"));
            }
            self.save(&table).await
        })
    }

    fn change(
        &self,
        id: String,
        action: impl FnOnce(&mut Table, Time) -> Result<()> + Send + 'static,
    ) -> impl Future<Output = Result<Table>> + Send {
        SendWrapper::new(async move {
            let _alone = self.0.changing.lock().await;
            let table = self.load(id).await?.change(self.now(), action)?;
            self.save(&table).await.map(|()| table)
        })
    }

    async fn check_uncontested(&self, _line: Game) -> Result<()> {
        Ok(())
    }

    fn queue(&self) -> Result<impl Send> {
        Ok(())
    }

    async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.sleep(Duration::ZERO).await;
        Ok(work())
    }

    /// Nobody else waits for this engine, so a search takes all its simulations.
    async fn take_timed_turn<T: Send + 'static>(
        &self,
        _limit: Duration,
        search: impl FnOnce(Alarm) -> T + Send + 'static,
    ) -> Result<T> {
        self.take_turn(|| search(Alarm::new(drop))).await
    }

    fn agent(&self, settings: Settings) -> Agent {
        Agent::new(self.0.main.borrow().clone(), settings).with_clock(Arc::new(Performance))
    }

    fn book(&self) -> Arc<Book> {
        self.0.book.borrow().clone()
    }

    fn timed(&self, computer: Computer) -> Computer {
        computer.with_clock(Arc::new(Performance))
    }

    fn offer(&self) -> impl Future<Output = Result<Offer>> + Send {
        SendWrapper::new(async move {
            let names = Array::from(&self.0.shell.model_names().await.map_err(unreadable)?);
            let models = names.iter().filter_map(|name| name.as_string()).collect();
            Ok(Offer { models, about_models: "Added in this browser", engines: Vec::new() })
        })
    }

    fn model(&self, source: Source) -> impl Future<Output = Result<Arc<Model>>> + Send {
        SendWrapper::new(async move {
            match source {
                Source::Main => Ok(self.0.main.borrow().clone()),
                Source::Named(name) => self.dropped(&name).await,
                Source::Generation(_) => Err(needs_server("a run's generation")),
            }
        })
    }

    fn check_engine(&self, _name: &str, _game: &Game) -> Result<()> {
        Err(needs_server("another engine"))
    }

    async fn ask_engine(&self, _name: String, _game: Game) -> Result<Square> {
        Err(needs_server("another engine"))
    }

    /// The renderer and its font would double the download, so the page paints the SVG itself.
    async fn png(&self, _record: Record) -> Result<Vec<u8>> {
        Err(needs_server("a PNG from this route"))
    }
}
