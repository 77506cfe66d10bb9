//! Opening a link that holds a dungeon or a blueprint, and making one of the open dungeon.

use eframe::egui::Context;
use turnkey_files::blueprint::from_text;
use turnkey_files::convert::link::Shared;
use turnkey_files::dungeon::Adventure;
use turnkey_files::source::Source;
use turnkey_prison::{Blueprint, Prison, RuleSet, Rules, Setup};

use super::opening::Opening;
use super::session::Session;
use super::{App, Stage};
use crate::dialogs::Notice;
use crate::faults::report;
use crate::prison::PrisonScreen;

/// The side of the plot on which a small blueprint is tried out.
const PLOT: i32 = 64;

impl App {
    pub(super) fn open_link(&mut self, ctx: &Context, link: &str) {
        let tried = match Shared::read(link) {
            Ok(Shared::Dungeon(files)) => {
                self.opening = Some(Opening::making(ctx, "Shared dungeon", move || {
                    let adventure = Adventure::of_files(files, 0).map_err(|it| report(&it))?;
                    let warnings = adventure.warnings().iter().map(ToString::to_string).collect();
                    Ok((adventure.into(), warnings))
                }));
                return;
            }
            Ok(Shared::Blueprint(text)) => from_text(&Source::new("the link", &text))
                .map_err(|fault| report(&[fault]))
                .and_then(plot_for),
            Err(error) => Err(error.to_string()),
        };
        match tried {
            Ok(screen) => {
                self.play(ctx, Session::showing(Box::new(screen), "Shared blueprint"));
                self.services
                    .toasts
                    .confirm("Click to stamp this blueprint, or name it to keep it.");
            }
            Err(cause) => {
                self.pop_up(Notice::error(
                    "That link did not open",
                    "Nothing has changed.".into(),
                    cause,
                ));
            }
        }
    }

    /// Shares the dungeon that is being played or edited, with any unsaved changes.
    pub(super) fn copy_link(&mut self) {
        let adventure = match &self.stage {
            Stage::Editor(editor) => {
                editor.project.snapshot().adventure().map_err(|it| it.to_string())
            }
            Stage::Game(session) => {
                let Some(adventure) = session.adventure() else { return };
                Ok(adventure.clone())
            }
            Stage::Title(_) => return,
        };
        let Some(page) = self.services.page.clone() else { return };
        let files = adventure.and_then(|it| it.package().map_err(|fault| fault.to_string()));
        match files.and_then(|files| Shared::Dungeon(files).fragment().map_err(|it| it.to_string()))
        {
            Ok(fragment) => {
                self.popups.clear();
                crate::page::share(&*page, &fragment, &mut self.services.toasts);
            }
            Err(cause) => {
                let summary =
                    "A dungeon of your own can also be shared as a zip file, from “Your files”.";
                self.pop_up(Notice::error("No link was made", summary.into(), cause));
            }
        }
    }
}

/// An empty prison with room for a blueprint, and that blueprint in hand.
fn plot_for(blueprint: Blueprint) -> Result<PrisonScreen, String> {
    let rect = blueprint.rect();
    let side = PLOT.max(rect.width().max(rect.height()) + PLOT / 4);
    let mut setup = Setup::new(side, side);
    setup.rules = Rules::new(RuleSet::LATEST);
    let mut screen = PrisonScreen::new(Prison::new(setup).map_err(|it| it.to_string())?);
    screen.hold(blueprint);
    Ok(screen)
}
