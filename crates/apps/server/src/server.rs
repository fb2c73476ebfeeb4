//! Starting and stopping.

use std::{
    fs::{self, File},
    io,
    net::SocketAddr,
    sync::Arc,
    time::Duration,
};

use governor::clock::MonotonicClock;
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{self, Runtime},
    sync::mpsc,
};

use crate::{
    App, Options, StartError,
    app::Shared,
    computers, connection,
    database::{Database, Writer},
    engine::Engine,
    external::Engines,
    games, limits,
    live::Live,
    models::Models,
    rate::Rates,
    routes, schema, tournaments, training,
};

/// Each part's name in the database, and the steps that make its tables.
const TABLES: &[(&str, &[&str])] =
    &[("games", games::store::TABLES), ("tournaments", tournaments::TABLES)];

/// A running server, on threads of its own. Dropping it stops it and closes its database, which
/// blocks, so do not drop it inside an asynchronous task.
pub struct Server {
    address: SocketAddr,
    // In this order: no task may outlive the database.
    _runtime: Runtime,
    _writer: Writer,
    _lock: File,
}

impl Server {
    /// Opens the port and the database, and takes up the games that were running. On Unix it
    /// raises the process's limit on open files to what its connections need.
    ///
    /// # Errors
    /// If the address, the database, a folder or an engine cannot be used.
    pub fn start(mut options: Options) -> Result<Self, StartError> {
        for folder in [&options.models, &options.run].into_iter().flatten() {
            fs::read_dir(folder)
                .map_err(|error| StartError::File(folder.clone(), error.to_string()))?;
        }
        options.max_connections = room_for_connections(options.max_connections);
        let external = Engines::start(&options.engines)?;
        let runtime = runtime::Builder::new_multi_thread().enable_all().build()?;
        let inside = runtime.enter();
        let listener = listen(options.address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortInUse(options.address),
            _ => StartError::Listen(options.address, error),
        })?;
        let address = listener.local_addr()?;
        let unusable = |cause: schema::OpenError| {
            StartError::File(options.database.clone(), cause.to_string())
        };
        let (connection, lock) = schema::open(&options.database, TABLES).map_err(unusable)?;
        let contested =
            games::store::contested(&connection).map_err(|error| unusable(error.into()))?;
        let (database, writer) = Database::start(connection, options.on_fault)?;
        let (saved, changes) = mpsc::unbounded_channel();
        let app = App(Arc::new(Shared {
            database,
            engine: Engine::start(options.threads)?,
            live: Live::new(options.max_connections),
            models: Models::new(&options),
            external,
            rates: Rates::new(options.rate, MonotonicClock),
            contested,
            saved,
            on_result: tournaments::game_ended,
            options,
        }));
        games::start(&app);
        training::start(&app);
        tournaments::start(&app);
        runtime.spawn(computers::respond(app.clone(), changes));
        runtime.spawn(sweep_rates(app.clone()));
        runtime.spawn(connection::accept(listener, routes::all(&app), app));
        drop(inside);
        Ok(Self { address, _runtime: runtime, _writer: writer, _lock: lock })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

/// As many of `wanted` as the system has files for. Each kind of connection may have that many.
#[cfg(unix)]
fn room_for_connections(wanted: u32) -> u32 {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};

    const OTHER_FILES: u64 = 64;
    let (limit, needed) = (getrlimit(Nofile), 2 * u64::from(wanted) + OTHER_FILES);
    let Some(current) = limit.current.filter(|&current| current < needed) else { return wanted };
    let raised = needed.min(limit.maximum.unwrap_or(needed));
    let granted = setrlimit(Nofile, Rlimit { current: Some(raised), ..limit }).is_ok();
    let files = if granted { raised } else { current };
    (files.saturating_sub(OTHER_FILES) / 2).max(1) as u32
}

#[cfg(not(unix))]
fn room_for_connections(wanted: u32) -> u32 {
    wanted
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart on the same port. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every open page comes back at once.
    socket.listen(4096)
}

async fn sweep_rates(app: App) {
    loop {
        tokio::time::sleep(Duration::from_secs(limits::BURST_SECONDS.into())).await;
        app.rates.sweep();
    }
}
