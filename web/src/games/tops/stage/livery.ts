import { Color, DataTexture, type Material, MeshStandardMaterial, SRGBColorSpace } from "three";

const finishes = ["steel", "enamel", "carbon", "ivory", "glow"] as const;
export type Finish = (typeof finishes)[number];

/** Returns where a finish lies in a livery's textures, each of which is one pixel a finish. */
export function swatchOf(finish: Finish): number {
  return (finishes.indexOf(finish) + 0.5) / finishes.length;
}

function swatches(colours: Record<Finish, number>): DataTexture {
  const bytes = finishes.flatMap((finish) => [...[16, 8, 0].map((shift) => (colours[finish] >> shift) & 255), 255]);
  return Object.assign(new DataTexture(new Uint8Array(bytes), finishes.length, 1), { needsUpdate: true });
}

/** Its gleams are too faint to bloom. On a spinning blade they would flicker, and hide its edge. */
class Lacquer extends MeshStandardMaterial {
  override onBeforeCompile(shader: { fragmentShader: string }): void {
    const capped = "$&\nreflectedLight.directSpecular = min(reflectedLight.directSpecular, 0.9);";
    shader.fragmentShader = shader.fragmentShader.replace("#include <lights_fragment_end>", capped);
  }
}

/** What a part is drawn with: as itself, and as an after-image. */
export type Dress = Record<"solid" | "ghost", Material | Material[]>;

/** All of one seat's finishes in one material, so that a part is one draw call. */
export class Livery implements Dress {
  readonly solid: MeshStandardMaterial;
  /** For the blade's after-images. */
  readonly ghost: MeshStandardMaterial;
  /** Its copies of a theme's materials: each solid one's colour, and the colour that it has at full life. */
  private readonly paints: [shown: Color, full: Color][] = [];
  private readonly ghosts: Material[] = [];

  constructor(readonly colour: Color) {
    const paint = colour.getHex();
    const dimmed = colour.clone().multiplyScalar(0.05).getHex();
    const tint = (colours: Record<Finish, number>) => Object.assign(swatches(colours), { colorSpace: SRGBColorSpace });
    // Green is roughness, and blue is metalness.
    const surface = swatches({ steel: 0x0046ec, enamel: 0x003c70, carbon: 0x007060, ivory: 0x007000, glow: 0x008000 });
    this.solid = new Lacquer({
      map: tint({ steel: 0xdde4f2, enamel: paint, carbon: 0x14161f, ivory: 0xd0d3dc, glow: paint }),
      emissiveMap: tint({ steel: 0, enamel: dimmed, carbon: 0, ivory: 0, glow: paint }),
      emissive: new Color("white"),
      roughnessMap: surface,
      metalnessMap: surface,
      metalness: 1,
    });
    this.ghost = ghostOf(this.solid);
    this.ghosts.push(this.ghost);
  }

  /** Returns this seat's copies of a model's materials. Those whose names begin with "seat" take its colour. */
  dress(materials: Material[]): Dress {
    const solid = materials.map((material) => {
      const copy = material.clone();
      if ("color" in copy && copy.color instanceof Color) {
        if (/^seat/i.test(copy.name)) copy.color.copy(this.colour);
        this.paints.push([copy.color, copy.color.clone()]);
      }
      return copy;
    });
    const ghost = solid.map(ghostOf);
    this.ghosts.push(...ghost);
    return { solid, ghost };
  }

  /** Sets the opacity of the after-images. */
  blur(opacity: number): void {
    for (const ghost of this.ghosts) ghost.opacity = opacity;
  }

  /** `life` falls to zero as a top becomes wreckage, which must not be taken for a top in the fight. */
  light(life: number, glow: number): void {
    const brightness = 0.58 + 0.42 * life;
    this.solid.color.setScalar(brightness);
    this.solid.emissiveIntensity = life * glow;
    for (const [shown, full] of this.paints) shown.copy(full).multiplyScalar(brightness);
  }
}

function ghostOf<Kind extends Material>(solid: Kind): Kind {
  return Object.assign(solid.clone(), { transparent: true, depthWrite: false });
}
