//! Turnkey's screens, tools and panels.
