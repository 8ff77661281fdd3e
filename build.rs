//! `include_dir!` does not notice a file that is added to the folder, so cargo is told to watch it.

fn main() {
    println!("cargo::rerun-if-changed=instructions");
}
