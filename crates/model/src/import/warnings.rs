//! What an import has to say about a model that it could load.

/// The most warnings about one model, and the most features that are named as left out.
const MAX_LISTED: usize = 12;

/// The warnings about one model, each given once.
#[derive(Default)]
pub(crate) struct Warnings {
    /// Each message, with its hint.
    faults: Vec<(String, String)>,
    /// Features that are in order, but that are not drawn. They share one warning.
    features: Vec<String>,
}

impl Warnings {
    /// Reports something that is wrong with the file.
    pub(super) fn warn(&mut self, message: impl Into<String>, hint: impl Into<String>) {
        let message = message.into();
        if self.faults.len() <= MAX_LISTED && self.faults.iter().all(|known| known.0 != message) {
            self.faults.push((message, hint.into()));
        }
    }

    /// Names a feature that is not drawn.
    pub(super) fn leave_out(&mut self, feature: impl Into<String>) {
        let feature = feature.into();
        if self.features.len() <= MAX_LISTED && !self.features.contains(&feature) {
            self.features.push(feature);
        }
    }

    /// A clause that lists the features that are not drawn, if there are any.
    pub(super) fn left_out(&self) -> Option<String> {
        let listed = self.features[..self.features.len().min(MAX_LISTED)].join(", ");
        let more = if self.features.len() > MAX_LISTED { " and more" } else { "" };
        (!listed.is_empty()).then(|| format!("these are left out: {listed}{more}"))
    }

    /// Each warning, with its hint.
    pub(crate) fn into_messages(mut self) -> impl Iterator<Item = (String, String)> {
        if let Some(last) = self.faults.get_mut(MAX_LISTED) {
            *last = ("there are more faults".into(), "mend these, and check again".into());
        }
        let left_out = self.left_out().map(|list| (list, "the rest of the model is drawn".into()));
        self.faults.into_iter().chain(left_out)
    }
}
