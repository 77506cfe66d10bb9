//! What makes a career of an import: the date, the money and the research.

use turnkey_prison::{
    Command, Content, Handover, Intake, Past, PersonId, Prison, Refusal, RuleOption, RuleSet,
    Rules, Setup, Tick,
};

use super::Import;
use super::syntax::Block;
use crate::source::{Diagnostic, Source};

/// A later date than this, in minutes, is damage and not a long game.
const LATEST: f64 = 1e9;

/// The sandbox in which a career is put together.
pub(super) fn field(mut setup: Setup, now: Tick) -> Result<Prison, Refusal> {
    let content = Content::default().extended(include_str!("../../content/import/scenario.toml"));
    setup.content = content.map_err(|error| Refusal::Inconsistent(error.to_string()))?;
    setup.rules = Rules::new(RuleSet::Two).without(RuleOption::Events);
    Prison::new_at(setup, now)
}

/// Their clock counts minutes from the first midnight, and ours starts that morning.
pub(super) fn date(save: &Block, source: &Source) -> Result<Tick, Diagnostic> {
    let minutes = save.number("TimeIndex", 0.0, source)?.clamp(0.0, LATEST) as u64;
    Ok(Tick((minutes * Tick::MINUTE).saturating_sub(Tick(0).of_day())))
}

pub(super) fn take_over(
    import: &mut Import,
    prisoners: Vec<(PersonId, Past)>,
) -> Result<(), Diagnostic> {
    let (save, source, mut handover) = (import.save, import.source, Handover::default());
    handover.prisoners = prisoners;
    if let Some(finance) = save.child("Finance") {
        handover.money = Some(finance.number("Balance", 0.0, source)?.round() as i64);
    }
    for topic in save.items_of("Research") {
        if topic.number("Progress", 0.0, source)? >= 1.0 {
            handover.researched.extend(import.names.topics(topic.name));
        }
    }
    let scenario = import.prison.content().scenario_named("imported").expect("the field has it");
    let refused = |refusal: Refusal| source.error(0..0, refusal.to_string());
    import.prison = import.prison.clone().take_over(scenario, &handover).map_err(refused)?;
    let mut paused = Intake::default();
    paused.limit = Some(0);
    import.prison.execute(Command::Intake(paused)).map_err(refused)?;
    import.note_change(
        None,
        "Paused the intake, as our bus would fill every free bed within hours.".into(),
    );
    Ok(())
}
