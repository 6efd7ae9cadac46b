import { type Color, DoubleSide, Float32BufferAttribute, Mesh, PlaneGeometry, ShaderMaterial } from "three";
import { BufferGeometryUtils } from "three/addons";

const count = 420;
const lifeSeconds = 8; // by which the last piece has sunk

const vertexShader = /* glsl */ `
  uniform float age;
  uniform vec3 colour;
  attribute vec4 lot; // four numbers from 0 to 1 that make each piece its own
  varying vec3 vColour;

  void main() {
    float time = max(age - 2.2 * lot.w * lot.w, 0.0), spent = 1.0 - exp(-3.0 * time);
    float bearing = 6.283 * lot.x + 0.3 * time * (lot.z - 0.5), flutter = time * (5.0 + 7.0 * lot.y) + 40.0 * lot.x;
    // Each is shot up and inward from the rim, is stopped by the air, and sinks.
    float reach = 0.68 - 0.75 * lot.y * spent + 0.015 * sin(0.6 * flutter);
    float height = (0.3 + 0.6 * lot.z) * spent - 0.19 * time;
    vec4 place = modelViewMatrix * vec4(reach * cos(bearing), height, reach * sin(bearing), 1.0);
    vec2 along = vec2(cos(0.4 * flutter), sin(0.4 * flutter));
    // None is seen before its time, under the floor, or so near as to fill the picture.
    float size = 0.008 * step(0.001, time) * smoothstep(-0.14, -0.04, height) * smoothstep(0.2, 0.45, -place.z);
    place.xy += size * (along * position.x + vec2(-along.y, along.x) * position.y * cos(flutter));
    gl_Position = projectionMatrix * place;
    vColour = mix(colour, vec3(1.0), 0.8 * step(0.7, fract(37.0 * lot.z))) * (0.4 + 1.1 * pow(abs(cos(flutter)), 4.0));
  }`;

const fragmentShader = /* glsl */ `
  varying vec3 vColour;
  void main() { gl_FragColor = vec4(vColour, 1.0); }`;

/** A shower of foil, in one draw call. The GPU moves it. */
export class Confetti extends Mesh {
  private readonly age = { value: lifeSeconds };

  constructor(colour: Color) {
    const pieces = Array.from({ length: count }, () => {
      const lot = Array.from({ length: 4 }, Math.random);
      return new PlaneGeometry(2, 1.2).setAttribute("lot", new Float32BufferAttribute(Array(4).fill(lot).flat(), 4));
    });
    super(BufferGeometryUtils.mergeGeometries(pieces));
    const uniforms = { age: this.age, colour: { value: colour } };
    this.material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: DoubleSide });
    this.frustumCulled = false;
  }

  fire(): void {
    this.age.value = 0;
  }

  reset(): void {
    this.age.value = lifeSeconds;
  }

  advance(seconds: number): void {
    this.age.value += seconds;
    this.visible = this.age.value < lifeSeconds;
  }
}
