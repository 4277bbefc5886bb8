//! Has a new catalogue built into the program without any other change.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}
