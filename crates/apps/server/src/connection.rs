//! Taking connections, and keeping any one visitor from holding them all.

use std::{
    convert::Infallible,
    io::Write,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderValue, Request, header},
    response::{IntoResponse, Response},
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use serde_json::json;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use crate::{
    App,
    error::{Error, Result},
    limits,
    room::{Place, Room},
    visitor::{Visitor, is_among},
};

/// A client that was told twice running to retry later, and does so at once, is made to wait.
const IGNORED_ERRORS: u32 = 2;
const PAUSE: Duration = Duration::from_secs(1);

pub async fn accept(listener: TcpListener, router: Router, app: App) {
    let full = "the server has too many connections";
    let room = Room::new(app.options.max_connections, "connections", full);
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of files, or the client gave up. Either passes.
            tokio::time::sleep(Duration::from_millis(20)).await;
            continue;
        };
        let (peer, is_proxy) = (peer.ip(), is_among(peer.ip(), &app.options.proxies));
        let visitor = if is_proxy { Visitor::SERVER } else { Visitor::at(peer) };
        match room.take(visitor) {
            Ok(place) => {
                let (router, app) = (TowerToHyperService::new(router.clone()), app.clone());
                let client = Mutex::new(Client { place, rejections: 0 });
                let connection = Arc::new(Connection { peer, router, app, client });
                tokio::spawn(visitor.scope(connection.serve(stream)));
            }
            Err(error) => turn_away(stream, &error),
        }
    }
}

fn turn_away(stream: TcpStream, error: &Error) {
    let body = json!({ "error": error.to_string() }).to_string();
    let reply = format!(
        "HTTP/1.1 {}\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nretry-after: 1\r\nconnection: close\r\n\r\n{body}",
        error.status,
        body.len()
    );
    let _ = stream.into_std().and_then(|mut stream| stream.write(reply.as_bytes()));
}

struct Connection {
    peer: IpAddr,
    router: TowerToHyperService<Router>,
    app: App,
    client: Mutex<Client>,
}

struct Client {
    /// A proxy's connection counts against the visitor whose request it carried last.
    place: Place,
    /// That visitor's latest requests that were refused for now, with no other between.
    rejections: u32,
}

impl Connection {
    async fn serve(self: Arc<Self>, stream: TcpStream) {
        let _ = stream.set_nodelay(true);
        let (mut stream, timeout) = (TimeoutWriter::new(stream), self.app.options.timeout);
        stream.set_timeout(Some(timeout));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(timeout).max_buf_size(limits::HEADERS);
        let service = service_fn(move |request| self.clone().answer(request));
        // A client that breaks off is no fault of the server's.
        let _ =
            http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades().await;
    }

    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Result<Response, Infallible> {
        let visitor = Visitor::behind(self.peer, request.headers(), &self.app.options.proxies);
        let rejections = match self.hand_to(visitor) {
            Ok(rejections) => rejections,
            Err(error) => {
                let close = [(header::CONNECTION, HeaderValue::from_static("close"))];
                return Ok((close, error).into_response());
            }
        };
        if rejections >= IGNORED_ERRORS {
            tokio::time::sleep(PAUSE).await;
        }
        let response = self.router.call(request).await?;
        let is_refused = response.headers().contains_key(header::RETRY_AFTER);
        self.client.lock().expect("no holder panics").rejections =
            if is_refused { rejections.saturating_add(1) } else { 0 };
        Ok(response)
    }

    /// Returns the visitor's rejections on this connection.
    fn hand_to(&self, visitor: Visitor) -> Result<u32> {
        let mut client = self.client.lock().expect("no holder panics");
        let rejections = if client.place.holder() == visitor { client.rejections } else { 0 };
        client.place.hand_to(visitor)?;
        visitor.take_over();
        Ok(rejections)
    }
}
