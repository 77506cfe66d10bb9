//! The seam between the shell and a web page. On a desktop there is no page.

use std::path::PathBuf;
use std::rc::Rc;

use crate::shell::{App, Folders};
use crate::toasts::Toasts;
use crate::widgets::grouped;

/// What the shell asks of the web page that it runs in.
pub trait Page {
    /// What has happened since the last call.
    fn news(&self) -> Vec<PageNews>;

    /// Lets the player choose files, which arrive later as [`PageNews::Files`].
    fn pick_files(&self);

    /// Hands a file to the player.
    fn download(&self, name: &str, bytes: &[u8]);

    /// Copies a link to the clipboard: the page's own address, and then this fragment.
    fn copy_link(&self, fragment: &str);

    /// The files that the browser has refused to store. They last only as long as the tab.
    fn unstored(&self) -> Vec<PathBuf>;

    /// A number that no other open tab has. The first tab's is 1.
    fn tab(&self) -> u32;

    /// Has `autosave` called whenever the tab is hidden, is about to close, or has panicked.
    fn before_leaving(&self, autosave: Box<dyn Fn()>);
}

/// Something that has happened in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageNews {
    /// The player has chosen or dropped these files. They can be read, and not changed.
    Files(Vec<PathBuf>),
    /// A file could not be taken in. This is the whole message.
    Unreadable(String),
    /// The page's address has this fragment.
    Link(String),
    /// The browser's storage has no room for the latest changes.
    StorageFull,
    /// The browser allows no storage, or has failed to write, for this reason.
    StorageRefused(String),
    /// All that was refused has now been stored.
    StorageRecovered,
    /// Another tab has changed some files.
    OtherTabWrote,
    /// Two tabs wrote one file at once, and the other tab's version was kept under this name.
    CopyKept(PathBuf),
}

/// The program for a web page, at its title screen.
pub fn in_page(creation: &eframe::CreationContext<'_>, page: Rc<dyn Page>) -> Box<dyn eframe::App> {
    let mut app = App::new(creation, Folders::of_user(), None);
    app.join(page);
    Box::new(app)
}

impl App {
    pub(crate) fn join(&mut self, page: Rc<dyn Page>) {
        let net = self.safety_net.clone();
        page.before_leaving(Box::new(move || net.on_leaving()));
        self.services.page = Some(page);
    }
}

/// Copies a link, and says how long it is, since each chat has a limit of its own.
pub(crate) fn share(page: &dyn Page, fragment: &str, toasts: &mut Toasts) {
    page.copy_link(fragment);
    let length = grouped(fragment.len().next_multiple_of(100) as u64);
    toasts.confirm(format!("Copied a link of about {length} characters"));
}
