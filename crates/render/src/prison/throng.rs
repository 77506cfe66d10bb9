//! The people in view: as figures where they can be told apart, and otherwise as dots.

use turnkey_prison::{PersonId, Prison};

use super::Census;
use super::mess::Mess;
use super::outlook::Outlook;
use super::setting::Setting;
use super::spacing::Spacing;
use crate::dot::Dot;
use crate::shared::Shared;

/// Points to a metre, under which everyone is a dot, and from which nobody is.
const DOT_SCALES: (f32, f32) = (4.0, 10.0);
/// In between, figures become dots above the second number, and figures again below the first.
const MOST_FIGURES: (usize, usize) = (900, 1200);

#[derive(Debug, Default)]
pub(super) struct Throng {
    pub(super) figures: Vec<PersonId>,
    pub(super) spacing: Spacing,
    pub(super) dots: Shared<Vec<Dot>>,
}

impl Throng {
    /// Takes those who are in view now, drawn as they were unless that no longer suits.
    pub(super) fn renew(
        &mut self,
        prison: &Prison,
        census: &Census,
        setting: &Setting,
        mess: &Mess,
        outlook: &Outlook,
        scale: f32,
    ) {
        let seen = setting.chunks.iter().flat_map(|(chunk, shown)| {
            let here = census.in_chunk(*chunk).iter();
            here.filter(|entry| shown.get(entry.tile) && outlook.sees(entry.dot.feet()))
        });
        let most = if self.dots.is_empty() { MOST_FIGURES.1 } else { MOST_FIGURES.0 };
        *self = if scale < DOT_SCALES.0 || scale < DOT_SCALES.1 && seen.clone().nth(most).is_some()
        {
            Self { dots: seen.map(|entry| entry.dot).collect::<Vec<_>>().into(), ..Self::default() }
        } else {
            let figures: Vec<_> = seen.map(|entry| entry.id).collect();
            Self {
                spacing: self.spacing.next(prison, &figures, &mess.drums),
                figures,
                ..Self::default()
            }
        };
    }
}
