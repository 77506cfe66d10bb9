//! What a prison sounds like.

mod ambience;
mod earshot;
mod heard;
mod listener;

pub use ambience::Ambience;
pub use earshot::Earshot;
pub use heard::Heard;
pub use listener::Listener;
