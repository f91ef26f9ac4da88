//! Turns a plain function into a guarded route and its part of the OpenAPI document, so that
//! the two cannot differ.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::routing::{get, post};
use axum::{Json, Router};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::openapi::Document;
use crate::queue::{Queue, Review};
use crate::rules::Pack;
use crate::server::access::Role;
use crate::server::app::{App, Use};
use crate::server::failure::Failure;
use crate::{Error, Result};

/// Where the routes are whose paths do not start with a slash.
const BASE: &str = "/admin/learning/";
const BODY_MIB: usize = 1;

/// What a handler works with.
pub struct Call<'a> {
    pub app: &'a App,
    pub queue: &'a Queue,
    pub pack: &'a Pack,
    /// The `{id}` in the path, if it has one.
    pub id: &'a str,
    /// Whom history credits.
    pub by: &'static str,
}

/// The input of a route that takes none.
#[derive(Deserialize, JsonSchema)]
pub struct Nothing {}

pub struct Route {
    pub method: Method,
    pub path: String,
    pub name: &'static str,
    pub summary: &'static str,
    pub role: Role,
    usage: Use,
}

pub struct Routes {
    router: Router<Arc<App>>,
    document: Document,
}

impl Call<'_> {
    pub fn review(&self) -> Review<'_> {
        self.queue.review(self.pack, self.by)
    }
}

impl Route {
    /// A route for operators, whose input is the query string.
    pub fn get(path: &str, name: &'static str, summary: &'static str) -> Self {
        let base = if path.starts_with('/') { "" } else { BASE };
        Self {
            method: Method::GET,
            path: format!("{base}{path}"),
            name,
            summary,
            role: Role::Operator,
            usage: Use::Reads,
        }
    }

    /// A route for operators, whose input is the body.
    pub fn post(path: &str, name: &'static str, summary: &'static str) -> Self {
        Self {
            method: Method::POST,
            ..Self::get(path, name, summary)
        }
    }

    pub fn writing(self) -> Self {
        let usage = Use::Writes;
        Self { usage, ..self }
    }

    pub fn open_to(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

impl Routes {
    pub fn new() -> Self {
        Self {
            router: Router::new(),
            document: Document::new(),
        }
    }

    pub fn add<I, O>(&mut self, route: Route, handler: fn(&Call<'_>, I) -> Result<O>)
    where
        I: DeserializeOwned + JsonSchema + 'static,
        O: Serialize + JsonSchema + Send + 'static,
    {
        let usage = route.usage;
        self.add_raw::<I, O, _>(route, move |app, mut parts, body| async move {
            let id = Path::<String>::from_request_parts(&mut parts, &()).await;
            let id = id.map(|Path(id)| id).unwrap_or_default();
            let work = app.work(usage, move |app, queue| {
                let from_a_page = parts.headers.contains_key(header::ORIGIN);
                let call = Call {
                    app,
                    queue,
                    pack: &app.rules.current().pack,
                    id: &id,
                    by: if from_a_page { "console" } else { "api" },
                };
                handler(&call, read(&parts, &body)?)
            });
            work.await
        });
    }

    /// Adds a route whose handler reads the body itself. `I` only describes that body.
    pub fn add_raw<I, O, F>(
        &mut self,
        route: Route,
        handler: impl Fn(Arc<App>, Parts, Bytes) -> F + Copy + Send + Sync + 'static,
    ) where
        I: JsonSchema,
        O: Serialize + JsonSchema + 'static,
        F: Future<Output = Result<O, Failure>> + Send + 'static,
    {
        self.document.add::<I, O>(&route);
        let role = route.role;
        let answer = move |State(app): State<Arc<App>>, request: Request| async move {
            let (parts, body) = request.into_parts();
            app.guard.require(role, &parts.headers)?;
            let body = collect(&parts, body).await?;
            handler(app, parts, body).await.map(Json)
        };
        let methods = match route.method {
            Method::GET => get(answer),
            _ => post(answer),
        };
        self.router = std::mem::take(&mut self.router).route(&route.path, methods);
    }

    /// The routes, and the one that describes them.
    pub fn finish(self) -> Router<Arc<App>> {
        let document = Arc::new(self.document.finish());
        let wrong_method = async |method: Method| {
            let error = format!("this route does not take {method}; see /openapi.json");
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, error)
        };
        (self.router)
            .route("/openapi.json", get(async move || Json(document)))
            .method_not_allowed_fallback(wrong_method)
    }
}

async fn collect(parts: &Parts, body: Body) -> Result<Bytes, Failure> {
    let limit = BODY_MIB << 20;
    let too_large = || {
        let error = format!("the body is cut short, or longer than {BODY_MIB} MiB, the limit");
        Failure::new(StatusCode::PAYLOAD_TOO_LARGE, error)
    };
    let announced = parts.headers.get(header::CONTENT_LENGTH);
    if announced.and_then(|it| it.to_str().ok()?.parse().ok()) > Some(limit) {
        return Err(too_large());
    }
    (axum::body::to_bytes(body, limit).await).map_err(|_| too_large())
}

/// No body is the same as an object without fields.
fn read<I: DeserializeOwned>(parts: &Parts, body: &[u8]) -> Result<I> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    let body = if body.trim_ascii().is_empty() {
        b"{}"
    } else {
        body
    };
    let input = match parts.method {
        Method::POST => (Json::from_bytes(body).map(|it| it.0)).map_err(|it| it.body_text()),
        _ => (Query::try_from_uri(&parts.uri).map(|it| it.0)).map_err(|it| it.body_text()),
    };
    input.map_err(Error::Invalid)
}
