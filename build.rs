//! The embedded pack must be built again when a rule file is added, which `include_dir` misses.

fn main() {
    println!("cargo::rerun-if-changed=rules");
}
