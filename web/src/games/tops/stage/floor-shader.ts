// GLSL that the floor adds to three.js's own materials, and to those of a theme's bowl.
import { lip } from "./surface";

export const [maxTops, maxWaves] = [4, 4];

export const declarations = /* glsl */ `
  uniform vec3 mainColour, accentColour, toKeyLight, haloColours[${maxTops}];
  uniform vec4 shadows[${3 * maxTops}], halos[${maxTops}], waves[${maxWaves}]; // place, radius, strength
  uniform float bowlRadius, now, flare;
  varying vec3 vPlace;
  float pixel; // its size on the floor

  // A line of some half-width where a distance is zero, which dims instead of breaking up when it is finer than a pixel.
  float line(float distance, float width) {
    return (1.0 - smoothstep(width - pixel, width + pixel, abs(distance))) * min(width / pixel, 1.0);
  }

  float toTileEdge(vec2 place) {
    const vec2 period = vec2(1.0, 1.7320508);
    vec2 a = mod(place, period) - 0.5 * period, b = mod(place - 0.5 * period, period) - 0.5 * period;
    vec2 within = abs(dot(a, a) < dot(b, b) ? a : b);
    return 0.5 - max(within.x, dot(within, 0.5 * period));
  }

  // How much light reaches a place in the bowl: less under the rim on the lamp's side, and in the corner at its foot.
  float bowlLight(vec3 place) {
    float share = length(place.xz) / bowlRadius, belowRim = ${lip.height} - place.y;
    float pastRim = length(place.xz + 2.9 * belowRim * toKeyLight.xz) / bowlRadius;
    float facing = 1.1 * smoothstep(-1.05, 0.55, -dot(place.xz, toKeyLight.xz) / bowlRadius) + 0.12;
    float light = facing * (1.0 - 0.45 * smoothstep(0.95, 1.06, pastRim)) * (1.0 - 0.4 * smoothstep(0.9, 1.0, share));
    return mix(light, 0.8, smoothstep(0.98, 1.1, share));
  }

  // A shock wave: soft, pale rays with no edge, so that it is not taken for the player's marker.
  vec3 shock(vec2 from, float radius) {
    float turn = atan(from.y, from.x + 1e-6), rays = 0.5 + 0.5 * sin(23.0 * turn) * sin(14.0 * turn);
    float band = 1.0 - smoothstep(0.0, (0.012 + 0.2 * radius) * (0.3 + rays), abs(length(from) - radius));
    return vec3(0.2, 0.27, 0.34) * band * rays * rays;
  }

  // The player's marker: a ring with four darts, in white and their colour, on a dark edge that shows on any floor.
  vec3 marked(vec3 ground, vec2 from, float radius, vec3 colour) {
    float outside = length(from) - radius;
    float aside = abs(fract(atan(from.y, from.x + 1e-6) * 4.0 / PI2 + 0.25 * now) - 0.5) * radius * PI2 / 4.0;
    float dart = max(0.7 * (aside + outside - 0.024), -outside);
    float edge = min(abs(outside) - 0.0024, dart);
    ground *= 0.3 + 0.7 * smoothstep(-pixel, 0.006 + pixel, edge);
    ground = mix(colour * 1.5, ground, smoothstep(-pixel, pixel, edge));
    return mix(vec3(1.0), ground, smoothstep(-pixel, pixel, dart + 0.001));
  }`;

/** The game's own floor, which a theme's picture or model replaces: a dish of panels, in a dark tiled deck. */
export const houseMarkings = /* glsl */ `
  pixel = length(fwidth(vPlace.xz)) * 0.6;
  float radius = length(vPlace.xz), share = radius / bowlRadius, turn = atan(vPlace.z, vPlace.x + 1e-6) / PI2;
  float inBowl = step(share, 1.0), onWall = smoothstep(-pixel, pixel, radius - 0.75 * bowlRadius);
  float inHub = 1.0 - smoothstep(-pixel, pixel, radius - 0.2 * bowlRadius);

  // Seams that run down the slope and around it show the bowl's curve.
  float panels = mix(12.0, 24.0, onWall), panel = floor(turn * panels);
  float seams = line((fract(turn * panels + 0.5) - 0.5) * radius * PI2 / panels, 0.0011) * (1.0 - inHub);
  seams += line(radius - 0.48 * bowlRadius, 0.0011) + line(radius - 0.735 * bowlRadius, 0.002) + line(radius - 0.215 * bowlRadius, 0.002);
  float alongArrow = (fract(turn * 48.0 - abs(share - 0.86) * 7.0 + now * 0.4) - 0.5) * radius * PI2 / 48.0;
  float arrows = line(alongArrow, 0.011) * line(radius - 0.86 * bowlRadius, 0.02);
  float dashes = step(0.3, fract(turn * 3.0 + now * 0.03)) * line(radius - 0.15 * bowlRadius, 0.004);
  float tiles = line(toTileEdge(vPlace.xz * 11.0) / 11.0, 0.0012);
  float grain = line(toTileEdge(vPlace.xz * 30.0) / 30.0, 0.0009);

  vec3 dish = mix(vec3(1.0), 0.45 + 0.3 * mainColour, onWall) * (1.0 - 0.35 * inHub) * (1.0 - 0.1 * mod(panel, 2.0));
  dish *= mix(0.75 + 1.1 * share * share, 1.0, onWall) * (1.0 - 0.16 * grain * (1.0 - onWall) * (1.0 - inHub));
  diffuseColor.rgb *= mix(vec3(0.06 - 0.04 * tiles), dish * (1.0 - 0.55 * min(seams, 1.0)), inBowl);
  roughnessFactor += 0.3 * (1.0 - inBowl) + 0.03 * mod(panel, 2.0) - 0.1 * onWall * inBowl;

  vec3 lamps = mainColour * 0.3 * arrows;
  lamps += accentColour * (line(radius - 0.75 * bowlRadius, 0.0018) + 0.6 * line(radius - 0.2 * bowlRadius, 0.0012) + 0.3 * dashes);
  lamps += mainColour * (1.0 - inBowl) * (0.1 + 0.5 * tiles) * exp(-5.0 * max(share - 1.12, 0.0));
  lamps += mainColour * 0.3 * line(radius - 1.68 * bowlRadius, 0.001);
  totalEmissiveRadiance += lamps * (1.0 + flare);

  // The hall's ring of lamps, mirrored in the polish. It slides over the curve as the camera moves.
  vec3 mirrored = transformDirection(reflect(-normalize(vViewPosition), normal), transpose(viewMatrix));
  float lampRing = 1.0 - smoothstep(0.0, 0.06, abs(mirrored.y - 0.93));
  totalEmissiveRadiance += (0.3 * accentColour + 0.6) * 0.075 * lampRing * inBowl * (1.0 - min(seams, 1.0));`;

/** It works on the finished colour, so that a material that takes no light has it too. */
export const lighting = /* glsl */ `
  pixel = length(fwidth(vPlace.xz)) * 0.6;
  float lit = 1.0;
  for (int i = 0; i < ${3 * maxTops}; i++) {
    if (shadows[i].w == 0.0) break;
    lit *= 1.0 - shadows[i].w * (1.0 - smoothstep(0.45, 1.0, distance(vPlace.xz, shadows[i].xy) / shadows[i].z));
  }
  outgoingLight *= bowlLight(vPlace);
  for (int i = 0; i < ${maxTops}; i++) {
    if (halos[i].w == 0.0) continue;
    float reach = distance(vPlace.xz, halos[i].xy) / halos[i].z;
    outgoingLight += haloColours[i] * 0.06 * halos[i].w * halos[i].w * exp(-0.9 * reach * reach);
  }
  outgoingLight *= 0.12 + 0.88 * lit;
  for (int i = 0; i < ${maxWaves}; i++) {
    if (waves[i].w == 0.0) continue;
    outgoingLight += waves[i].w * shock(vPlace.xz - waves[i].xy, waves[i].z);
  }
  if (halos[0].w > 0.0) outgoingLight = marked(outgoingLight, vPlace.xz - halos[0].xy, halos[0].z, haloColours[0]);`;
