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
    sync::watch,
    time::{Instant, interval_at, timeout},
};

use crate::{
    error::Result,
    limits,
    room::{Place, Room},
    visitor::Visitor,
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
    room: Room,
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
    _place: Place,
}

impl Live {
    pub fn new(max_followers: u32) -> Self {
        let full = "the server has too many live connections";
        Self { topics: Topics::default(), room: Room::new(max_followers, "live connections", full) }
    }

    /// Call it before reading the present state, so that no change falls between the two.
    pub fn follow(&self, topic: impl Into<String>) -> Result<Follower> {
        let _place = self.room.take(Visitor::current())?;
        let (topics, topic) = (self.topics.clone(), topic.into());
        let updates = topics.lock().entry(topic.clone()).or_default().subscribe();
        Ok(Follower { updates, _subscription: Subscription { topics, topic, _place } })
    }

    /// Sends a snapshot to the topic's followers. It is made only if there are any.
    pub fn publish<T: Serialize>(&self, topic: &str, snapshot: impl FnOnce() -> T) {
        let sender = self.topics.lock().get(topic).cloned();
        if let Some(sender) = sender {
            sender.send_replace(json!(snapshot()).to_string().into());
        }
    }

    /// Ends the connections of the topic's followers.
    pub fn close(&self, topic: &str) {
        self.topics.lock().remove(topic);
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
                    changed = self.updates.changed() => {
                        if changed.is_err() {
                            return;
                        }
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
