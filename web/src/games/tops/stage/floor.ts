import { Color, LatheGeometry, type Material, Mesh, MeshStandardMaterial, Vector2, type Vector3, Vector4 } from "three";
import { theme } from "../theme";
import { declarations, houseMarkings, lighting, maxTops, maxWaves } from "./floor-shader";
import { type Lights, toKeyLight } from "./lights";
import { Marks } from "./marks";
import { relief } from "./props/fit";
import type { Props } from "./props/props";
import type { Surface } from "./surface";

export const deckRadius = 1.08; // m, past the farthest that wreckage slides
const waveSeconds = 0.45;

interface Wave {
  age: number;
  reach: number;
}

/** The bowl and the deck around it. Shadows and light are painted by its shader, and so follow its curve. */
export class Floor extends Mesh<LatheGeometry, MeshStandardMaterial> {
  readonly marks: Marks;
  private readonly shadows = times(3 * maxTops, nothing);
  private readonly halos = times(maxTops, nothing);
  private readonly haloColours = times(maxTops, () => new Color());
  private readonly rings = times(maxWaves, nothing);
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
        : new MeshStandardMaterial({ color: theme.colours.floor ?? "#586892", metalness: 0.45, roughness: 0.46 }),
    );
    this.marks = new Marks(surface, bowl ? relief : 0);
    this.add(this.marks);
    mapFromAbove(this.geometry);
    this.paintOn(this.material, picture || bowl ? "" : houseMarkings);
    if (!bowl) return;
    // This stays beneath a theme's bowl, where it shows through any hole.
    this.geometry.translate(0, -1.5 * relief, 0);
    this.add(new Mesh(bowl.geometry, bowl.materials));
    for (const material of bowl.materials) this.paintOn(material, "");
  }

  /** Has a material show the bowl's shading, and the tops' shadows and light, over any markings. */
  private paintOn(material: Material, markings: string): void {
    material.customProgramCacheKey = () => `floor ${markings}`;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.lights.uniforms, {
        bowlRadius: { value: this.surface.radius },
        toKeyLight: { value: toKeyLight },
        shadows: { value: this.shadows },
        halos: { value: this.halos },
        haloColours: { value: this.haloColours },
        waves: { value: this.rings },
      });
      shader.vertexShader = `varying vec3 vPlace;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$&\nvPlace = position;",
      );
      shader.fragmentShader = shader.fragmentShader
        .replace("#include <common>", `$&${declarations}`)
        .replace("#include <emissivemap_fragment>", `$&${markings}`)
        .replace("#include <opaque_fragment>", `${lighting}\n$&`);
    };
  }

  reset(): void {
    this.marks.reset();
    this.waves.length = this.nextWave = 0;
    for (const disc of [...this.shadows, ...this.halos, ...this.rings]) disc.copy(nothing());
  }

  /** Casts a part's shadow, which is wider and fainter the higher the part is. */
  shade(seat: number, part: number, from: Vector3, radius: number): void {
    const height = Math.max(this.surface.clearance(from), 0);
    const { x, z } = from.clone().addScaledVector(toKeyLight, -0.6 * height);
    this.shadows[3 * seat + part]?.set(x, z, 1.15 * radius + 0.2 * height, 0.9 / (1 + 8 * height));
  }

  /** Pools a top's colour under it. The player's has the marker too. */
  halo(seat: number, from: Vector3, radius: number, colour: Color, strength: number): void {
    this.halos[seat]?.set(from.x, from.z, radius, strength);
    this.haloColours[seat]?.copy(colour);
  }

  /** Sends a shock wave out over the floor. */
  ripple(from: Vector3, reach: number): void {
    this.rings[this.nextWave]?.set(from.x, from.z, 0, 0);
    this.waves[this.nextWave] = { age: 0, reach };
    this.nextWave = (this.nextWave + 1) % maxWaves;
  }

  advance(seconds: number): void {
    this.marks.advance(seconds);
    for (const [i, wave] of this.waves.entries()) {
      wave.age += seconds;
      const left = Math.max(1 - wave.age / waveSeconds, 0);
      this.rings[i]?.setZ(wave.reach * (1 - left ** 3)).setW(left ** 2 * Math.min(wave.age / 0.04, 1));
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
