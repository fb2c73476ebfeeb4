//! Whether a source has more to give, or its writer may be waiting for an answer.

use std::{
    cell::Cell,
    io::{self, BufRead, Read},
    rc::Rc,
};

/// Says whether a source has more to give without waiting for its writer.
pub(crate) type Ready<'a> = Box<dyn FnMut() -> bool + 'a>;

/// The sizes of buffers and pipes are multiples of this.
const PAGE: usize = 4096;

/// A source, with what the size of its last read says of the next.
pub(crate) struct Watched<R> {
    source: R,
    /// The bytes of the last read, and those of them that are unused.
    length: usize,
    left: usize,
    is_ready: Rc<Cell<bool>>,
}

impl<R: BufRead> Watched<R> {
    pub fn new(source: R) -> Self {
        Self { source, length: 0, left: 0, is_ready: Rc::default() }
    }

    pub fn readiness(&self) -> Ready<'static> {
        let is_ready = self.is_ready.clone();
        Box::new(move || is_ready.get())
    }
}

impl<R: BufRead> BufRead for Watched<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let buffer = self.source.fill_buf()?;
        if self.left == 0 {
            self.length = buffer.len();
        }
        self.left = buffer.len();
        Ok(buffer)
    }

    fn consume(&mut self, amount: usize) {
        self.source.consume(amount);
        self.left -= amount;
        self.is_ready.set(self.left > 0 || self.length.is_multiple_of(PAGE));
    }
}

impl<R: BufRead> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
