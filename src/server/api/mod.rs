//! The routes. Review follows OpenClaw.NET's, so that its tools can use them.

mod detail;
mod harness;
mod list;
mod openapi;
mod review;
mod route;
mod rules;
mod turns;

use std::sync::Arc;

use axum::Router;
use schemars::JsonSchema;
use serde::Serialize;

use super::access::Role;
use super::app::App;
use crate::Result;
use route::{Call, Nothing, Route, Routes};

pub fn router() -> Router<Arc<App>> {
    let change = |path, name, summary| Route::post(path, name, summary).writing();
    let mut routes = Routes::new();
    routes.add(
        Route::get("/health", "health", "Whether the store answers").open_to(Role::Anyone),
        health,
    );
    routes.add(
        Route::get("proposals", "list", "List proposals, best first"),
        list::list,
    );
    routes.add(
        Route::get("counts", "count", "Count the proposals that match"),
        list::count,
    );
    routes.add(
        Route::get(
            "proposals/{id}",
            "show",
            "A proposal, its history and what approval would change",
        ),
        detail::show,
    );
    routes.add(
        change(
            "proposals/{id}/approve",
            "approve",
            "Approve. A job is saved switched off",
        ),
        review::approve,
    );
    routes.add(
        change(
            "proposals/{id}/edit",
            "edit",
            "Change a pending or approved proposal, if its gate allows",
        ),
        review::edit,
    );
    routes.add(
        Route::post(
            "proposals/{id}/try",
            "tryEdit",
            "What the gate makes of an edit. Stores nothing",
        ),
        review::try_edit,
    );
    routes.add(
        change("proposals/{id}/reject", "reject", "Turn a proposal down"),
        review::reject,
    );
    routes.add(
        change(
            "proposals/{id}/rollback",
            "rollback",
            "Take an approval back, and remove what it saved",
        ),
        review::rollback,
    );
    routes.add(
        change(
            "proposals/{id}/reopen",
            "reopen",
            "Put a proposal back in the queue",
        ),
        review::reopen,
    );
    routes.add(
        change(
            "proposals/harness-change",
            "proposeHarnessChange",
            "File a harness change",
        ),
        harness::propose,
    );
    routes.add(
        change(
            "proposals/harness-change/detect",
            "detectHarnessChanges",
            "Propose changes for the failures that keep coming",
        ),
        harness::detect,
    );
    routes.add_raw::<turns::Posted, _, _>(
        Route::post("turns", "postTurns", "Store turns, and learn from them")
            .open_to(Role::Gateway),
        turns::post,
    );
    routes.add(
        Route::post(
            "suggest",
            "suggest",
            "Judge a request as if it had been repeated. Stores nothing",
        ),
        rules::suggest,
    );
    routes.add(
        Route::get(
            "pack",
            "pack",
            "The pack in use, and any mistake in its files",
        ),
        rules::pack,
    );
    routes.add(
        Route::get("rules/source", "source", "The text of a rule file"),
        rules::source,
    );
    routes.add(
        Route::get(
            "rules",
            "rules",
            "Every rule, and how it has fared with operators",
        ),
        rules::list,
    );
    routes.finish()
}

/// The server is up.
#[derive(Serialize, JsonSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

fn health(call: &Call<'_>, _: Nothing) -> Result<Health> {
    call.queue.counts(&Default::default())?;
    Ok(Health { status: "ok" })
}
