//! The game as a player has it: lines go in, and the prison can only be read.

use turnkey_files::Game;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_prison::{Career, Difficulty, Prison};

use super::plan;

/// Why a line was not carried out.
pub(super) enum Hitch {
    Money,
    Research,
    Refused(String),
}

pub(super) struct Desk(Runner);

impl Desk {
    /// The campaign is loaded from its folder, so it can be tuned without compiling.
    pub(super) fn open(scenario: &str, difficulty: Difficulty, seed: u64) -> Self {
        let mut desk = Self(Runner::without_saving(Form::Json));
        desk.run("mod ../../../content/campaign").unwrap();
        desk.run(&format!("scenario {scenario} {} seed {seed}", difficulty.name())).unwrap();
        desk
    }

    pub(super) fn prison(&self) -> &Prison {
        match self.0.game() {
            Some(Game::Prison(prison)) => prison,
            _ => panic!("no prison is open"),
        }
    }

    pub(super) fn career(&self) -> &Career {
        self.prison().career().unwrap()
    }

    pub(super) fn wait(&mut self, ticks: u64) {
        self.run(&format!("tick {ticks}")).unwrap();
    }

    /// Gives the line with its answer. They read the preview, and wait sooner than build in part.
    pub(super) fn send(&mut self, line: &str) -> Result<String, Hitch> {
        let preview = self.run(&format!("preview {line}")).unwrap_or_default();
        if preview.contains("not_researched") {
            return Err(Hitch::Research);
        }
        if preview.contains("no_money") {
            return Err(Hitch::Money);
        }
        self.run(line).map(|answer| format!("{line}: {answer}")).map_err(|why| match why {
            _ if why.contains("no money") || why.contains("there is not that much") => Hitch::Money,
            _ if why.contains("needs the research topic") => Hitch::Research,
            _ => Hitch::Refused(why),
        })
    }

    fn run(&mut self, line: &str) -> Result<String, String> {
        let (script, folder) = (Source::new("plan", line), plan::folder());
        let answer = self.0.run(&script, &folder).next();
        answer.expect("a line is answered").map_err(|faults| faults[0].to_string())
    }
}
