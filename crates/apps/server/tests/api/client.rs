//! Just enough HTTP to talk to the server, and to say what a proper client would refuse to.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use serde_json::Value;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    /// The status line and the headers, in lower case.
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// The JSON of a request that succeeded.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(matches!(self.status, 200 | 201), "{}: {}", self.status, self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Checks that the request was refused with `status`, and that the error says `words`.
    #[track_caller]
    pub fn refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text());
        let answer: Value = serde_json::from_slice(&self.body).unwrap();
        assert!(answer["error"].as_str().unwrap().contains(words), "{answer}");
    }
}

/// A connection that stays open from one request to the next.
pub struct Connection(pub BufReader<TcpStream>);

impl Connection {
    pub fn open(address: SocketAddr) -> io::Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        Ok(Self(BufReader::new(stream)))
    }

    /// Sends `line`, such as `GET /`, with exactly these headers and the body's length.
    pub fn raw(&mut self, line: &str, headers: &[&str], body: &[u8]) -> io::Result<Reply> {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("{line} HTTP/1.1\r\n{headers}content-length: {}\r\n\r\n", body.len());
        self.0.get_mut().write_all(&[head.as_bytes(), body].concat())?;
        self.reply()
    }

    pub fn send(&mut self, line: &str, token: Option<&str>, body: &[u8]) -> io::Result<Reply> {
        let token = token.map(|token| format!("authorization: Bearer {token}"));
        let usual = ["host: localhost", "content-type: application/json"];
        self.raw(line, &usual.into_iter().chain(token.as_deref()).collect::<Vec<_>>(), body)
    }

    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let head = head.to_lowercase();
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.0.read_exact(&mut body)?;
        Ok(Reply { status: head[9..12].parse().unwrap(), head, body })
    }
}

/// Makes each request on a new connection.
#[derive(Clone, Copy)]
pub struct Client(pub SocketAddr);

impl Client {
    pub fn connect(self) -> Connection {
        Connection::open(self.0).unwrap()
    }

    pub fn send(self, line: &str, token: Option<&str>, body: impl AsRef<[u8]>) -> Reply {
        self.connect().send(line, token, body.as_ref()).unwrap()
    }

    pub fn get(self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), None, "")
    }

    pub fn post(self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), None, body.to_string())
    }

    pub fn post_as(self, token: &str, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), Some(token), body.to_string())
    }

    pub fn follow(self, path: &str) -> Feed {
        let stream = self.connect().0.into_inner();
        Feed(tungstenite::client(format!("ws://localhost{path}"), stream).unwrap().0)
    }
}

/// Live updates.
pub struct Feed(pub WebSocket<TcpStream>);

impl Feed {
    /// The next snapshot that meets `condition`.
    pub fn until(&mut self, condition: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                let snapshot = serde_json::from_str(&text).unwrap();
                if condition(&snapshot) {
                    return snapshot;
                }
            }
        }
    }
}
