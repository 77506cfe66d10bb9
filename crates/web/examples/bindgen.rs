//! Writes a WebAssembly module's JavaScript glue into a folder, for `scripts/build-web`.
//!
//! wasm-bindgen's own program must have the very version of its library, and brings a web server
//! along. Calling the library from here leaves the versions to `Cargo.lock`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: MODULE FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("turnkey").web(true)?;
    Ok(bindgen.typescript(true).remove_name_section(true).generate(folder)?)
}
