//! Turnkey's camera, meshes and shaders.
