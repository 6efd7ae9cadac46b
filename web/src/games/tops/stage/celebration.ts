import { AdditiveBlending, BackSide, Color, CylinderGeometry, Group, Mesh, ShaderMaterial, Vector3 } from "three";
import { easing } from "../../../kit/clock";
import { hot, type Look, Particles } from "../../../kit/particles";
import { topColour } from "../colours";
import { Confetti } from "./confetti";
import { facingShader } from "./facing";
import type { Lights } from "./lights";

const fountains = 10;
const shellsPerSecond = 5;

/**
 * A win puts a spotlight and a whirl of sparks on the player's top. A big one also turns the main lights to its colour,
 * with fountains, fireworks and confetti. It runs on the screen's time, since the fight's is slowed by then.
 */
export class Celebration extends Group {
  private readonly colour = new Color(topColour(0));
  private readonly spark: Look = {
    colour: hot(this.colour, 6),
    life: 1,
    size: 0.0028,
    streak: 0.014,
    gravity: 1.6,
    cover: 1,
  };
  private readonly particles = new Particles(1200);
  private readonly confetti = new Confetti(this.colour);
  private readonly brightness = { value: 0 };
  private readonly spotlight = buildSpotlight(this.colour, this.brightness);
  private size: "none" | "win" | "big" = "none";
  private sparkSeconds = 0;
  private shellSeconds = 0;
  private warmedUp = false;

  constructor(
    private readonly bowlRadius: number,
    private readonly lights: Lights,
  ) {
    super();
    this.add(this.particles, this.confetti, this.spotlight);
  }

  /** Sparks fly for `seconds`. For a `calm` viewer only the light changes. */
  start(big: boolean, seconds: number, calm: boolean): void {
    this.size = big ? "big" : "win";
    if (big) this.lights.fadeTo([topColour(0), `#${this.lights.uniforms.accentColour.value.getHexString()}`]);
    if (calm) return;
    this.sparkSeconds = seconds + (big ? 0.8 : 0.3);
    if (big) this.confetti.fire();
  }

  reset(): void {
    this.size = "none";
    this.brightness.value = this.sparkSeconds = this.shellSeconds = 0;
    this.particles.reset();
    this.confetti.reset();
  }

  /** `winner` is the place of the top's tip. */
  draw(winner: Vector3, seconds: number): void {
    this.particles.advance(seconds);
    this.confetti.advance(seconds);
    this.spotlight.visible = this.size !== "none";
    // Both are drawn once with nothing to show, so that the first win does not wait for their shaders.
    if (!this.warmedUp) this.warmedUp = this.confetti.visible = this.spotlight.visible = true;
    if (this.size === "none") return;
    this.spotlight.position.copy(winner);
    this.brightness.value += (1 - this.brightness.value) * easing(6, seconds);

    this.sparkSeconds -= seconds;
    if (this.sparkSeconds <= 0) return;
    this.lights.surge(this.size === "big" ? 0.7 : 0.3);
    repeat(110 * seconds, () => this.whirl(winner));
    if (this.size !== "big") return;
    repeat(170 * seconds, () => this.spout());
    this.shellSeconds -= seconds;
    if (this.shellSeconds < 0) this.burstShell();
  }

  private whirl(about: Vector3): void {
    const out = new Vector3().setFromCylindricalCoords(0.085, 2 * Math.PI * Math.random(), 0);
    const velocity = new Vector3(3 * out.z + out.x, 0.2 + 0.4 * Math.random(), out.z - 3 * out.x);
    this.particles.emit(out.add(about), velocity, { ...this.spark, size: 0.0018, gravity: -0.2 });
  }

  private spout(): void {
    const angle = (2 * Math.PI * Math.floor(fountains * Math.random())) / fountains;
    const from = new Vector3().setFromCylindricalCoords(this.bowlRadius + 0.05, angle, 0.03);
    this.particles.spray(1, from, new Vector3(0, 1.9, 0), 0.2, this.spark);
  }

  /** Shells burst over the far side, which the ending's camera faces. */
  private burstShell(): void {
    this.shellSeconds = 1 / shellsPerSecond;
    const at = new Vector3().setFromCylindricalCoords(
      0.8,
      Math.PI + 3.4 * (Math.random() - 0.5),
      0.2 + 0.2 * Math.random(),
    );
    const colour = hot(this.colour.clone().offsetHSL(0.25 * Math.floor(4 * Math.random()), 0, 0), 8);
    const look = { colour, life: 1.1, size: 0.0045, streak: 0.04, gravity: 0.35, cover: 1 };
    for (let i = 0; i < 70; i++) this.particles.emit(at, new Vector3().randomDirection().multiplyScalar(0.7), look);
  }
}

/** Acts so many times on average, though that is no whole number. */
function repeat(times: number, act: () => void): void {
  for (let left = times + Math.random(); left >= 1; left--) act();
}

function buildSpotlight(colour: Color, brightness: { value: number }): Mesh {
  const height = 0.9;
  const material = new ShaderMaterial({
    uniforms: { colour: { value: colour }, brightness },
    vertexShader: facingShader,
    fragmentShader: /* glsl */ `
      uniform vec3 colour;
      uniform float brightness;
      varying vec2 vUv;
      varying float vFacing;
      void main() {
        float haze = vFacing * vFacing * smoothstep(0.0, 0.2, vUv.y) * (1.0 - vUv.y);
        gl_FragColor = vec4((colour + 0.25) * 0.34 * haze * brightness, 1.0);
      }`,
    blending: AdditiveBlending,
    side: BackSide, // so that the haze is behind the top, and does not wash it out
    transparent: true,
    depthWrite: false,
  });
  return new Mesh(new CylinderGeometry(0.02, 0.13, height, 24, 1, true).translate(0, height / 2, 0), material);
}
