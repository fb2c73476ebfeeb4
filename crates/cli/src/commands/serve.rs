use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use montano_core::Rules;
use montano_frontend::{limits, player::PlayerSpec};
use montano_server::{Options, Server, StartError};
use serde_json::json;

use crate::{
    interrupt, models,
    output::{self, Output},
};

pub const DATABASE: &str = "data/games.sqlite";
const MAX_RUNS: usize = 6;

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = Options::PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", value_parser = address, default_value = "127.0.0.1")]
    host: IpAddr,
    /// A host name to answer to, besides localhost; may be repeated
    #[arg(long, value_name = "NAME", value_parser = host_name)]
    name: Vec<String>,
    /// A proxy in front of the server, whose X-Forwarded-For names the visitor; may be repeated
    #[arg(long, value_name = "ADDRESS", value_parser = proxy)]
    proxy: Vec<IpAddr>,
    /// The file of games and tournaments
    #[arg(long, value_name = "FILE", default_value = DATABASE)]
    database: PathBuf,
    /// The model of the levels and the coach [default: the built-in model]
    #[arg(long, value_name = "F")]
    model: Option<PathBuf>,
    /// The opening book of hints, reviews, the explorer, drills and full strength: a file, `builtin` or
    /// `none`
    #[arg(long, value_name = "F", default_value = "builtin")]
    book: PathBuf,
    /// A folder whose .model files are offered as opponents
    #[arg(long, value_name = "DIR")]
    models: Option<PathBuf>,
    /// Offer a player of `match` as an opponent, as in rhino='gtp:gtp-rhino -l 3'; may be repeated
    #[arg(long, value_name = "NAME=PLAYER", value_parser = engine)]
    engine: Vec<(String, PlayerSpec)>,
    /// A run of `learn`, to plot and to play against. Up to five more are plotted beside it
    #[arg(long, value_name = "DIR", num_args = 1..)]
    run: Vec<PathBuf>,
    /// Threads for searches [default: every core but one]
    #[arg(long, value_name = "N", value_parser = limits::threads)]
    threads: Option<usize>,
    /// Requests a second from one address
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::RATE)]
    rate: u32,
    /// The most games in the database
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::MAX_GAMES)]
    max_games: u32,
    /// Delete a game without a result after this long without a change [default: only to make
    /// room, after 30d]
    #[arg(long, value_name = "T", value_parser = limits::duration)]
    expire: Option<Duration>,
    /// The most connections for requests, and as many for live updates; one address gets half
    #[arg(long, value_name = "N", value_parser = limit, default_value_t = Options::MAX_CONNECTIONS)]
    max_connections: u32,
}

fn address(text: &str) -> Result<IpAddr, &'static str> {
    if text.eq_ignore_ascii_case("localhost") {
        return Ok(Ipv4Addr::LOCALHOST.into());
    }
    let address = text.trim_matches(['[', ']']).parse();
    address.map_err(|_| "expected an address such as 0.0.0.0; a host name goes with --name")
}

fn proxy(text: &str) -> Result<IpAddr, &'static str> {
    address(text)
        .map_err(|_| "expected the address that the proxy connects from, such as 127.0.0.1")
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    let name = (is_plain && !text.is_empty()).then(|| text.to_owned());
    name.ok_or("expected a name such as club.example, without a scheme or a port")
}

fn engine(text: &str) -> Result<(String, PlayerSpec)> {
    // The options of a player have `=` in them too, but only after a colon.
    let split = text.split_once('=').filter(|(name, _)| !name.contains(':'));
    let (name, player) = split.context("expected a name without a colon, then = and a player")?;
    Ok((montano_service::request::name(name)?, player.parse()?))
}

fn limit(text: &str) -> Result<u32, limits::LimitError> {
    limits::count(text, 1..=100_000_000).map(|count: u64| count as u32)
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let mut options = Options::new(models::load(args.model.as_deref())?, &args.database);
    (options.address, options.names) = (SocketAddr::new(args.host, args.port), args.name);
    options.book = models::book(&args.book)?;
    options.book.check_rules(Rules::Othello).with_context(|| args.book.display().to_string())?;
    if args.run.len() > MAX_RUNS {
        bail!("--run is given {} runs, and a plot can tell {MAX_RUNS} apart", args.run.len());
    }
    let mut runs = args.run.into_iter();
    (options.models, options.run, options.other_runs) = (args.models, runs.next(), runs.collect());
    for (name, spec) in args.engine {
        if options.engines.iter().any(|(taken, _)| *taken == name) {
            bail!("two engines are called {name}");
        }
        let entrant = spec.resolve(|model| models::load(model.map(Path::new)));
        options.engines.push((name.clone(), entrant.with_context(|| format!("engine {name}"))?));
    }
    options.threads = args.threads.unwrap_or(options.threads);
    (options.rate, options.max_games) = (args.rate, args.max_games);
    (options.max_connections, options.proxies) = (args.max_connections, args.proxy);
    options.expire = args.expire;
    options.on_fault = |fault| output::note(format_args!("error: {fault}"));

    output::outlast_reader();
    interrupt::catch()?;
    let server = match Server::start(options) {
        Err(error @ StartError::PortInUse(_)) => bail!("{error}; choose another with --port"),
        started => started?,
    };
    let address = server.address();
    // A browser keeps its library and its seats by origin, so that must not change with --host.
    let host =
        if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
    let url = format!("http://{}", SocketAddr::new(host, address.port()));
    let database = args.database.display().to_string();
    output.result(
        json!({ "url": url, "port": address.port(), "database": database }),
        format_args!("Open {url} to play. Games are kept in {database}. Ctrl-C stops the server."),
    )?;
    if !address.ip().is_loopback() {
        output::note(format_args!("listening on {address}, where other machines can reach it"));
    }
    while !interrupt::requested() {
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
