//! Live updates over WebSockets. Each is a whole snapshot, so a slow follower skips to the latest
//! and a follower that reconnects has missed nothing.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{
    extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    response::Response,
};
use serde::Serialize;
use serde_json::json;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore, watch},
    time::{Instant, interval_at, timeout},
};

use crate::{
    error::{Error, Result},
    limits,
};

/// A follower that has not answered one ping by the next is gone.
const PING: Duration = Duration::from_secs(25);

#[derive(Clone, Default)]
struct Topics(Arc<Mutex<HashMap<String, watch::Sender<Utf8Bytes>>>>);

impl Topics {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Utf8Bytes>>> {
        self.0.lock().expect("no holder panics")
    }
}

pub struct Live {
    topics: Topics,
    room: Arc<Semaphore>,
}

/// Is sent what is published from the moment that it was made.
pub struct Follower {
    // In this order: the topic goes with its last receiver.
    updates: watch::Receiver<Utf8Bytes>,
    _subscription: Subscription,
}

struct Subscription {
    topics: Topics,
    topic: String,
    _permit: OwnedSemaphorePermit,
}

impl Live {
    pub fn new(most_followers: u32) -> Self {
        Self { topics: Topics::default(), room: Arc::new(Semaphore::new(most_followers as usize)) }
    }

    /// Call it before reading the present state, so that no change falls between the two.
    pub fn follow(&self, topic: impl Into<String>) -> Result<Follower> {
        let full = |_| Error::busy("the server has too many live connections");
        let _permit = self.room.clone().try_acquire_owned().map_err(full)?;
        let (topics, topic) = (self.topics.clone(), topic.into());
        let updates = topics.lock().entry(topic.clone()).or_default().subscribe();
        Ok(Follower { updates, _subscription: Subscription { topics, topic, _permit } })
    }

    /// Sends a snapshot to the topic's followers. It is made only if there are any.
    pub fn publish<T: Serialize>(&self, topic: &str, snapshot: impl FnOnce() -> T) {
        let sender = self.topics.lock().get(topic).cloned();
        if let Some(sender) = sender {
            sender.send_replace(json!(snapshot()).to_string().into());
        }
    }
}

impl Follower {
    /// Accepts the connection, and sends `present` and then each update.
    pub fn serve(self, upgrade: WebSocketUpgrade, present: &impl Serialize) -> Response {
        let first = Message::text(json!(present).to_string());
        upgrade
            .read_buffer_size(limits::LIVE_MESSAGE)
            .max_frame_size(limits::LIVE_MESSAGE)
            .max_message_size(limits::LIVE_MESSAGE)
            .on_upgrade(|socket| self.relay(socket, first))
    }

    async fn relay(mut self, mut socket: WebSocket, mut next: Message) {
        let (mut pings, mut answered) = (interval_at(Instant::now() + PING, PING), true);
        while let Ok(Ok(())) = timeout(limits::TIMEOUT, socket.send(next)).await {
            next = loop {
                tokio::select! {
                    Ok(()) = self.updates.changed() => {
                        break Message::Text(self.updates.borrow_and_update().clone());
                    }
                    _ = pings.tick() => {
                        if !std::mem::take(&mut answered) {
                            return;
                        }
                        break Message::Ping(Default::default());
                    }
                    received = socket.recv() => match received {
                        Some(Ok(Message::Pong(_))) if !answered => answered = true,
                        Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {
                            // Control frames are free of the rate, so they are taken slowly.
                            tokio::time::sleep(Duration::from_millis(10)).await;
                        }
                        _ => return,
                    }
                }
            };
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = self.topics.lock();
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}
