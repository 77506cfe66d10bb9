// The sun with its shadows, the sky, lamps, and the tints of rooms.

@group(2) @binding(0) var shadow_map: texture_depth_2d;
@group(2) @binding(1) var shadow_sampler: sampler_comparison;
@group(2) @binding(2) var room_tints: texture_2d<u32>;
@group(2) @binding(3) var depths_beneath: texture_2d<f32>;
// For each tile: the light of lamps and of floodlights, whether it is dark by day, and the light of
// a bedroom's lamps. Walls have none.
@group(2) @binding(4) var lamplight_map: texture_2d<f32>;
@group(2) @binding(5) var lamplight_sampler: sampler;

// A flag of `Tints`. The four lowest bits are its borders, clockwise from north.
const HATCHED = 32u;

fn depth_beneath(clip: vec4f) -> f32 {
    return textureLoad(depths_beneath, vec2i(clip.xy), 0).r;
}

// Whether the scenery stands in front of a mover's pixel.
fn is_hidden(clip: vec4f) -> bool {
    return IS_OVER_SCENERY && clip.z >= depth_beneath(clip);
}

// `at` is a place in the shadow map, a depth, and the reach of the taps.
fn shadow_tap(at: vec4f, tap: f32) -> f32 {
    let turn = 0.6435 + tap * GOLDEN_ANGLE;
    let offset = vec2f(cos(turn), sin(turn)) * sqrt((tap + 0.5) / SHADOW_TAPS);
    return textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + offset * at.w, at.z);
}

fn sunlit(world: vec3f, normal: vec3f) -> f32 {
    // Looking up from a little off the surface keeps it from shadowing itself.
    let blur = max(globals.shadow_texel, 0.03) * f32(SHADOW_TAPS > 1.0);
    let lifted = world + normal * (globals.shadow_texel + blur) * 1.1;
    let seen = (globals.to_shadow * vec4f(lifted, 1.0)).xyz;
    let reach = blur / globals.shadow_texel / globals.shadow_side;
    let at = vec4f(seen.xy * vec2f(0.5, -0.5) + 0.5, seen.z, reach);
    var sum = shadow_tap(at, 0.0);
    if SHADOW_TAPS > 1.0 {
        sum += shadow_tap(at, 1.0) + shadow_tap(at, 2.0);
    }
    if SHADOW_TAPS > 3.0 {
        sum += shadow_tap(at, 3.0) + shadow_tap(at, 4.0) + shadow_tap(at, 5.0)
            + shadow_tap(at, 6.0) + shadow_tap(at, 7.0);
    }
    return sum / SHADOW_TAPS;
}

fn lamplight(lamp: Lamp, world: vec3f, normal: vec3f) -> vec3f {
    let away = lamp.at - world;
    let span = max(length(away), 0.001);
    let fade = saturate(1.0 - span / max(lamp.reach, 0.001));
    return lamp.colour.rgb * fade * fade * saturate(dot(normal, away) / span * 0.6 + 0.4);
}

fn facing_sun(normal: vec3f) -> f32 {
    return saturate(dot(normal, globals.toward_sun.xyz) * 1.2);
}

// The light of a prison's lamps, and then the share of the daylight that reaches a spot.
fn indoor_light(world: vec3f, normal: vec3f) -> vec4f {
    if !HAS_LAMPLIGHT {
        return vec4f(0.0, 0.0, 0.0, 1.0);
    }
    // A wall's face takes the light of the tile before it.
    let at = (world.xy + normal.xy * 0.5) / globals.tiles;
    let inset = (0.5 - abs(at - 0.5)) * globals.tiles;
    let on_map = saturate(min(inset.x, inset.y) + 0.5);
    let texel = textureSampleLevel(lamplight_map, lamplight_sampler, at, 0.0) * on_map;
    let light = globals.lamp.rgb * texel.r + globals.flood.rgb * texel.g + globals.bedroom.rgb * texel.a;
    return vec4f(light * (0.8 + 0.2 * normal.z), 1.0 - 0.62 * texel.b * (1.0 - globals.dusk));
}

fn light_on(world: vec3f, normal: vec3f) -> vec3f {
    var light = light_in_shade(world, normal);
    let facing = facing_sun(normal);
    if facing > 0.0 {
        light += globals.sun.rgb * facing * sunlit(world, normal);
    }
    let indoor = indoor_light(world, normal);
    return light * indoor.a + indoor.rgb;
}

fn light_in_shade(world: vec3f, normal: vec3f) -> vec3f {
    // Faces that look left get more, so that two sides in shade still differ from every turn.
    let bounce = globals.bounce.rgb * (0.9 - 0.24 * dot(normal, globals.right.xyz));
    var light = mix(bounce, globals.sky.rgb, saturate(normal.z));
    // Written out, as a software driver fetches from an array slowly unless the index is fixed.
    if HAS_LAMPS {
        light += lamplight(globals.lamps[0], world, normal) + lamplight(globals.lamps[1], world, normal)
            + lamplight(globals.lamps[2], world, normal) + lamplight(globals.lamps[3], world, normal);
        light += lamplight(globals.lamps[4], world, normal) + lamplight(globals.lamps[5], world, normal)
            + lamplight(globals.lamps[6], world, normal) + lamplight(globals.lamps[7], world, normal);
    }
    return light;
}

fn with_room_tint(colour: vec3f, at: vec2f) -> vec3f {
    let size = vec2i(globals.tiles);
    let tile = vec2i(floor(at));
    let texel = textureLoad(room_tints, clamp(tile, vec2i(0), size - 1), 0);
    let flags = select(0u, texel.a, all(tile >= vec2i(0)) && all(tile < size));
    if flags == 0u {
        return colour;
    }
    let within = fract(at);
    let has_border = (vec4u(flags) & vec4u(1u, 2u, 4u, 8u)) != vec4u(0u);
    let away = select(vec4f(9.0), vec4f(within.y, 1.0 - within, within.x), has_border);
    let pixel = finest_detail();
    let border = line_cover(min(min(away.x, away.y), min(away.z, away.w)), 0.09, pixel);
    let hatch = (0.16 + 0.36 * stripes(at, pixel)) * f32((flags & HATCHED) != 0u);
    let strength = max(0.26 + hatch, 0.85 * border);
    let tint = vec3f(texel.rgb) / 255.0;
    return mix(colour, tint * tint * (0.55 + dot(colour, LUMA) * 0.8), strength);
}
