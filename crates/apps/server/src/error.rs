use std::{io, net::SocketAddr, path::PathBuf};

use montano_arena::Fault;
pub(crate) use montano_service::error::{Error, Result};

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// Another program has the port.
    #[error("port {} on {} is in use", .0.port(), .0.ip())]
    PortInUse(SocketAddr),
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The database or a folder cannot be used, for the reason given.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, String),
    /// The engine of this name cannot be started.
    #[error("engine {0}: {1}")]
    Engine(String, Fault),
    /// The system refused a thread or the like.
    #[error(transparent)]
    System(#[from] io::Error),
}
