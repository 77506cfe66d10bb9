// Filters over the whole picture.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(1) @binding(2) var depths: texture_2d<f32>;

// How far from a corner its darkness reaches, in metres.
const CORNER_REACH = 0.6;

@vertex
fn whole_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

fn depth_at(sample: vec2i) -> f32 {
    return textureLoad(depths, sample, 0).r * globals.depth;
}

// How sharply the surface folds inward between two opposite taps. Without perspective, a plane's
// depth is linear and gives exactly 0. So a few fixed taps do, with no noise and no blurring pass.
fn fold(sample: vec2i, depth: f32, wanted: vec2f) -> f32 {
    let room = min(sample, vec2i(textureDimensions(depths)) - 1 - sample);
    let offset = clamp(vec2i(round(wanted)), -room, room);
    let rises = depth - vec2f(depth_at(sample + offset), depth_at(sample - offset));
    let span = length(wanted) * globals.pixel;
    // A far greater step is one thing in front of another, not a corner.
    let touches = 1.0 - smoothstep(2.0, 5.0, max(abs(rises.x), abs(rises.y)) / (span + 0.04));
    return clamp((rises.x + rises.y) / span, -1.0, 1.0) * touches;
}

@fragment
fn darken_corners(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let sample = vec2i(at.xy);
    let depth = depth_at(sample);
    if depth >= globals.depth {
        return textureLoad(picture, sample, 0);
    }
    let reach = clamp(CORNER_REACH / globals.pixel, 3.0, 30.0 * globals.samples);
    let pairs = f32(globals.corner_pairs);
    // The samples of one pixel each start another way round, which hides the pattern of the taps.
    let turn = f32((sample.x & 1) + 2 * (sample.y & 1)) * 0.785 * f32(globals.samples > 1.0);
    var direction = vec2f(sin(turn), cos(turn));
    var inward = 0.0;
    var outward = 0.0;
    for (var pair = 0.0; pair < pairs; pair += 1.0) {
        let away = mix(max(globals.samples, 1.0) * 1.3, reach, pair / (pairs - 1.0));
        let folded = fold(sample, depth, direction * away);
        inward += max(folded, 0.0);
        // The nearest taps also catch the light on sharp edges.
        outward += max(-folded, 0.0) * f32(pair < 1.0);
        direction = GOLDEN_TURN * direction;
    }
    let shade = 1.0 + 0.09 * outward - inward / pairs * vec3f(0.44, 0.42, 0.36);
    return vec4f(textureLoad(picture, sample, 0).rgb * shade, 1.0);
}

fn colour_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb;
}

fn luma_at(sample: vec2i) -> f32 {
    let last = vec2i(textureDimensions(picture)) - 1;
    return dot(textureLoad(picture, clamp(sample, vec2i(0), last), 0).rgb, LUMA);
}

// Blurs along an edge, and never across it.
fn along_edge(sample: vec2i, uv: vec2f) -> vec3f {
    let own = textureLoad(picture, sample, 0).rgb;
    let falling = luma_at(sample + vec2i(1, 1)) - luma_at(sample - vec2i(1, 1));
    let rising = luma_at(sample + vec2i(1, -1)) - luma_at(sample - vec2i(1, -1));
    let along = vec2f(rising - falling, rising + falling);
    let contrast = length(along);
    if contrast < 0.05 {
        return own;
    }
    let offset = along / contrast * 0.9 / vec2f(textureDimensions(picture));
    return (own + colour_at(uv + offset) + colour_at(uv - offset)) / 3.0;
}

@fragment
fn smooth_edges(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let uv = at.xy * globals.samples / vec2f(textureDimensions(picture));
    var colour: vec3f;
    if globals.samples != 1.0 {
        colour = colour_at(uv);
    } else {
        colour = along_edge(vec2i(at.xy), uv);
    }
    let from_centre = uv - 0.5;
    return vec4f(colour * (1.0 - 2.0 * globals.vignette * dot(from_centre, from_centre)), 1.0);
}
