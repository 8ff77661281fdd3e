//! Prints every JSON Schema that is generated from the Rust types, as one object. `schemas.js`
//! files them.

fn main() {
    println!("{}", pavo::schemas());
}
