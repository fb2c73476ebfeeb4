//! Cargo sees a changed file of the page by itself, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=www");
}
