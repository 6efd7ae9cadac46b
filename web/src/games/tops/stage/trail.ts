import { AdditiveBlending, type Color, DoubleSide, Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from "three";
import { up } from "./surface";

const samples = 30;
const sampleSeconds = 1 / 60;

// Along the ribbon uv.x runs from 0 at its head, and across it uv.y from 0 to 1.
const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform float heat;
  varying vec2 vUv;
  void main() {
    float middle = clamp(1.0 - abs(2.0 * vUv.y - 1.0), 0.0, 1.0), left = clamp(1.0 - vUv.x, 0.0, 1.0);
    float core = pow(middle, 8.0);
    gl_FragColor = vec4((colour * (0.3 * middle + core) + 0.12 * core) * left * left * heat, 1.0);
  }`;

/** A ribbon of light along the way that a top has come. */
export class Trail extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly heat = { value: 0 };
  /** Newest first. */
  private points: Vector3[] = [];
  private sinceSample = 0;

  constructor(colour: Color) {
    super(new PlaneGeometry(1, 1, samples - 1, 1));
    this.material = new ShaderMaterial({
      uniforms: { colour: { value: colour }, heat: this.heat },
      vertexShader,
      fragmentShader,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.frustumCulled = false;
  }

  reset(): void {
    this.points = [];
  }

  draw(head: Vector3, halfWidth: number, heat: number, seconds: number): void {
    if (this.points.length === 0) this.points = Array.from({ length: samples }, () => head.clone());
    const [previous = head] = this.points;
    this.sinceSample += seconds;
    const due = Math.min(Math.floor(this.sinceSample / sampleSeconds), samples);
    this.sinceSample %= sampleSeconds;
    const fresh = Array.from({ length: due }, (_, i) => head.clone().lerp(previous, i / due));
    this.points = [head.clone(), ...fresh, ...this.points.slice(1)].slice(0, samples);

    const vertices = this.geometry.getAttribute("position");
    const side = new Vector3();
    for (const [i, point] of this.points.entries()) {
      side.subVectors(this.points[i - 2] ?? head, this.points[i + 1] ?? point).cross(up);
      side.setLength(halfWidth * (1 - (0.7 * i) / samples));
      vertices.setXYZ(i, point.x + side.x, point.y, point.z + side.z);
      vertices.setXYZ(samples + i, point.x - side.x, point.y, point.z - side.z);
    }
    vertices.needsUpdate = true;
    this.heat.value = heat;
  }
}
