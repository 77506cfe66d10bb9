//! How well a prison is run, in the numbers that make it hard to leave.

use turnkey_prison::{EffectKind, Mood, Object, Prison, Role, Searches, Utility};

const GUARDS: [Role; 3] = [Role::Guard, Role::ArmedGuard, Role::DogHandler];

pub(super) struct Security {
    pub(super) guards: usize,
    pub(super) prisoners: usize,
    /// The prisoners who make no trouble.
    content: usize,
    /// The cameras that have power. With no operator, nobody looks at them.
    pub(super) cameras: Vec<Object>,
    pub(super) has_operator: bool,
    /// Whether everyone is searched each day.
    pub(super) is_searched: bool,
}

/// How many prisoners each guard has to watch.
#[derive(Clone, Copy)]
pub(super) enum Staffing {
    Short,
    Fair,
    Ample,
}

impl Security {
    pub(super) fn of(prison: &Prison) -> Self {
        let site = prison.site();
        let is_camera = |object: &Object| {
            object.kind.def().effect.is_some_and(|effect| effect.kind == EffectKind::Watch)
                && prison.is_supplied(*object, Utility::Power) != Some(false)
        };
        let objects = site.objects();
        let moods = prison.people().filter_map(|person| person.record()).map(|record| record.mood);
        let searches = prison.policy().map(|policy| policy.searches);
        Self {
            guards: GUARDS.iter().map(|role| prison.headcount(*role)).sum(),
            prisoners: prison.headcount(Role::Prisoner),
            content: moods.filter(|mood| *mood == Mood::Content).count(),
            cameras: objects.filter(is_camera).collect(),
            has_operator: prison.headcount(Role::Operator) > 0,
            is_searched: matches!(searches, Some(Searches::Daily | Searches::Twice)),
        }
    }

    /// Whether someone of this role is staff, and yet no guard.
    pub(super) fn is_civilian(role: Role) -> bool {
        role.is_staff() && !GUARDS.contains(&role)
    }

    pub(super) fn staffing(&self) -> Staffing {
        match self.prisoners.div_ceil(self.guards.max(1)) {
            ..=4 => Staffing::Ample,
            5..=10 => Staffing::Fair,
            _ => Staffing::Short,
        }
    }

    /// The length of a guard's cone of sight.
    pub(super) fn sight(&self) -> u32 {
        match self.staffing() {
            Staffing::Short => 3,
            Staffing::Fair => 4,
            Staffing::Ample => 5,
        }
    }

    pub(super) fn percent_content(&self) -> usize {
        100 * self.content / self.prisoners.max(1)
    }

    /// The packets of cigarettes that a forged pass costs. Contented inmates have more to lose.
    pub(super) fn price(&self) -> usize {
        match self.percent_content() {
            ..50 => 1,
            50..90 => 2,
            _ => 3,
        }
    }

    /// The packets that are hidden. Daily searches leave none to spare.
    pub(super) fn packets(&self) -> usize {
        self.price() + usize::from(!self.is_searched)
    }
}
