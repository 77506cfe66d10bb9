// Imported materials, which may emit light, have holes or be translucent.
//
// A translucent piece is drawn twice. What is fully opaque in it is drawn with the solid things and
// hides what lies behind. The rest is blended over them afterwards.

@group(1) @binding(3) var emission_image: texture_2d<f32>;
@group(1) @binding(4) var emission_sampler: sampler;

// Less than one step of a byte's alpha.
const FAINTEST = 0.002;

struct Coating {
    @location(4) emission_uv: vec2f,
    // The emission, and then the alpha.
    @location(11) paint: vec4f,
}

struct CoatedPixel {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    // The places in the texture and in the emission texture.
    @location(3) uvs: vec4f,
    @location(4) @interpolate(flat, either) wash: vec4f,
    // The linear emission, and then the alpha.
    @location(5) coat: vec4f,
}

fn coated_at(clip: vec4f, world: vec3f, corner: Corner, coating: Coating) -> CoatedPixel {
    let uvs = vec4f(bitcast<vec2f>(corner.detail), coating.emission_uv);
    let emission = coating.paint.rgb * coating.paint.rgb * piece.emission_strength;
    let coat = vec4f(emission, coating.paint.a);
    return CoatedPixel(clip, world, normal_of(corner), colour_of(corner, GLOWING), uvs, corner.wash, coat);
}

@vertex
fn seen_coated(corner: Corner, coating: Coating) -> CoatedPixel {
    let world = place(corner);
    return coated_at(globals.to_clip * vec4f(world, 1.0), world, corner, coating);
}

@vertex
fn coated_from_sun(corner: Corner, coating: Coating) -> CoatedPixel {
    let world = place(corner);
    return coated_at(globals.to_shadow * vec4f(world, 1.0), world, corner, coating);
}

@vertex
fn flattened_coated(corner: Corner, coating: Coating) -> CoatedPixel {
    let shadow = pressed_flat(corner);
    return coated_at(shadow.clip, shadow.world, corner, coating);
}

fn alpha_of(pixel: CoatedPixel) -> f32 {
    return textureSample(image, image_sampler, pixel.uvs.xy).a * pixel.coat.a;
}

// The pixel's colour and alpha.
fn coat_colour(pixel: CoatedPixel) -> vec4f {
    let texel = textureSample(image, image_sampler, pixel.uvs.xy);
    let glow = textureSample(emission_image, emission_sampler, pixel.uvs.zw).rgb;
    let light = mix(light_on(pixel.world, normalize(pixel.normal)), vec3f(1.0), pixel.colour.a);
    let radiance = pixel.colour.rgb * texel.rgb * texel.rgb * light + pixel.coat.rgb * glow * glow;
    let colour = mix(exposed(radiance, pixel.world), pixel.wash.rgb, pixel.wash.a);
    return vec4f(colour, texel.a * pixel.coat.a);
}

fn is_solid(alpha: f32) -> bool {
    return alpha + FAINTEST >= piece.solid_alpha;
}

fn is_translucent(alpha: f32) -> bool {
    return alpha > FAINTEST && !is_solid(alpha);
}

@fragment
fn coated(pixel: CoatedPixel) -> @location(0) vec4f {
    let colour = coat_colour(pixel);
    if !is_solid(colour.a) || is_hidden(pixel.clip) {
        discard;
    }
    return vec4f(colour.rgb, 1.0);
}

@fragment
fn translucent(pixel: CoatedPixel) -> @location(0) vec4f {
    let colour = coat_colour(pixel);
    if !is_translucent(colour.a) || is_hidden(pixel.clip) {
        discard;
    }
    return colour;
}

// Translucent scenery where a mover has been drawn over it, but stands behind it. The depths that
// are bound are the movers', whose flat shadows lie further off than anything else.
@fragment
fn over_movers(pixel: CoatedPixel) -> @location(0) vec4f {
    let colour = coat_colour(pixel);
    let mover = depth_beneath(pixel.clip);
    if !is_translucent(colour.a) || mover <= pixel.clip.z || mover > 0.9998 {
        discard;
    }
    return colour;
}

@fragment
fn cut_shadow(pixel: CoatedPixel) {
    if alpha_of(pixel) + FAINTEST < piece.shadow_alpha {
        discard;
    }
}

@fragment
fn cut_flat_shadow(pixel: CoatedPixel) -> @location(0) vec4f {
    if alpha_of(pixel) + FAINTEST < piece.shadow_alpha || is_off_the_floor(pixel.clip, pixel.world) {
        discard;
    }
    return shade_at(pixel.world);
}
