// The finished picture, or one colour, stretched over a viewport.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

// Whether the target takes linear colours, and encodes them itself.
override IS_LINEAR: bool;
// The colour that fills a viewport, in sRGB.
override RED: f32;
override GREEN: f32;
override BLUE: f32;

struct Stretched {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn stretched(@builtin(vertex_index) index: u32) -> Stretched {
    let at = vec2f(f32(index / 2u), f32(index % 2u)) * 2.0;
    return Stretched(vec4f(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), at);
}

fn encoded(colour: vec3f) -> vec4f {
    if IS_LINEAR {
        let curve = pow((colour + 0.055) / 1.055, vec3f(2.4));
        return vec4f(select(curve, colour / 12.92, colour < vec3f(0.04045)), 1.0);
    }
    return vec4f(colour, 1.0);
}

@fragment
fn copied(pixel: Stretched) -> @location(0) vec4f {
    return encoded(textureSampleLevel(picture, picture_sampler, pixel.at, 0.0).rgb);
}

@fragment
fn filled(pixel: Stretched) -> @location(0) vec4f {
    return encoded(vec3f(RED, GREEN, BLUE));
}
