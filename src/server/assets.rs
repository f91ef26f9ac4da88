//! The console's files, embedded. They hold no data, and so need no token.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::failure::Failure;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/server/console");

const MEDIA_TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
];

pub async fn serve(method: Method, uri: Uri) -> Result<impl IntoResponse, Failure> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let file = FILES.get_file(path).filter(|_| method.is_safe());
    let media_type = MEDIA_TYPES.iter().find(|(end, _)| path.ends_with(end));
    let (file, &(_, media_type)) = file.zip(media_type).ok_or_else(|| {
        let error = "there is no such route; /openapi.json lists them";
        Failure::new(StatusCode::NOT_FOUND, error)
    })?;
    Ok(([(header::CONTENT_TYPE, media_type)], file.contents()))
}
