//! Starting and stopping, and taking connections.

use std::{fs, io, io::Write, net::SocketAddr, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request};
use governor::clock::MonotonicClock;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::{self, Runtime},
    sync::{Semaphore, mpsc},
};

use crate::{
    App, Options, StartError,
    app::Shared,
    computers,
    database::{Database, Writer},
    engine::Engine,
    external::Engines,
    games, limits,
    live::Live,
    models::Models,
    rate::Rate,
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
        let connection = schema::open(&options.database, TABLES)
            .map_err(|cause| StartError::File(options.database.clone(), cause.to_string()))?;
        let (database, writer) = Database::start(connection, options.on_fault)?;
        let (saved, changes) = mpsc::unbounded_channel();
        let app = App(Arc::new(Shared {
            database,
            engine: Engine::start(options.threads)?,
            live: Live::new(options.max_connections),
            models: Models::new(&options),
            external,
            rate: Rate::new(options.rate, MonotonicClock),
            saved,
            on_result: tournaments::game_ended,
            options,
        }));
        games::start(&app);
        training::start(&app);
        tournaments::start(&app);
        runtime.spawn(computers::respond(app.clone(), changes));
        runtime.spawn(sweep_rates(app.clone()));
        runtime.spawn(accept(listener, routes::all(&app), app));
        drop(inside);
        Ok(Self { address, _runtime: runtime, _writer: writer })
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
        app.rate.sweep();
    }
}

async fn accept(listener: TcpListener, router: Router, app: App) {
    let room = Arc::new(Semaphore::new(app.options.max_connections as usize));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, or the client gave up. Either passes.
            tokio::time::sleep(Duration::from_millis(20)).await;
            continue;
        };
        let Ok(permit) = room.clone().try_acquire_owned() else {
            turn_away(stream);
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            converse(stream, peer, router).await;
            drop(permit);
        });
    }
}

fn turn_away(stream: TcpStream) {
    const BODY: &str = r#"{"error":"the server has too many connections"}"#;
    let reply = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nretry-after: 1\r\nconnection: close\r\n\r\n{BODY}",
        BODY.len()
    );
    let _ = stream.into_std().and_then(|mut stream| stream.write(reply.as_bytes()));
}

async fn converse(stream: TcpStream, peer: SocketAddr, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(limits::TIMEOUT)
        .max_buf_size(limits::HEADERS);
    // A client that breaks off is no fault of the server's.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
