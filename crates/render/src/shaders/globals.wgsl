// What every shader knows about the frame. Lengths are in metres, and colours linear.

struct Lamp {
    at: vec3f,
    reach: f32,
    colour: vec4f,
}

struct Globals {
    to_clip: mat4x4f,
    to_shadow: mat4x4f,
    toward_sun: vec4f,
    sun: vec4f,
    sky: vec4f,
    bounce: vec4f,
    // The picture's rightward direction.
    right: vec4f,
    // The height of the current level's floor, and the factor on walls above it.
    floor: f32,
    squash: f32,
    // The width of a sample, and the length that depths from 0 to 1 span.
    pixel: f32,
    depth: f32,
    shadow_texel: f32,
    vignette: f32,
    // The picture's size in samples, the level's in tiles, and the shadow map's in texels.
    size: vec2f,
    tiles: vec2f,
    shadow_side: f32,
    // How far lamps outshine the day, from 0 to 1.
    dusk: f32,
    // The colours of the lamplight map's three kinds of light.
    lamp: vec4f,
    flood: vec4f,
    bedroom: vec4f,
    lamps: array<Lamp, 8>,
}

// No branch, not even an `&&`, may depend on these alone. Mesa 22's software driver would compile
// the shader again for each frame, and never free it.
@group(0) @binding(0) var<uniform> globals: Globals;

// Along each side of an output pixel.
override SAMPLES: f32;
// 1, 3 or 8. Taps are written out, as a software driver cannot unroll a checked loop.
override SHADOW_TAPS: f32;
// 3, 4 or 8.
override CORNER_PAIRS: f32;
// Whether movers have depths of their own, and whether it is they that are being drawn so.
override IS_LAYERED: bool;
override IS_OVER_SCENERY: bool;
override HAS_LAMPS: bool;
override HAS_LAMPLIGHT: bool;
// Whether the piece moves with its instance's pose.
override IS_JOINTED: bool;

const LUMA = vec3f(0.299, 0.587, 0.114);
// Turning by the golden angle again and again spreads taps evenly round a centre.
const GOLDEN_ANGLE = 2.399963;

// The width of a pixel or a sample, whichever is coarser.
fn finest_detail() -> f32 {
    return globals.pixel * max(SAMPLES, 1.0);
}

// How much of a pixel lies within `half_width` of a line that is `away` from it.
fn line_cover(away: f32, half_width: f32, pixel: f32) -> f32 {
    return saturate((half_width - away) / pixel + 0.5) * saturate(2.0 * half_width / pixel);
}

// Diagonal stripes, two to a metre.
fn stripes(at: vec2f, pixel: f32) -> f32 {
    let away = abs(fract((at.x + at.y) * 2.0) - 0.5) * 0.35;
    return mix(line_cover(away, 0.07, pixel), 0.4, saturate(pixel * 8.0 - 0.6));
}

// The two coordinates that run along an upright or level face.
fn along_face(world: vec3f, normal: vec3f) -> vec2f {
    let upright = vec2f(select(world.x, world.y, abs(normal.x) > 0.7), world.z);
    return select(upright, world.xy, normal.z > 0.7);
}
