//! What is embedded must be built again when a file is added, which `include_dir` misses.

fn main() {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=src/server/console");
}
