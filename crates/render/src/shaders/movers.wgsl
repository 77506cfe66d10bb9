// The cheap ways to draw what moves: shadows laid flat, and people as dots.

// As in lib.rs.
const STOREY = 3.0;
const SLAB = 0.1;

struct ShadowPixel {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
}

// Presses a shape along the sun's rays onto the floor that it stands on.
fn pressed_flat(corner: Corner) -> ShadowPixel {
    let raised = place(corner);
    let ground = floor((corner.row_z.w + 0.6) / STOREY) * STOREY + SLAB;
    let along = globals.toward_sun.xy / globals.toward_sun.z;
    let world = vec3f(raised.xy - along * max(raised.z - ground, 0.0), ground);
    // All shadows lie at one depth, behind every mover, so that no pixel is darkened twice.
    return ShadowPixel(vec4f((globals.to_clip * vec4f(world, 1.0)).xy, 0.9999, 1.0), world);
}

@vertex
fn flattened(corner: Corner) -> ShadowPixel {
    return pressed_flat(corner);
}

// Whether the scenery at a shadow's pixel is something other than the floor that it lies on.
fn is_off_the_floor(clip: vec4f, world: vec3f) -> bool {
    let depth = (globals.to_clip * vec4f(world, 1.0)).z;
    return abs(depth - depth_beneath(clip)) * globals.depth > 0.2;
}

// The factor that takes away whatever sunlight the scenery had let through.
fn shade_at(world: vec3f) -> vec4f {
    // With a fixed normal, `light_on` would branch on the globals alone.
    let up = vec3f(0.0, 0.0, 1.0);
    let sunlight = globals.sun.rgb * facing_sun(up) * sunlit(world, up);
    let lamps = indoor_light(world, up).rgb;
    return vec4f(sqrt((globals.sky.rgb + 0.7 * lamps) / (light_in_shade(world, up) + sunlight + lamps)), 1.0);
}

@fragment
fn flat_shadow(pixel: ShadowPixel) -> @location(0) vec4f {
    if is_off_the_floor(pixel.clip, pixel.world) {
        discard;
    }
    return shade_at(pixel.world);
}

struct DotPixel {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

// Each dot comes three times, and becomes a triangle that faces the camera.
@vertex
fn far_off(
    @builtin(vertex_index) index: u32,
    @location(0) feet: vec3f,
    @location(1) clothes: vec4f,
) -> DotPixel {
    let side = f32(index % 3u) - 1.0;
    let offset = vec2f(side * 0.42, 0.9 - 1.45 * abs(side)) * max(1.0, globals.pixel * 1.6);
    let middle = globals.to_clip * vec4f(feet + vec3f(0.0, 0.0, 0.9), 1.0);
    let light = sqrt(globals.sky.rgb + globals.sun.rgb * 0.6) * (1.05 - 0.2 * abs(side));
    let at = middle.xy + offset * 2.0 / (globals.size * globals.pixel);
    return DotPixel(vec4f(at, middle.zw), clothes.rgb * light);
}

@fragment
fn speck(pixel: DotPixel) -> @location(0) vec4f {
    if is_hidden(pixel.clip) {
        discard;
    }
    return vec4f(pixel.colour, 1.0);
}
