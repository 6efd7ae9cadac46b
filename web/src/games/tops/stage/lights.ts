import {
  BackSide,
  Color,
  CylinderGeometry,
  DirectionalLight,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from "three";
import { easing } from "../../../kit/clock";
import type { Scheme } from "../colours";
import { theme } from "../theme";
import { Flare } from "./flare";

/** The way to the main lamp. It is behind and to one side, so that shadows fall where they are seen. */
export const toKeyLight = new Vector3(-0.62, 1, -0.42).normalize();

/** The stadium's lamps, and the colours and mood that its shaders share. */
export class Lights extends Group {
  readonly uniforms = {
    mainColour: { value: new Color("black") },
    accentColour: { value: new Color("black") },
    now: { value: 0 },
    /** A surge of the house lights, which dies away. */
    flare: { value: 0 },
  };
  private readonly wanted = { main: new Color(), accent: new Color() };
  private readonly left = new DirectionalLight("white", 1.1);
  private readonly right = new DirectionalLight("white", 0.7);
  private readonly flare = new Flare();

  constructor() {
    super();
    const key = new DirectionalLight("#fff3e0", 2);
    key.position.copy(toKeyLight);
    const fill = new DirectionalLight("#dfe8ff", 0.85);
    fill.position.set(-0.2, 1, 1.1);
    this.left.position.set(-2, 0.8, -0.5);
    this.right.position.set(2, 0.8, -0.2);
    this.left.color = this.uniforms.mainColour.value;
    this.right.color = this.uniforms.accentColour.value;
    this.add(key, fill, this.left, this.right);
  }

  fadeTo([main, accent]: Scheme): void {
    this.wanted.main.set(main);
    this.wanted.accent.set(accent);
  }

  surge(strength: number): void {
    this.flare.raise(strength);
  }

  advance(screenSeconds: number, still: boolean): void {
    const { mainColour, accentColour, now, flare } = this.uniforms;
    mainColour.value.lerp(this.wanted.main, easing(5, screenSeconds));
    accentColour.value.lerp(this.wanted.accent, easing(5, screenSeconds));
    if (!still) now.value = (now.value + screenSeconds) % 3600; // a float in a shader has few digits
    this.flare.advance(screenSeconds);
    flare.value = still ? 0 : this.flare.level;
  }
}

/** Returns a hall for metal to reflect: a ring of lamps overhead, a band of light around the walls, and pale panels that edges catch. */
export function buildEnvironment(renderer: WebGLRenderer): Texture {
  const lamp = (brightness: number) =>
    new MeshBasicMaterial({ color: new Color("#dfe8ff").multiplyScalar(brightness) });
  const hall = new Scene();
  const { background } = theme.colours;
  hall.background = background ? new Color(background).multiplyScalar(0.12).addScalar(0.02) : new Color("#232a45");
  const hang = (width: number, height: number, brightness: number, angle: number, above: number) => {
    const panel = new Mesh(new PlaneGeometry(width, height), lamp(brightness));
    panel.position.setFromCylindricalCoords(6, angle, above);
    panel.lookAt(0, 0, 0);
    hall.add(panel);
  };
  for (let i = 0; i < 8; i++) {
    hang(3.6, 1.8, i % 2 ? 1.6 : 3.2, ((i + 0.5) * Math.PI) / 4, 7);
    hang(1.5, 4.5, i % 2 ? 1.3 : 0.5, ((i + 0.5) * Math.PI) / 4, -1.5);
  }
  hang(9, 9, 1.1, 0, 22); // for flat steel, which seen from above would mirror the dark
  const band = new CylinderGeometry(8, 8, 1.1, 32, 1, true).translate(0, 2.6, 0);
  hall.add(new Mesh(band, Object.assign(lamp(1.1), { side: BackSide })));
  const generator = new PMREMGenerator(renderer);
  const { texture } = generator.fromScene(hall, 0.02, 0.1, 100, { size: 64 });
  generator.dispose();
  return texture;
}
