import { Color, LatheGeometry, type Material, Mesh, MeshStandardMaterial, Vector2, type Vector3, Vector4 } from "three";
import { theme } from "../theme";
import type { Lights } from "./lights";
import { relief } from "./props/fit";
import type { Props } from "./props/props";
import type { Surface } from "./surface";

/** The floor is drawn first, then what it reflects, and then all that stands on it. */
const floorOrder = -2;
export const mirrorOrder = -1;

export const deckRadius = 1.08; // m, past the farthest that wreckage slides
const [maxTops, maxWaves] = [4, 4];
const waveSeconds = 0.55;

const declarations = /* glsl */ `
  uniform vec3 mainColour, accentColour, haloColours[${maxTops}], waveColours[${maxWaves}];
  uniform vec4 shadows[${3 * maxTops}], halos[${maxTops}], waves[${maxWaves}]; // place, radius, strength
  uniform float bowlRadius, now, flare;
  varying vec2 vFloor;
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
  }`;

/** The game's own floor, which a theme's picture or model replaces. */
const houseMarkings = /* glsl */ `
  float radius = length(vFloor), share = radius / bowlRadius, turn = atan(vFloor.y, vFloor.x + 1e-6) / PI2;
  float inBowl = step(share, 1.0), onWall = inBowl * step(0.75, share);
  tiles = line(toTileEdge(vFloor * 13.0) / 13.0, 0.0007) * step(0.2, share) * step(share, 0.75);
  float spokes = line((fract(turn * 24.0) - 0.5) * radius * PI2 / 24.0, 0.0012);
  float alongArrow = (fract(turn * 48.0 + abs(share - 0.87) * 7.0 - now * 0.6) - 0.5) * radius * PI2 / 48.0;
  float arrows = line(alongArrow, 0.012) * line(radius - 0.87 * bowlRadius, 0.016);
  float dashes = step(0.3, fract(turn * 3.0 + now * 0.03));

  markings = mainColour * (0.16 * tiles + 0.3 * arrows + 0.1 * onWall * smoothstep(0.9, 1.0, share) + 0.012 * inBowl);
  markings += accentColour * (1.3 * line(radius - 0.75 * bowlRadius, 0.0016) + 0.7 * line(radius - 0.2 * bowlRadius, 0.001));
  markings += accentColour * 0.35 * dashes * line(radius - 0.17 * bowlRadius, 0.004);
  markings += mainColour * (1.0 - inBowl) * (0.1 * exp(-5.0 * max(share - 1.0, 0.0)) + 0.12 * spokes);
  markings += mainColour * (0.5 * line(radius - 1.38 * bowlRadius, 0.0015) + 0.25 * line(radius - 1.68 * bowlRadius, 0.001));
  markings *= 1.0 + flare;
  diffuseColor.rgb *= mix(0.3, 1.0 - 0.35 * onWall, inBowl) * (1.0 - 0.7 * spokes * onWall);
  roughnessFactor += 0.22 * (1.0 - inBowl);`;

const paint = (markings: string) => /* glsl */ `
  pixel = length(fwidth(vFloor)) * 0.7;
  float tiles = 0.0;
  vec3 markings = vec3(0.0);
  ${markings}
  float lit = 1.0;
  for (int i = 0; i < ${3 * maxTops}; i++) {
    if (shadows[i].w == 0.0) break;
    lit *= 1.0 - shadows[i].w * (1.0 - smoothstep(0.2, 1.0, distance(vFloor, shadows[i].xy) / shadows[i].z));
  }
  markings *= lit;
  for (int i = 0; i < ${maxTops}; i++) {
    if (halos[i].w == 0.0) continue;
    float away = distance(vFloor, halos[i].xy), reach = away / halos[i].z;
    float ring = i == 0 ? 1.6 * line(away - halos[i].z, 0.0018) : 0.0; // the player's alone
    markings += haloColours[i] * halos[i].w * (ring + (0.16 + 1.2 * tiles) * exp(-0.6 * reach * reach) * lit);
  }
  for (int i = 0; i < ${maxWaves}; i++) {
    if (waves[i].w == 0.0) continue;
    float behind = waves[i].z - distance(vFloor, waves[i].xy);
    markings += waveColours[i] * waves[i].w * (line(behind, 0.002) + (0.12 + 2.5 * tiles) * step(0.0, behind) * exp(-16.0 * abs(behind)));
  }
  totalEmissiveRadiance += markings;
  diffuseColor.rgb *= lit;`;

interface Wave {
  age: number;
  reach: number;
}

/** The bowl and the deck around it. Shadows and light are painted by its shader, and so follow its curve. */
export class Floor extends Mesh<LatheGeometry, MeshStandardMaterial> {
  private readonly shadows = times(3 * maxTops, nothing);
  private readonly halos = times(maxTops, nothing);
  private readonly haloColours = times(maxTops, () => new Color());
  private readonly rings = times(maxWaves, nothing);
  private readonly waveColours = times(maxWaves, () => new Color());
  private readonly waves: Wave[] = [];
  private nextWave = 0;

  constructor(
    private readonly surface: Surface,
    private readonly lights: Lights,
    { floor: picture, bowl }: Props,
  ) {
    const radii = [deckRadius, surface.radius + 0.02, ...times(33, (i) => surface.radius * (1 - i / 32))];
    super(
      new LatheGeometry(
        radii.map((radius) => new Vector2(radius, surface.height(radius))),
        96,
      ),
      picture
        ? new MeshStandardMaterial({ map: picture, roughness: 0.9 })
        : new MeshStandardMaterial({ color: theme.colours.floor ?? "#363e60", metalness: 0.8, roughness: 0.3 }),
    );
    this.renderOrder = floorOrder;
    mapFromAbove(this.geometry);
    this.paintOn(this.material, picture || bowl ? "" : houseMarkings);
    if (!bowl) return;
    // This stays beneath a theme's bowl, where it shows through any hole.
    this.geometry.translate(0, -1.5 * relief, 0);
    this.add(Object.assign(new Mesh(bowl.geometry, bowl.materials), { renderOrder: floorOrder }));
    for (const material of bowl.materials) this.paintOn(material, "");
  }

  /** Has a material show the tops' shadows and light, over any markings. An unlit one shows none. */
  private paintOn(material: Material, markings: string): void {
    material.customProgramCacheKey = () => `floor ${markings}`;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.lights.uniforms, {
        bowlRadius: { value: this.surface.radius },
        shadows: { value: this.shadows },
        halos: { value: this.halos },
        haloColours: { value: this.haloColours },
        waves: { value: this.rings },
        waveColours: { value: this.waveColours },
      });
      shader.vertexShader = `varying vec2 vFloor;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$&\nvFloor = position.xz;",
      );
      shader.fragmentShader = shader.fragmentShader
        .replace("#include <common>", `$&${declarations}`)
        .replace("#include <emissivemap_fragment>", `$&${paint(markings)}`);
    };
  }

  reset(): void {
    this.waves.length = this.nextWave = 0;
    for (const mark of [...this.shadows, ...this.halos, ...this.rings]) mark.copy(nothing());
  }

  shade(seat: number, part: number, from: Vector3, radius: number, darkness: number): void {
    this.shadows[3 * seat + part]?.set(from.x, from.z, radius, darkness);
  }

  halo(seat: number, from: Vector3, radius: number, colour: Color, strength: number): void {
    this.halos[seat]?.set(from.x, from.z, radius, strength);
    this.haloColours[seat]?.copy(colour);
  }

  /** Sends a ring of light out over the floor. */
  ripple(from: Vector3, reach: number, colour: Color): void {
    this.rings[this.nextWave]?.set(from.x, from.z, 0, 0);
    this.waveColours[this.nextWave]?.copy(colour);
    this.waves[this.nextWave] = { age: 0, reach };
    this.nextWave = (this.nextWave + 1) % maxWaves;
  }

  advance(seconds: number): void {
    for (const [i, wave] of this.waves.entries()) {
      wave.age += seconds;
      const left = Math.max(1 - wave.age / waveSeconds, 0);
      this.rings[i]?.setZ(wave.reach * (1 - 0.85 * left ** 3)).setW(left ** 2);
    }
  }
}

/** Spreads a square picture over the whole floor. */
function mapFromAbove(geometry: LatheGeometry): void {
  const [place, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  for (let i = 0; i < uv.count; i++) {
    uv.setXY(i, (1 + place.getX(i) / deckRadius) / 2, (1 - place.getZ(i) / deckRadius) / 2);
  }
}

function times<T>(count: number, build: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => build(i));
}

function nothing(): Vector4 {
  return new Vector4(0, 0, 1, 0);
}
