//! What the readers here need of [`crate::Meter`] beyond its public interface.

pub(crate) use turnkey_platform::CANCELLED;
