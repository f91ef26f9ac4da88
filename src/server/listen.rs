//! Accepts connections. `axum::serve` bounds neither their number nor the wait for a header.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};

use super::access::TIME_LIMIT;

/// Further clients wait in the system's backlog.
const MOST_CONNECTIONS: u32 = 512;
/// This also closes a connection that is left idle.
const HEADER_TIME: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 64 << 10;

pub async fn serve(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
    let (announce_stop, stopping) = watch::channel(());
    let accept = async {
        while let Ok(place) = places.clone().acquire_owned().await {
            let (stream, _) = Listener::accept(&mut listener).await;
            let conversation = converse(stream, router.clone(), stopping.clone());
            tokio::spawn(async move {
                conversation.await;
                drop(place);
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop((listener, announce_stop));
    _ = tokio::time::timeout(TIME_LIMIT, places.acquire_many(MOST_CONNECTIONS)).await;
}

/// A connection's failure is its client's business, and so is dropped.
async fn converse(stream: TcpStream, router: Router, mut stopping: watch::Receiver<()>) {
    _ = stream.set_nodelay(true);
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIME)
            .max_buf_size(HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
    );
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    _ = connection.await;
}
