//! A pipe or a terminal whose writer may be waiting for an answer before it writes more.

use std::{
    cell::RefCell,
    io::{self, BufRead, Read},
    rc::Rc,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

/// How long a game's next line is waited for, until the writer has once been found to wait too.
const TIMEOUT: Duration = Duration::from_millis(200);

pub struct Live {
    inbox: Rc<RefCell<Inbox>>,
    chunk: Vec<u8>,
    used: usize,
}

struct Inbox {
    chunks: Receiver<io::Result<Vec<u8>>>,
    /// A chunk that arrived when it was only asked about.
    early: Option<io::Result<Vec<u8>>>,
    is_used_up: bool,
    timeout: Duration,
}

impl Live {
    /// Reads `source` on a thread of its own.
    pub fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(4);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        let inbox = Inbox { chunks, early: None, is_used_up: true, timeout: TIMEOUT };
        Self { inbox: Rc::new(RefCell::new(inbox)), chunk: Vec::new(), used: 0 }
    }

    /// A function that says whether reading would return at once.
    pub fn readiness(&self) -> impl FnMut() -> bool + use<> {
        let inbox = self.inbox.clone();
        move || {
            let mut inbox = inbox.borrow_mut();
            if inbox.is_used_up && inbox.early.is_none() {
                match inbox.chunks.recv_timeout(inbox.timeout) {
                    Err(RecvTimeoutError::Timeout) => {
                        inbox.timeout = Duration::ZERO;
                        return false;
                    }
                    arrived => inbox.early = arrived.ok(),
                }
            }
            true
        }
    }
}

impl BufRead for Live {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.used == self.chunk.len() {
            let mut inbox = self.inbox.borrow_mut();
            let next = inbox.early.take().or_else(|| inbox.chunks.recv().ok());
            (self.chunk, self.used) = (next.transpose()?.unwrap_or_default(), 0);
            inbox.is_used_up = false;
        }
        Ok(&self.chunk[self.used..])
    }

    fn consume(&mut self, amount: usize) {
        self.used += amount;
        self.inbox.borrow_mut().is_used_up = self.used == self.chunk.len();
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
