//! Parses the built-in pack's YAML, which would otherwise take most of a short command's time.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use rules::written::File;

#[path = "src/rules"]
#[allow(dead_code, unused_imports)]
mod rules {
    pub mod stored;
    pub mod written;
    pub mod yaml;
}

fn main() -> Result<(), Box<dyn Error>> {
    // What is embedded must be built again when a file is added, which `include_dir` misses.
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=src/server/console");

    // A file that does not parse is left out, to be reported with the pack's other mistakes.
    let mut parsed = BTreeMap::new();
    for entry in walkdir::WalkDir::new("rules") {
        let entry = entry?;
        if let Ok(text) = fs::read_to_string(entry.path())
            && let Ok(file) = File::parse(&text)
        {
            let path = entry.path().strip_prefix("rules")?.to_string_lossy();
            parsed.insert(path.replace('\\', "/"), file);
        }
    }
    let stored = Path::new(&env::var("OUT_DIR")?).join("builtin.borsh");
    Ok(fs::write(stored, borsh::to_vec(&parsed)?)?)
}
