//! Regions, reachability, routes, flow fields and crowds on a grid of several levels.
