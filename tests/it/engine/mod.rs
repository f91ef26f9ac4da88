//! The rule language: loading, mistakes, overlays and the script sandbox.

mod mistakes;
mod text;

use refrain::rules::Pack;

use crate::support::Scratch;

/// An overlay with one more file, `extra.yaml`.
pub fn overlay(scratch: &Scratch, yaml: &str) -> refrain::Result<Pack> {
    scratch.write("pack/pack.yaml", "extends: builtin\n");
    scratch.write("pack/extra.yaml", yaml);
    Pack::load(scratch.path("pack"))
}
