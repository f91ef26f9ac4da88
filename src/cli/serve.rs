//! `serve`.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};

use serde_json::json;

use super::term::{self, ACCENT, DIM, paint};
use super::{Context, Exit};
use crate::server::{Options, Server, Token};
use crate::{Error, Result};

const OPERATOR_VARIABLE: &str = "REFRAIN_TOKEN";
const INGEST_VARIABLE: &str = "REFRAIN_INGEST_TOKEN";

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Serve the review console and the HTTP API
    #[command(after_help = "Tokens, each generated and printed unless it is set:
  REFRAIN_TOKEN          may do everything
  REFRAIN_INGEST_TOKEN   may only post turns; give this one to agents

Examples:
  refrain serve
  refrain serve --rules my-rules
  refrain serve --bind 0.0.0.0 --allow-host refrain.internal")]
    Serve {
        /// The port; 0 takes any free one
        #[arg(long, value_name = "N", default_value_t = 7337)]
        port: u16,
        /// The address to listen on. Beyond loopback, put a proxy with TLS in front
        #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
        bind: IpAddr,
        /// Also answer to this host name
        #[arg(long, value_name = "NAME", value_parser = host_name)]
        allow_host: Vec<String>,
    },
}

/// A token, and the variable that gave it, if one did.
struct Key(Token, Option<&'static str>);

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    let Command::Serve {
        port,
        bind,
        allow_host,
    } = command;
    let (operator, ingest) = (Key::of(OPERATOR_VARIABLE)?, Key::of(INGEST_VARIABLE)?);
    // A lasting token is never printed, so the link then gets one that ends with this run.
    let link_token = operator
        .printable()
        .map_or_else(Token::generate, |it| Ok(it.clone()))?;
    let options = Options {
        home: context.home()?,
        rules: context.rules.clone(),
        address: (bind, port).into(),
        names: allow_host,
        operator_tokens: vec![operator.0.clone(), link_token.clone()],
        ingest_token: ingest.0.clone(),
        warn: |cause| term::warning(cause),
    };
    tokio::runtime::Runtime::new()
        .map_err(cannot_start)?
        .block_on(async {
            let stop = stop_signal()?;
            let server = Server::bind(options).await?;
            if !bind.is_loopback() {
                term::warning(
                    "other machines can connect, and tokens cross the network unencrypted",
                );
            }
            announce(context, &server.url(), &link_token, [&operator, &ingest])?;
            let stop = async {
                stop.await;
                // A clean stop may wait on a `refrain learn`. The store survives an abrupt one.
                if let Ok(again) = stop_signal() {
                    tokio::spawn(async {
                        again.await;
                        std::process::exit(Exit::Found as i32)
                    });
                }
            };
            server.run(stop).await;
            Ok(Exit::Done)
        })
}

fn cannot_start(cause: std::io::Error) -> Error {
    Error::Invalid(format!("cannot start the server: {cause}"))
}

fn announce(context: &mut Context, url: &str, link: &Token, keys: [&Key; 2]) -> Result<()> {
    let link = format!("{url}/#token={}", link.reveal());
    if context.json {
        let [token, ingest] = keys.map(|key| key.printable().map(Token::reveal));
        let banner = json!({"url": url, "link": link, "token": token, "ingestToken": ingest});
        context.print_json_line(&banner)?;
    } else {
        let [token, ingest] = keys.map(|Key(token, variable)| match variable {
            Some(variable) => paint(DIM, format_args!("as in {variable}")),
            None => token.reveal().to_owned(),
        });
        let link = paint(ACCENT, link);
        writeln!(context.out, "Console       {link}")?;
        writeln!(context.out, "API           {url}/openapi.json")?;
        writeln!(context.out, "Token         {token}")?;
        writeln!(context.out, "Ingest token  {ingest}")?;
        let hint = paint(DIM, "The link signs you in. Ctrl-C stops the server.");
        writeln!(context.out, "\n{hint}")?;
    }
    Ok(context.out.flush()?)
}

impl Key {
    fn of(variable: &'static str) -> Result<Self> {
        let given = std::env::var_os(variable).unwrap_or_default();
        match given.to_string_lossy().trim() {
            "" => Ok(Self(Token::generate()?, None)),
            text => (text.parse().map(|token| Self(token, Some(variable))))
                .map_err(|cause| Error::Invalid(format!("{variable}: {cause}"))),
        }
    }

    fn printable(&self) -> Option<&Token> {
        self.1.is_none().then_some(&self.0)
    }
}

fn host_name(text: &str) -> Result<String, &'static str> {
    let fits = |it: char| it.is_ascii_alphanumeric() || "-._".contains(it);
    (!text.is_empty() && text.chars().all(fits))
        .then(|| text.to_owned())
        .ok_or("expected a name such as refrain.internal, without a scheme or a port")
}

/// Listens from now on, so that a signal right after the banner is a clean stop too.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt()).map_err(cannot_start)?;
    let mut terminate = signal(SignalKind::terminate()).map_err(cannot_start)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
