//! The page as the shell sees it: calls to the scripts, and the news that they send back.

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;

use eframe::egui::{Context, FullOutput, Plugin, ViewportCommand};
use turnkey_ui::{Page, PageNews};
use wasm_bindgen::prelude::*;

thread_local! {
    /// News can come before the first frame, and waits here.
    static NEWS: RefCell<Vec<PageNews>> = RefCell::default();
    static CONTEXT: OnceCell<Context> = OnceCell::default();
    static AUTOSAVE: OnceCell<Box<dyn Fn()>> = OnceCell::default();
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./links.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str);
}

#[wasm_bindgen(raw_module = "./window.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_full_screen(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    #[wasm_bindgen(js_name = refusedPaths)]
    fn refused_paths() -> Vec<String>;
}

/// This tab, with its number.
pub(crate) struct Tab(u32);

impl Tab {
    pub(crate) fn new(ctx: &Context, number: u32) -> Self {
        ctx.add_plugin(WindowCommands);
        CONTEXT.with(|cell| _ = cell.set(ctx.clone()));
        Self(number)
    }
}

impl Page for Tab {
    fn news(&self) -> Vec<PageNews> {
        NEWS.take()
    }

    fn pick_files(&self) {
        pick_files();
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn copy_link(&self, fragment: &str) {
        copy_link(fragment);
    }

    fn unstored(&self) -> Vec<PathBuf> {
        refused_paths().into_iter().map(PathBuf::from).collect()
    }

    fn tab(&self) -> u32 {
        self.0
    }

    fn before_leaving(&self, autosave: Box<dyn Fn()>) {
        AUTOSAVE.with(|cell| _ = cell.set(autosave));
    }
}

/// Carries out the commands for the window, which eframe ignores in a browser.
struct WindowCommands;

impl Plugin for WindowCommands {
    fn debug_name(&self) -> &'static str {
        "window commands"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match command {
                ViewportCommand::Title(title) => set_title(title),
                ViewportCommand::Fullscreen(is_wanted) => set_full_screen(*is_wanted),
                _ => {}
            }
        }
    }
}

/// egui's context, once the game has started.
pub(crate) fn context() -> Option<Context> {
    CONTEXT.with(|cell| cell.get().cloned())
}

fn tell(news: PageNews) {
    NEWS.with_borrow_mut(|all| all.push(news));
    context().iter().for_each(Context::request_repaint);
}

/// Autosaves any unsaved work, as the tab may be about to close.
#[wasm_bindgen]
pub fn autosave() {
    AUTOSAVE.with(|cell| cell.get().iter().for_each(|autosave| autosave()));
}

/// See [`PageNews::Files`].
#[wasm_bindgen(js_name = onFiles)]
pub fn on_files(paths: Vec<String>) {
    tell(PageNews::Files(paths.into_iter().map(PathBuf::from).collect()));
}

/// See [`PageNews::Unreadable`].
#[wasm_bindgen(js_name = onUnreadable)]
pub fn on_unreadable(message: String) {
    tell(PageNews::Unreadable(message));
}

/// See [`PageNews::Link`].
#[wasm_bindgen(js_name = onLink)]
pub fn on_link(fragment: String) {
    tell(PageNews::Link(fragment));
}

/// The database has not taken the latest changes.
#[wasm_bindgen(js_name = onRefusal)]
pub fn on_refusal(is_full: bool, cause: String) {
    tell(if is_full { PageNews::StorageFull } else { PageNews::StorageRefused(cause) });
}

/// See [`PageNews::StorageRecovered`].
#[wasm_bindgen(js_name = onRecovery)]
pub fn on_recovery() {
    tell(PageNews::StorageRecovered);
}

/// See [`PageNews::OtherTabWrote`].
#[wasm_bindgen(js_name = onOtherTab)]
pub fn on_other_tab() {
    tell(PageNews::OtherTabWrote);
}

/// See [`PageNews::CopyKept`].
#[wasm_bindgen(js_name = onCopyKept)]
pub fn on_copy_kept(path: String) {
    tell(PageNews::CopyKept(path.into()));
}
