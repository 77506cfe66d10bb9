//! Turnkey in a web page. The scripts in the site's folder, `web/`, load this module and call it.
//!
//! It is empty for any target but WebAssembly, and may change in any release.

#![cfg(target_family = "wasm")]
#![allow(unreachable_pub, reason = "the page calls what is marked for wasm-bindgen")]

mod page;
mod probe;

use std::rc::Rc;

use eframe::web_sys::HtmlCanvasElement;
use eframe::{AppCreator, WebOptions, WebRunner};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./messages.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(cause: &str);
}

/// Starts the game on a canvas, once the stored files have been handed over.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, tab: u32) -> Result<(), JsValue> {
    // A panic cannot be caught here, so the page must do the telling. eframe adds its hook to this one.
    std::panic::set_hook(Box::new(|panic| {
        show_crash(&panic.to_string());
        // During a panic, this keeps only the editor's unsaved changes.
        page::autosave();
    }));
    let options = WebOptions { wgpu_options: turnkey_ui::graphics(), ..WebOptions::default() };
    let create: AppCreator<'_> = Box::new(move |creation| {
        let page = page::Tab::new(&creation.egui_ctx, tab);
        Ok(turnkey_ui::in_page(creation, Rc::new(page)))
    });
    WebRunner::new().start(canvas, options, create).await
}
