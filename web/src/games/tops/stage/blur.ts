import {
  AdditiveBlending,
  type BufferGeometry,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  RingGeometry,
  ShaderMaterial,
} from "three";
import type { Dress, Livery } from "./livery";

const afterImages = 2;

const vertexShader = /* glsl */ `
  varying vec2 vPlace;
  void main() {
    vPlace = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

// Two thin arcs that chase the blade's edge. A full disc would make every outline round.
const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float strength;
  varying vec2 vPlace;
  void main() {
    float head = fract(atan(-vPlace.y, vPlace.x) / 3.14159);
    float arc = 1.0 - smoothstep(0.0, 0.02 + 0.06 * head, abs(length(vPlace) - 1.0));
    gl_FragColor = vec4(mix(colour, vec3(1.0), 0.5 * head) * arc * head * head * strength, 1.0);
  }`;

/** What makes a blade look fast: its after-images, and streaks at its edge. It rides on the blade. */
export class Blur extends Group {
  private readonly ghosts: InstancedMesh;
  private readonly strength = { value: 0 };

  constructor(
    blade: BufferGeometry,
    { ghost }: Dress,
    private readonly livery: Livery,
  ) {
    super();
    this.ghosts = new InstancedMesh(blade, ghost, afterImages);
    for (let i = 0; i < afterImages; i++) {
      // A little smaller each time, so that flat faces do not fight over their depth.
      this.ghosts.setMatrixAt(i, new Matrix4().makeRotationY(-0.11 * (i + 1)).multiply(shrunk(0.99 - 0.01 * i)));
    }
    const streaks = new ShaderMaterial({
      uniforms: { colour: { value: livery.colour }, strength: this.strength },
      vertexShader,
      fragmentShader,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.add(
      this.ghosts,
      new Mesh(new RingGeometry(0.88, 1.12, 32).rotateX(-Math.PI / 2).translate(0, 0.04, 0), streaks),
    );
  }

  /** `amount` runs from 0, for a blade at rest, to 1. */
  set(amount: number): void {
    this.visible = amount > 0.02;
    this.livery.blur(0.3 * amount);
    this.strength.value = 0.9 * amount;
  }
}

function shrunk(scale: number): Matrix4 {
  return new Matrix4().makeScale(scale, scale, scale);
}
