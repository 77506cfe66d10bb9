//! The open game, and how much of it is safely on disk.

use std::any::Any;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Ui, ViewportCommand};
use turnkey_files::dungeon::Adventure;
use turnkey_files::{Game, SaveFolder};
use turnkey_platform::{SystemTime, storage};
use turnkey_prison::{Career, Prison, Tick};

use super::Services;
use super::saving::Saving;
use crate::autosave::{Autosaved, OpenGame};
use crate::dungeon::DungeonScreen;
use crate::job::Job;
use crate::keys::Keys;
use crate::prison::{PrisonScreen, actions};
use crate::scores::Scores;
use crate::screen::{Screen, Shell};

/// A game of either kind, being played.
pub(crate) struct Session {
    pub(crate) screen: Box<dyn Screen>,
    name: String,
    /// Where Save writes. Imports, scripts and autosaves are never written back to.
    home: Option<PathBuf>,
    /// When that file had been written, as this game last read or wrote it.
    home_written: Option<SystemTime>,
    /// The revision that was last saved, if any was.
    saved: Option<u64>,
    autosaved: Autosaved,
    /// When the oldest change that is in neither was made.
    at_risk_since: Option<f64>,
    autosaving: Option<Job<()>>,
    pub(super) saving: Option<Saving>,
    /// When the career ended, once its score has been noted. Rewinding can lead to another end.
    scored: Option<Tick>,
}

impl Session {
    /// A game that has no file yet.
    pub(super) fn new(game: Game, name: &str) -> Self {
        let screen: Box<dyn Screen> = match game {
            Game::Prison(prison) => Box::new(PrisonScreen::new(*prison)),
            Game::Dungeon(adventure) => Box::new(DungeonScreen::new(*adventure)),
        };
        Self::showing(screen, name)
    }

    /// The same for a game that has its screen already.
    pub(super) fn showing(screen: Box<dyn Screen>, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            home: None,
            home_written: None,
            saved: Some(screen.revision()),
            autosaved: Autosaved::at(screen.revision()),
            at_risk_since: None,
            autosaving: None,
            saving: None,
            scored: None,
            screen,
        }
    }

    /// A game that was read from a file. A saved prison starts paused.
    pub(super) fn of_file(game: Game, path: &Path, services: &mut Services) -> Self {
        let listed = services.saves.list().into_iter().find(|save| save.path == path);
        let is_save = turnkey_files::has_extension(path, "tksave");
        let is_writable = services.can_change(path);
        let is_home = is_save && listed.as_ref().map_or(is_writable, |save| !save.is_autosave);
        let name = listed.map_or_else(
            || stem(path),
            |save| match save.is_autosave {
                true => without_tab(&save.name).to_owned(),
                false => save.name,
            },
        );
        let mut session = match game {
            Game::Prison(prison) if is_save => {
                services.toasts.confirm(paused_notice(services.keys()));
                Self::showing(Box::new(PrisonScreen::paused(*prison)), &name)
            }
            game => Self::new(game, &name),
        };
        (session.home, session.home_written) = (is_home.then(|| path.to_owned()), written(path));
        session
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The game, if it is a prison.
    pub(super) fn prison(&self) -> Option<&Arc<Prison>> {
        let screen: &dyn Any = &*self.screen;
        screen.downcast_ref().map(|PrisonScreen { prison, .. }| prison)
    }

    /// The game, if it is a dungeon.
    pub(super) fn adventure(&self) -> Option<&Adventure> {
        let screen: &dyn Any = &*self.screen;
        screen.downcast_ref().map(|DungeonScreen { adventure, .. }| adventure)
    }

    /// The file that Save may replace without asking.
    pub(super) fn home(&self) -> Option<&Path> {
        self.home.as_deref().filter(|_| !self.was_replaced())
    }

    /// Whether another window or tab has saved over this game's file.
    pub(super) fn was_replaced(&self) -> bool {
        self.home.as_deref().and_then(written).is_some_and(|now| Some(now) != self.home_written)
    }

    /// Each tab of a browser has autosaves of its own, so that one does not push out another's.
    fn autosave_name(&self, services: &Services) -> String {
        match services.page.as_ref().map_or(1, |page| page.tab()) {
            1 => self.name.clone(),
            tab => format!("{} (tab {tab})", self.name),
        }
    }

    /// Whether leaving would lose something.
    pub(crate) fn is_unsaved(&self) -> bool {
        Some(self.screen.revision()) != self.saved
    }

    /// Makes the game count as unsaved until the player saves it, even with no further change.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Puts the game's name in the window's title.
    pub(super) fn name_window(&self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::Title(format!("{} – Turnkey", self.name)));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: Shell<'_>) {
        let mut shell = Shell { name: &self.name, unsaved: self.is_unsaved(), ..shell };
        self.screen.show(ui, &mut shell);
    }

    /// Remembers the score of a career that has just ended.
    pub(super) fn note_score(&mut self, scores: &mut Scores) {
        let Some(prison) = self.prison() else { return };
        let end = prison.career().and_then(Career::ending).map(|(_, when)| when);
        if self.scored != end {
            scores.note(prison);
            self.scored = end;
        }
    }

    /// Notes that a file holds this revision. Save writes there from now on.
    pub(super) fn mark_saved(&mut self, path: PathBuf, revision: u64) {
        (self.saved, self.name) = (Some(revision), stem(&path));
        (self.home_written, self.home) = (written(&path), Some(path));
    }

    /// Writes the game as a script beside the saves, under a name that is still free.
    pub(super) fn export(&self, saves: &SaveFolder) -> Result<PathBuf, String> {
        let export = self.screen.export().ok_or("only a prison can be exported")?;
        let first = saves.path_of(&self.name);
        let numbered = |number| first.with_file_name(format!("{} {number}.tk", stem(&first)));
        let path =
            (1..u32::MAX).map(numbered).find(|path| !storage().exists(path)).unwrap_or_default();
        export.write(&path).map_err(|error| error.to_string())?;
        Ok(path)
    }

    /// Autosaves in the background, once a change has gone unsaved for as long as the settings allow.
    pub(super) fn autosave(&mut self, ctx: &Context, services: &mut Services) {
        if let Some(job) = &self.autosaving {
            let Some(result) = job.wait(Duration::ZERO) else { return };
            self.autosaving = None;
            if let Err(cause) = result {
                // The changes are still at risk, so it will be tried again.
                services.toasts.warn(format!("The autosave failed: {cause}"));
            }
        }
        let minutes = services.settings.autosave_minutes;
        if minutes == 0 || !self.is_unsaved() || self.autosaved.holds(self.screen.revision()) {
            self.at_risk_since = None;
            return;
        }
        let due = *self.at_risk_since.get_or_insert(ctx.time()) + f64::from(minutes) * 60.0;
        if ctx.time() < due {
            return ctx.request_repaint_after(Duration::from_secs_f64(due - ctx.time()));
        }
        self.start_autosave(ctx, services);
    }

    /// Autosaves in the background now, unless the newest autosave holds the game as it is.
    pub(super) fn start_autosave(&mut self, ctx: &Context, services: &Services) {
        let (game, saves) = (self.open_game(services), services.saves.clone());
        if game.is_autosaved() {
            return;
        }
        let write = move || game.autosave(&saves).map(drop).map_err(|error| error.to_string());
        (self.autosaving, self.at_risk_since) = (Some(Job::start(ctx, write)), None);
    }

    /// The game as it is now, for any thread to autosave.
    pub(super) fn open_game(&self, services: &Services) -> OpenGame {
        OpenGame {
            name: self.autosave_name(services),
            is_unsaved: self.is_unsaved(),
            revision: self.screen.revision(),
            autosaved: self.autosaved.clone(),
            snapshot: self.screen.snapshot_later(),
        }
    }
}

/// An autosave that has begun is finished before the game closes.
impl Drop for Session {
    fn drop(&mut self) {
        if let Some(job) = &self.autosaving {
            job.wait(Duration::from_secs(10));
        }
    }
}

fn paused_notice(keys: Keys<'_>) -> String {
    match keys.label(&actions::PAUSE).as_str() {
        "" => "The game is paused. Choose a speed to go on.".to_owned(),
        key => format!("The game is paused. Press {key} to go on."),
    }
}

/// A game's name, less what [`Session::autosave_name`] has added to it.
fn without_tab(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (tab "));
    parts.filter(|(_, tab)| tab.parse::<u32>().is_ok()).map_or(name, |(own, _)| own)
}

fn written(path: &Path) -> Option<SystemTime> {
    storage().metadata(path).ok()?.modified
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use turnkey_files::{Opening, open, write_atomically};

    use super::*;

    #[test]
    fn a_game_that_is_marked_as_unsaved_stays_so_until_it_is_saved() {
        let home = tempfile::tempdir().unwrap();
        let script = home.path().join("a.tk");
        write_atomically(&script, b"new 8").unwrap();
        let mut session = Session::new(open(&script, &Opening::default()).unwrap().game, "a");
        assert!(!session.is_unsaved());
        session.mark_unsaved();
        assert!(session.is_unsaved());
        session.mark_saved(home.path().join("a.tksave"), session.screen.revision());
        assert!(!session.is_unsaved());
    }
}
