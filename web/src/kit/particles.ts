import {
  Color,
  type ColorRepresentation,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import { interleave, strideOf } from "./interleave";

/** How one particle looks and moves, in metres and seconds. */
export interface Look {
  colour: Color;
  life: number;
  size: number;
  /** It is drawn as long as the way that it travels in this time. */
  streak: number;
  gravity: number;
  /** How much it hides what is behind it, from 0 to 1. Without this it only adds light, and is lost on a pale ground. */
  cover?: number;
}

/** Returns a colour brighter than white, which blooms. */
export function hot(colour: ColorRepresentation, brightness: number): Color {
  return new Color(colour).multiplyScalar(brightness);
}

const layout = { origin: 3, velocity: 3, colour: 4, timing: 2, shape: 3 };
const stride = strideOf(layout);

const vertexShader = /* glsl */ `
  uniform float now;
  attribute vec3 origin, velocity, shape; // size, streak, gravity
  attribute vec4 colour; // and cover
  attribute vec2 timing; // birth, life
  varying vec2 vCorner;
  varying vec4 vColour;
  const float drag = 3.0;

  void main() {
    float age = now - timing.x, left = 1.0 - age / max(timing.y, 1e-4);
    if (left <= 0.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
    vec3 fall = vec3(0.0, -shape.z / drag, 0.0); // the velocity that it tends to
    float kept = exp(-drag * age);
    vec4 centre = modelViewMatrix * vec4(origin + fall * age + (velocity - fall) * (1.0 - kept) / drag, 1.0);
    vec2 motion = (mat3(modelViewMatrix) * mix(fall, velocity, kept)).xy;
    vec2 along = normalize(motion + vec2(1e-6, 0.0));
    float size = shape.x * (0.4 + 0.6 * left);
    centre.xy += along * position.x * (size + shape.y * length(motion)) + vec2(-along.y, along.x) * position.y * size;
    gl_Position = projectionMatrix * centre;
    vCorner = position.xy;
    vColour = vec4(colour.rgb * left * left, colour.a * left);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vCorner;
  varying vec4 vColour;

  void main() {
    float core = max(1.0 - length(vCorner), 0.0);
    vec3 light = mix(vColour.rgb, vec3(length(vColour.rgb)), 0.5 * core * core); // whitest in the middle
    gl_FragColor = vec4(light * core * core, vColour.a * smoothstep(0.1, 0.5, core));
  }`;

/** Points and streaks of light, in one draw call. The GPU moves them, and the newest replace the oldest. */
export class Particles extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly now = { value: 0 };
  private next = 0;
  private lastDeath = 0;

  constructor(capacity: number) {
    super(new InstancedBufferGeometry());
    const quad = new PlaneGeometry(2, 2);
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    this.geometry.setIndex(quad.index).setAttribute("position", quad.getAttribute("position")).instanceCount = 0;
    interleave(this.geometry, this.buffer, layout);
    this.material = new ShaderMaterial({
      uniforms: { now: this.now },
      vertexShader,
      fragmentShader,
      premultipliedAlpha: true,
      transparent: true,
      depthWrite: false,
    });
    this.frustumCulled = false;
  }

  emit(at: Vector3, velocity: Vector3, { colour, life, size, streak, gravity, cover = 0 }: Look): void {
    this.buffer.set(
      [...at, ...velocity, ...colour, cover, this.now.value, life, size, streak, gravity],
      this.next * stride,
    );
    this.buffer.needsUpdate = true;
    this.geometry.instanceCount = Math.max(this.geometry.instanceCount, this.next + 1);
    this.lastDeath = Math.max(this.lastDeath, this.now.value + life);
    this.next = (this.next + 1) % this.buffer.count;
  }

  /** Throws particles every way, at up to `speed` on top of `drift`, with lives that vary. */
  spray(count: number, at: Vector3, drift: Vector3, speed: number, look: Look): void {
    const velocity = new Vector3();
    for (let i = 0; i < count; i++) {
      velocity.randomDirection().multiplyScalar(speed * Math.random());
      velocity.addScaledVector(drift, 0.3 + 0.7 * Math.random());
      this.emit(at, velocity, { ...look, life: look.life * (0.5 + 0.5 * Math.random()) });
    }
  }

  advance(seconds: number): void {
    this.now.value += seconds;
    if (this.now.value > this.lastDeath) this.reset(); // so that the dead are not drawn, and the time stays small
  }

  reset(): void {
    this.now.value = this.lastDeath = this.next = this.geometry.instanceCount = 0;
  }
}
