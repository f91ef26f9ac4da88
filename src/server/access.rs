//! Who may ask what, from where, and for how long.
//!
//! Tokens travel only in a header, never in a cookie, so no other site can make a browser use one.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::Options;
use super::app::App;
use super::failure::Failure;
use crate::{Error, Result};

/// For a whole request, the reading of its body included.
pub const TIME_LIMIT: Duration = Duration::from_secs(30);

/// The fewest characters in a token that guards more than loopback.
const SHORTEST_PUBLIC_TOKEN: usize = 16;

const SAFETY_HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'; trusted-types 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// A secret that a client sends as `Authorization: Bearer`.
#[derive(Clone)]
pub struct Token(String);

/// Whom a route is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Anyone,
    Gateway,
    Operator,
}

#[derive(Debug)]
pub struct Guard {
    tokens: Vec<(Token, Role)>,
    names: Vec<String>,
    is_public: bool,
}

impl Token {
    /// A new one, of 192 random bits.
    pub fn generate() -> Result<Self> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes)
            .map_err(|cause| Error::Invalid(format!("cannot make a token: {cause}")))?;
        Ok(Self(URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// The secret itself.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Digests are compared, so that timing tells neither the length nor a prefix.
    fn is(&self, offered: &str) -> bool {
        (Sha256::digest(&self.0).ct_eq(&Sha256::digest(offered))).into()
    }
}

impl FromStr for Token {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let fits_a_header = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic());
        (fits_a_header.then(|| Self(text.into())))
            .ok_or("a token is made of ASCII letters, digits and punctuation, without spaces")
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}

impl Guard {
    pub fn new(options: &Options) -> Result<Self> {
        let (operators, ingest) = (&options.operator_tokens, &options.ingest_token);
        if operators.iter().any(|token| token.is(ingest.reveal())) {
            return Err(Error::Invalid(
                "the ingest token is the operator's too, which would let an agent approve its \
                 own proposals; give it another"
                    .into(),
            ));
        }
        let tokens: Vec<_> = (operators.iter().map(|it| (it.clone(), Role::Operator)))
            .chain([(ingest.clone(), Role::Gateway)])
            .collect();
        let is_public = !options.address.ip().is_loopback();
        let is_short = |(token, _): &(Token, Role)| token.0.len() < SHORTEST_PUBLIC_TOKEN;
        if (is_public || !options.names.is_empty()) && tokens.iter().any(is_short) {
            return Err(Error::Invalid(format!(
                "a server that other machines can reach needs tokens of at least \
                 {SHORTEST_PUBLIC_TOKEN} characters"
            )));
        }
        Ok(Self {
            tokens,
            names: options.names.clone(),
            is_public,
        })
    }

    /// Refuses a request whose token does not allow what `needed` may do.
    pub fn require(&self, needed: Role, headers: &HeaderMap) -> Result<(), Failure> {
        let offered = (text(headers, header::AUTHORIZATION).and_then(|it| it.split_once(' ')))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map_or("", |(_, token)| token.trim());
        let known = self.tokens.iter().find(|(token, _)| token.is(offered));
        match known.map_or(Role::Anyone, |&(_, role)| role) {
            role if role >= needed => Ok(()),
            Role::Anyone => Err(Failure::new(
                StatusCode::UNAUTHORIZED,
                "send `Authorization: Bearer TOKEN`, with a token of this run of `refrain serve`",
            )),
            _ => Err(forbidden("the ingest token can only post turns")),
        }
    }

    /// Refuses a name that somebody else may have pointed here, and other sites' pages.
    fn require_own_site(&self, headers: &HeaderMap) -> Result<(), Failure> {
        let host = text(headers, header::HOST).and_then(|it| it.parse::<Authority>().ok());
        let Some(host) = host.filter(|it| self.answers_to(it.host())) else {
            return Err(forbidden(
                "this server does not answer to that host name; add it with --allow-host",
            ));
        };
        let is_own = |origin: &HeaderValue| {
            let origin = Uri::try_from(origin.as_bytes()).ok();
            // A proxy may put its own target in Host.
            (origin.as_ref().and_then(Uri::authority))
                .is_some_and(|it| *it == host || self.is_named(it.host()))
        };
        match headers.get_all(header::ORIGIN).iter().all(is_own) {
            true => Ok(()),
            false => Err(forbidden("pages of other sites may not use this server")),
        }
    }

    fn answers_to(&self, host: &str) -> bool {
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) if self.is_public || address.is_loopback() => true,
            _ => host.eq_ignore_ascii_case("localhost") || self.is_named(host),
        }
    }

    fn is_named(&self, host: &str) -> bool {
        (self.names.iter()).any(|name| name.eq_ignore_ascii_case(host))
    }
}

/// The layer around every route.
pub async fn screen(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let too_slow = |_| {
        let seconds = TIME_LIMIT.as_secs();
        let error = format!(
            "not finished within {seconds} seconds. It may yet take effect, and is safe to repeat"
        );
        Failure::new(StatusCode::SERVICE_UNAVAILABLE, error)
    };
    let mut response = match app.guard.require_own_site(request.headers()) {
        Ok(()) => (tokio::time::timeout(TIME_LIMIT, next.run(request)).await).map_err(too_slow),
        Err(refusal) => Err(refusal),
    }
    .into_response();
    for (name, value) in SAFETY_HEADERS {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn forbidden(why: &str) -> Failure {
    Failure::new(StatusCode::FORBIDDEN, why)
}
