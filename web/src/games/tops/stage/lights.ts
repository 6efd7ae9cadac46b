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
  PointLight,
  Scene,
  type Texture,
  type Vector3,
  type WebGLRenderer,
} from "three";
import { easing } from "../../../kit/clock";
import type { Scheme } from "../colours";
import { theme } from "../theme";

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
  private readonly left = new DirectionalLight("white", 1.6);
  private readonly right = new DirectionalLight("white", 1.2);
  private readonly spark = new PointLight("white", 0, 0.9);

  constructor() {
    super();
    const key = new DirectionalLight("#fff3e0", 2.2);
    key.position.set(-0.6, 1.2, 1.4);
    this.left.position.set(-2, 0.8, -0.5);
    this.right.position.set(2, 0.8, -0.2);
    this.left.color = this.uniforms.mainColour.value;
    this.right.color = this.uniforms.accentColour.value;
    this.add(key, this.left, this.right, this.spark);
  }

  fadeTo([main, accent]: Scheme): void {
    this.wanted.main.set(main);
    this.wanted.accent.set(accent);
  }

  /** Lights up the place of a contact for a moment. */
  flash(at: Vector3, colour: Color, strength: number): void {
    this.spark.position.copy(at).y += 0.07;
    this.spark.color.copy(colour);
    this.spark.intensity = 0.03 * strength;
  }

  surge(strength: number): void {
    this.uniforms.flare.value = Math.max(this.uniforms.flare.value, strength);
  }

  /** `seconds` are the fight's, and `screenSeconds` the viewer's. */
  advance(seconds: number, screenSeconds: number, still: boolean): void {
    const { mainColour, accentColour, now, flare } = this.uniforms;
    mainColour.value.lerp(this.wanted.main, easing(5, screenSeconds));
    accentColour.value.lerp(this.wanted.accent, easing(5, screenSeconds));
    if (!still) now.value = (now.value + screenSeconds) % 3600; // a float in a shader has few digits
    flare.value *= still ? 0 : 1 - easing(3, screenSeconds);
    this.spark.intensity *= 1 - easing(14, seconds);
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
  const band = new CylinderGeometry(8, 8, 1.1, 32, 1, true).translate(0, 2.6, 0);
  hall.add(new Mesh(band, Object.assign(lamp(1.1), { side: BackSide })));
  const generator = new PMREMGenerator(renderer);
  const { texture } = generator.fromScene(hall, 0.02, 0.1, 100, { size: 64 });
  generator.dispose();
  return texture;
}
