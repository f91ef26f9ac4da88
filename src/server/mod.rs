//! The operator's console and the HTTP API: a thin front on [`Queue`](crate::queue::Queue).
//!
//! A request passes `access` (who may ask), is routed by `api` or `assets`, and does its
//! work on a blocking thread that `app` lends a connection and the current pack.

mod access;
mod api;
mod app;
mod assets;
mod backlog;
mod failure;
mod listen;
mod reload;

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::TcpListener;

use crate::{Error, Result};
use access::Guard;
pub use access::Token;
use app::App;

/// What a server works on, and who may use it.
#[derive(Debug)]
pub struct Options {
    /// The home folder.
    pub home: PathBuf,
    /// A pack or overlay, which is loaded again whenever its files change.
    pub rules: Option<PathBuf>,
    /// Where to listen. Port 0 takes any free one.
    pub address: SocketAddr,
    /// The names that it may be reached by, besides `localhost` and addresses.
    pub names: Vec<String>,
    /// The tokens that may do everything.
    pub operator_tokens: Vec<Token>,
    /// The token that may only post turns.
    pub ingest_token: Token,
    /// Is told what goes wrong outside any request, such as a broken rule file.
    pub warn: fn(&str),
}

/// A server that has its port, and answers once it is [run](Self::run).
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
}

impl Server {
    /// Loads the pack, opens the store and takes the port.
    pub async fn bind(options: Options) -> Result<Self> {
        let cannot_listen =
            |cause| Error::Invalid(format!("cannot listen on {}: {cause}", options.address));
        let guard = Guard::new(&options)?;
        let listener = (TcpListener::bind(options.address).await).map_err(cannot_listen)?;
        Ok(Self {
            address: listener.local_addr().map_err(cannot_listen)?,
            listener,
            app: Arc::new(App::new(options, guard)?),
        })
    }

    /// Where a browser on this machine finds it, without a final slash.
    pub fn url(&self) -> String {
        let mut address = self.address;
        address.set_ip(match address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            own => own,
        });
        format!("http://{address}")
    }

    /// Answers requests until `stop` resolves, and then finishes those that are under way.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let watcher = tokio::spawn(reload::watch(self.app.clone()));
        let learner = tokio::spawn(backlog::follow(self.app.clone()));
        let router = (api::router().fallback(assets::serve))
            .layer(axum::middleware::from_fn_with_state(
                self.app.clone(),
                access::screen,
            ))
            .with_state(self.app.clone());
        listen::serve(self.listener, router, stop).await;
        watcher.abort();
        learner.abort();
        backlog::clear(&self.app).await;
    }
}
