//! What a prison sounds like.

mod ambience;
mod heard;
mod listener;
mod survey;

pub use ambience::Ambience;
pub use heard::Heard;
pub use listener::Listener;
