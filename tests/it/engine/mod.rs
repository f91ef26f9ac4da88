//! The rule language: loading, mistakes, overlays and the script sandbox.

mod limits;
mod mistakes;
mod overlays;
mod text;

use refrain::propose::automation::{Judge, Setting, Verdict};
use refrain::rules::Pack;

use crate::support::Scratch;

/// An overlay with one more file, `extra.yaml`.
pub fn overlay(scratch: &Scratch, yaml: &str) -> refrain::Result<Pack> {
    scratch.write("pack/pack.yaml", "extends: builtin\n");
    scratch.write("pack/extra.yaml", yaml);
    Pack::load(scratch.path("pack"))
}

fn suggest(pack: &Pack, request: &str) -> Verdict {
    Judge::new(pack, Setting::here_and_now()).suggest(&request.into())
}
