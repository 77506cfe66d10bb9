//! What the browser's tests and benchmarks ask of the program, since a canvas shows them nothing.

use std::cell::RefCell;
use std::path::Path;

use eframe::egui::accesskit::{Node, Role};
use eframe::egui::{Context, FullOutput, Plugin};
use serde_json::{Value, json};
use turnkey_files::script::{self, Form, Runner};
use turnkey_files::source::{Diagnostic, Style};
use wasm_bindgen::prelude::*;

use crate::page::context;

thread_local! {
    static WIDGETS: RefCell<Vec<Value>> = RefCell::default();
    static RUNNER: RefCell<Runner> = RefCell::new(Runner::new(Form::Json));
}

/// Runs a script's file and gives its answers, as `turnkey run --json` does. The next script goes
/// on with the same game.
#[wasm_bindgen(js_name = runScript)]
pub fn run_script(path: &str) -> Result<Vec<String>, JsError> {
    let path = Path::new(path);
    let explain = |fault: &Diagnostic| JsError::new(&fault.render(Style::Plain));
    let script = script::read(path).map_err(|fault| explain(&fault))?;
    let folder = path.parent().unwrap_or(path);
    let answers: Result<_, _> = RUNNER.with_borrow_mut(|it| it.run(&script, folder).collect());
    answers.map_err(|faults| explain(&faults[0]))
}

/// The labels and controls of the last frame, as JSON, with the middle of each in the page's pixels.
/// They are collected only from the first call on.
#[wasm_bindgen]
pub fn widgets() -> String {
    if let Some(ctx) = context() {
        ctx.enable_accesskit();
        ctx.add_plugin(Collector);
        ctx.request_repaint();
    }
    WIDGETS.with_borrow(|widgets| json!(widgets).to_string())
}

/// Panics, as a bug would.
#[wasm_bindgen(js_name = plantPanic)]
pub fn plant_panic() {
    panic!("this was planted");
}

struct Collector;

impl Plugin for Collector {
    fn debug_name(&self) -> &'static str {
        "widget collector"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let zoom = f64::from(ctx.zoom_factor());
        let describe = |node: &Node| {
            let (text, bounds) = (node.label().or(node.value())?, node.bounds()?);
            let is_control = !matches!(node.role(), Role::Label | Role::TextRun);
            let (x, y) = ((bounds.x0 + bounds.x1) / 2.0, (bounds.y0 + bounds.y1) / 2.0);
            Some(json!({ "text": text, "isControl": is_control, "x": x * zoom, "y": y * zoom }))
        };
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|it| &it.nodes);
        WIDGETS.set(nodes.filter_map(|(_, node)| describe(node)).collect());
    }
}
