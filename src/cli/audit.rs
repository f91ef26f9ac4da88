//! `audit`.

use super::{Context, Exit};
use crate::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _context: &mut Context) -> Result<Exit> {
    match command {}
}
