//! Opening a link that holds a dungeon or a blueprint, and making one of the open dungeon.

use eframe::egui::Context;
use turnkey_files::blueprint::from_text;
use turnkey_files::convert::link::Shared;
use turnkey_files::dungeon::Adventure;
use turnkey_files::source::Source;
use turnkey_grid::Point;
use turnkey_prison::{Blueprint, Build, Prison, Refusal, RuleSet, Rules, Setup};

use super::opening::Opening;
use super::session::Session;
use super::{App, Stage};
use crate::dialogs::Notice;
use crate::faults::report;
use crate::prison::PrisonScreen;
use crate::widgets::capital;

/// The side of the plot on which a small blueprint is tried out.
const PLOT: i32 = 64;

impl App {
    pub(super) fn open_link(&mut self, ctx: &Context, link: &str) {
        let cause = match Shared::read(link) {
            Ok(Shared::Dungeon(files)) => {
                self.opening = Some(Opening::making(ctx, "Shared dungeon", move || {
                    let adventure = Adventure::of_files(files, 0).map_err(|it| report(&it))?;
                    let warnings = adventure.warnings().iter().map(ToString::to_string).collect();
                    Ok((adventure.into(), warnings))
                }));
                return;
            }
            Ok(Shared::Blueprint(text)) => match from_text(&Source::new("the link", &text)) {
                Ok(blueprint) => return self.show_blueprint(ctx, blueprint),
                Err(fault) => report(&[fault]),
            },
            Err(error) => capital(&error.to_string()) + ".",
        };
        self.pop_up(Notice::error("That link did not open", "Nothing has changed.".into(), cause));
    }

    /// Builds a blueprint on a plot of its own, and puts it in hand.
    pub(super) fn show_blueprint(&mut self, ctx: &Context, blueprint: Blueprint) {
        match plot_with(&blueprint) {
            Ok(prison) => {
                let mut screen = PrisonScreen::new(prison);
                screen.hold(blueprint);
                self.play(ctx, Session::showing(Box::new(screen), "Shared blueprint"));
                self.services
                    .toasts
                    .confirm("Name this blueprint to keep it for your own prisons.");
            }
            Err(refusal) => {
                self.services.toasts.warn(format!("That blueprint did not open: {refusal}."))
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

/// A sandbox with the blueprint in its middle.
fn plot_with(blueprint: &Blueprint) -> Result<Prison, Refusal> {
    let rect = blueprint.rect();
    let side = PLOT.max(rect.width().max(rect.height()) + PLOT / 4);
    let mut setup = Setup::new(side, side);
    setup.rules = Rules::new(RuleSet::LATEST);
    let mut prison = Prison::new(setup)?;
    let corner = Point::new((side - rect.width()) / 2, (side - rect.height()) / 2);
    prison.build_all([Build::Stamp {
        blueprint: blueprint.clone(),
        from: corner.on(0),
        to: corner,
    }]);
    Ok(prison)
}
