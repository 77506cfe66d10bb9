// Filters over the whole picture.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(1) @binding(2) var depths: texture_2d<f32>;
@group(1) @binding(3) var movers_depths: texture_2d<f32>;

// How far from a corner its darkness reaches, in metres.
const CORNER_REACH = 0.6;

// It lies behind the movers and their shadows, and before what was only cleared.
@vertex
fn whole_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.99995, 1.0);
}

fn depth_at(sample: vec2i) -> f32 {
    return textureLoad(depths, sample, 0).r * globals.depth;
}

// How sharply the surface folds inward between two opposite taps. Without perspective, a plane's
// depth is linear and gives exactly 0. So a few taps do, and flat ground shows no noise.
fn fold(sample: vec2i, depth: f32, wanted: vec2f) -> f32 {
    let room = min(sample, vec2i(globals.size) - 1 - sample);
    let offset = clamp(vec2i(round(wanted)), -room, room);
    let rises = depth - vec2f(depth_at(sample + offset), depth_at(sample - offset));
    let span = length(wanted) * globals.pixel;
    // A far greater step is one thing in front of another, not a corner.
    let touches = 1.0 - smoothstep(2.0, 5.0, max(abs(rises.x), abs(rises.y)) / (span + 0.04));
    return clamp((rises.x + rises.y) / span, -1.0, 1.0) * touches;
}

// The fold along one of the pairs of taps, which reach further and further round a spiral.
fn pair_fold(sample: vec2i, depth: f32, start: vec2f, pair: f32) -> f32 {
    let reach = clamp(CORNER_REACH / globals.pixel, 3.0, 30.0 * SAMPLES);
    let away = mix(max(SAMPLES, 1.0) * 1.3, reach, pair / (CORNER_PAIRS - 1.0));
    let turn = vec2f(cos(pair * GOLDEN_ANGLE), sin(pair * GOLDEN_ANGLE));
    return fold(sample, depth, mat2x2f(turn, vec2f(-turn.y, turn.x)) * start * away);
}

fn inward_fold(sample: vec2i, depth: f32, start: vec2f, pair: f32) -> f32 {
    return max(pair_fold(sample, depth, start, pair), 0.0);
}

// Puts how open each sample is into its alpha.
@fragment
fn find_corners(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let sample = vec2i(at.xy);
    let depth = depth_at(sample);
    // Samples start their taps different ways round, and the next pass averages one of each way:
    // over a cross of five, or over the four of a supersampled pixel.
    let in_cross = f32((sample.x + 2 * sample.y) % 5) / 5.0 * f32(SAMPLES == 1.0);
    let in_square = f32((sample.x & 1) + 2 * (sample.y & 1)) / 4.0;
    let turn = select(in_cross, in_square, SAMPLES > 1.0) * 3.1416;
    let start = vec2f(sin(turn), cos(turn));
    let nearest = pair_fold(sample, depth, start, 0.0);
    var inward = max(nearest, 0.0)
        + inward_fold(sample, depth, start, 1.0) + inward_fold(sample, depth, start, 2.0);
    if CORNER_PAIRS > 3.0 {
        inward += inward_fold(sample, depth, start, 3.0);
    }
    if CORNER_PAIRS > 4.0 {
        inward += inward_fold(sample, depth, start, 4.0) + inward_fold(sample, depth, start, 5.0)
            + inward_fold(sample, depth, start, 6.0) + inward_fold(sample, depth, start, 7.0);
    }
    // With samples to spare, the nearest taps also catch the light on sharp edges.
    let glint = 1.0 + 0.09 * max(-nearest, 0.0) * f32(SAMPLES > 1.0);
    let shading = vec4f(vec3f(glint), 1.0 - inward / CORNER_PAIRS);
    let is_backdrop = depth >= globals.depth;
    return vec4f(textureLoad(picture, sample, 0).rgb, 1.0) * select(shading, vec4f(1.0), is_backdrop);
}

fn between_samples(at: vec2f) -> vec4f {
    return textureSampleLevel(picture, picture_sampler, at / globals.size, 0.0);
}

fn sample_at(sample: vec2i) -> vec4f {
    return textureLoad(picture, clamp(sample, vec2i(0), vec2i(globals.size) - 1), 0);
}

// Blurs the colour along an edge and never across it, and averages the alpha.
fn smoothed(at: vec2f) -> vec4f {
    let sample = vec2i(at);
    let own = sample_at(sample);
    let west = sample_at(sample - vec2i(1, 0));
    let east = sample_at(sample + vec2i(1, 0));
    let north = sample_at(sample - vec2i(0, 1));
    let south = sample_at(sample + vec2i(0, 1));
    let along = vec2f(dot(north.rgb - south.rgb, LUMA), dot(east.rgb - west.rgb, LUMA));
    var colour = own.rgb;
    if length(along) > 0.06 {
        let offset = normalize(along) * 0.9;
        colour = (colour + between_samples(at + offset).rgb + between_samples(at - offset).rgb) / 3.0;
    }
    return vec4f(colour, (own.a + west.a + east.a + north.a + south.a) / 5.0);
}

@fragment
fn finish(@builtin(position) at: vec4f) -> @location(0) vec4f {
    var lit: vec4f;
    if SAMPLES == 1.0 {
        lit = smoothed(at.xy);
    } else {
        lit = between_samples(at.xy * SAMPLES);
    }
    let from_centre = at.xy * SAMPLES / globals.size - 0.5;
    let vignette = 1.0 - 2.0 * globals.vignette * dot(from_centre, from_centre);
    let colour = lit.rgb * mix(vec3f(0.56, 0.58, 0.64), vec3f(1.0), lit.a) * vignette;
    // Less than one step of noise keeps dark gradients from banding.
    return vec4f(colour + (fract(dot(at.xy, vec2f(0.7549, 0.5698))) - 0.5) / 280.0, 1.0);
}
