#![no_main]

mod exercise;

libfuzzer_sys::fuzz_target!(|input: &str| exercise::everything(input));
