import { BufferGeometry, type Color, DynamicDrawUsage, InterleavedBuffer, Mesh, ShaderMaterial, Vector3 } from "three";
import { interleave, strideOf } from "../../../kit/interleave";
import { type Surface, up } from "./surface";

/** Enough for half a minute of four tops. After that the newest replace the oldest. */
const capacity = 6000;
const layout = { position: 3, corner: 2, colour: 3, mark: 3 };
const stride = strideOf(layout);
// biome-ignore format: a square
const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;

const vertexShader = /* glsl */ `
  attribute vec2 corner;
  attribute vec3 colour, mark; // birth, weight, and 1 for a scorch
  varying vec2 vCorner;
  varying vec3 vColour, vMark;
  void main() {
    vCorner = corner;
    vColour = colour;
    vMark = mark;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Alpha is premultiplied, so that one mark can both darken the floor and glow.
const fragmentShader = /* glsl */ `
  uniform float now;
  varying vec2 vCorner;
  varying vec3 vColour, vMark;

  // A fine groove, in a band of grazes if it is a scuff. It is bright in its top's colour while it is fresh.
  vec4 scratch(float age, float scuff, float pixel) {
    float across = abs(vCorner.y), fresh = exp(-2.6 * age), width = 0.1 + 0.25 * fresh;
    float groove = (1.0 - smoothstep(width - pixel, width + pixel, across)) * min(width / pixel, 1.0);
    float grazes = scuff * (1.0 - across * across) * (0.6 + 0.4 * sin(13.0 * vCorner.y) * max(1.0 - 3.0 * pixel, 0.0));
    float cover = groove * (0.36 + 0.55 * fresh);
    vec3 bare = mix(0.16 * vColour + 0.16, 1.5 * vColour, fresh);
    return vec4(bare * cover + 0.06 * grazes, max(cover, 0.28 * grazes));
  }

  // Streaks of tempered metal, rust at the edge and straw at the heart, which cools.
  // However many pile up, they are no darker than the rust, and so are not taken for shadows.
  vec4 scorch(float age, float force) {
    float fan = vCorner.y / (0.12 + abs(vCorner.x)) + 40.0 * vMark.x;
    float streaks = sin(5.0 * fan) * sin(8.0 * fan + sign(vCorner.x));
    float heat = 1.0 - smoothstep(0.0, 0.68 + 0.32 * streaks, length(vCorner));
    float cover = smoothstep(0.0, 0.6, heat) * (0.14 + 0.36 * force);
    vec3 temper = mix(vec3(0.17, 0.085, 0.05), vec3(0.42, 0.32, 0.2), pow(heat, 4.0));
    return vec4(temper * cover + vColour * 0.3 * force * pow(heat, 5.0) * exp(-2.6 * age), cover);
  }

  void main() {
    float age = now - vMark.x, pixel = 0.7 * fwidth(vCorner.y) + 1e-4;
    gl_FragColor = vMark.z > 0.5 ? scorch(age, vMark.y) : scratch(age, vMark.y, pixel);
  }`;

/** What a round leaves on the floor: tracks, scuffs and scorches, in one draw call. They lie over any theme's bowl. */
export class Marks extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly buffer = new InterleavedBuffer(new Float32Array(4 * capacity * stride), stride);
  private readonly now = { value: 0 };
  private laid = 0;

  /** `relief` is how far the floor's bumps may stand from the surface, in metres. */
  constructor(
    private readonly surface: Surface,
    private readonly relief: number,
  ) {
    super(new BufferGeometry());
    this.buffer.setUsage(DynamicDrawUsage);
    interleave(this.geometry, this.buffer, layout);
    const squares = Array.from({ length: capacity }, (_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
    this.geometry.setIndex(squares.flat());
    this.material = new ShaderMaterial({
      uniforms: { now: this.now },
      vertexShader,
      fragmentShader,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
    });
    this.renderOrder = -1; // under all else that is transparent
    this.frustumCulled = false;
    this.reset();
  }

  reset(): void {
    this.laid = this.now.value = 0;
    this.geometry.setDrawRange(0, 0);
  }

  advance(seconds: number): void {
    this.now.value += seconds;
  }

  /** Lays a length of a tip's track. `scuff` runs from 0 to 1. */
  scratch(from: Vector3, to: Vector3, colour: Color, scuff: number): void {
    const half = to.clone().sub(from).multiplyScalar(0.5);
    this.lay(from.clone().add(half), half, 0.009, colour, [scuff, 0]);
  }

  /** Burns the floor under a contact, along the way that its sparks went. `force` runs from 0 to 1. */
  scorch(at: Vector3, tangent: Vector3, ember: Color, force: number): void {
    const length = 0.03 + 0.05 * force;
    this.lay(at, tangent.clone().setLength(length), 0.4 * length, ember, [force, 1]);
  }

  private lay(middle: Vector3, half: Vector3, halfWidth: number, colour: Color, mark: [number, number]): void {
    const { buffer } = this;
    const aside = new Vector3().crossVectors(up, half).setLength(halfWidth);
    const start = 4 * stride * (this.laid++ % capacity);
    for (const [i, [along, across]] of corners.entries()) {
      const { x, z } = middle.clone().addScaledVector(half, along).addScaledVector(aside, across);
      const y = this.surface.height(Math.hypot(x, z)) + this.relief + 0.001;
      buffer.set([x, y, z, along, across, colour.r, colour.g, colour.b, this.now.value, ...mark], start + i * stride);
    }
    buffer.addUpdateRange(start, 4 * stride);
    buffer.needsUpdate = true;
    this.geometry.setDrawRange(0, 6 * Math.min(this.laid, capacity));
  }
}
