import {
  AdditiveBlending,
  BackSide,
  BoxGeometry,
  CanvasTexture,
  Color,
  DirectionalLight,
  DoubleSide,
  EdgesGeometry,
  Group,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  RepeatWrapping,
  RingGeometry,
  ShaderMaterial,
  SphereGeometry,
  SRGBColorSpace,
} from "three";
import { make } from "../../kit/dom";
import type { Box, Finish, Frame, Scenery } from "./frame.gen";
import { centreOf, sizeOf } from "./space";

/** Each finish's colour, and the metres after which its panels repeat. */
const finishes: Record<Finish, [string, number]> = {
  Ground: ["#7c86a3", 2],
  Wall: ["#d8cdc4", 3.25],
  Deck: ["#4b83a6", 1.5],
  Trim: ["#e2703f", 1.3],
  Tile: ["#8fe3e8", 0.5],
};

const glowing = (colour: string, brightness: number) =>
  new MeshBasicMaterial({ color: new Color(colour).multiplyScalar(brightness) });

/** The views that the level brings with it. Every one is sized from the simulation's own boxes. */
export class Level extends Group {
  private readonly blocks: Mesh[];
  private readonly field: Mesh<BoxGeometry, MeshBasicMaterial>;

  constructor({ solids, blocks, pool, stasis, gates }: Scenery) {
    super();
    const [panel, lamp] = [paintPanel(false), glowing("#59e0ff", 1.8)];
    const materials = new Map(
      Object.entries(finishes).map(([finish, [color]]) => [finish, new MeshStandardMaterial({ color, map: panel })]),
    );
    for (const { box, finish } of solids) {
      this.add(solid(box, materials.get(finish) as MeshStandardMaterial, finishes[finish][1]));
      if (finish === "Wall") this.add(stripe(box, lamp));
    }
    const crate = new MeshStandardMaterial({ color: "#d9a34a", map: paintPanel(true) });
    const machine = new MeshStandardMaterial({ color: "#3a4160", map: panel });
    this.blocks = blocks.map((box, i) => (i < 2 ? outlined(solid(box, machine, 1), "#ffc531") : solid(box, crate)));

    const water = new MeshStandardMaterial({
      color: "#0aa5d8",
      roughness: 0.15,
      transparent: true,
      opacity: 0.62,
      side: DoubleSide,
    });
    const surface = new Mesh(new PlaneGeometry(sizeOf(pool).x, sizeOf(pool).z).rotateX(-Math.PI / 2), water);
    surface.position.copy(centreOf(pool)).y = pool.max.y;

    const haze = {
      color: "#3fa9ff",
      transparent: true,
      blending: AdditiveBlending,
      depthWrite: false,
      side: DoubleSide,
    };
    this.field = outlined(new Mesh(new BoxGeometry(...sizeOf(stasis)), new MeshBasicMaterial(haze)), "#59c8ff");
    this.field.position.copy(centreOf(stasis));

    for (const { place } of gates) {
      const ring = new Mesh(new RingGeometry(0.62, 0.75, 6).rotateX(-Math.PI / 2), glowing("#ff3d7f", 2));
      ring.position.copy(place).y += 0.01;
      this.add(ring);
    }
    this.add(...this.blocks, surface, this.field, ...daylight());
  }

  draw({ blocks, frozenFor }: Frame): void {
    for (const [i, box] of blocks.entries()) {
      const mesh = this.blocks[i] as Mesh;
      mesh.visible = box.max.y > box.min.y;
      mesh.position.copy(centreOf(box));
    }
    this.field.material.opacity = 0.015 + 0.14 * Math.min(frozenFor, 1);
  }
}

/** With a period, its panels line up with those of its neighbours. Without one, each face is a panel. */
function solid(box: Box, material: MeshStandardMaterial, period?: number): Mesh {
  const [geometry, centre] = [new BoxGeometry(...sizeOf(box)), centreOf(box)];
  const [places, normals, uvs] = [
    geometry.getAttribute("position"),
    geometry.getAttribute("normal"),
    geometry.getAttribute("uv"),
  ];
  for (let i = 0; period && i < places.count; i++) {
    const [x, y, z] = [places.getX(i) + centre.x, places.getY(i) + centre.y, places.getZ(i) + centre.z];
    uvs.setXY(i, (normals.getX(i) ? z : x) / period, (normals.getY(i) ? z : y) / period);
  }
  const mesh = Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
  mesh.position.copy(centre);
  return mesh;
}

/** A band of light around a wall, near its top. */
function stripe(wall: Box, material: MeshBasicMaterial): Mesh {
  const band = new Mesh(new BoxGeometry(...sizeOf(wall).addScalar(0.04).setY(0.12)), material);
  band.position.copy(centreOf(wall)).y = wall.max.y - 0.8;
  return band;
}

function outlined<M extends Mesh>(mesh: M, colour: string): M {
  const edges = new LineSegments(
    new EdgesGeometry(mesh.geometry),
    new LineBasicMaterial({ color: new Color(colour).multiplyScalar(2.5) }),
  );
  edges.scale.setScalar(1.003);
  return mesh.add(edges);
}

function paintPanel(braced: boolean): CanvasTexture {
  const canvas = make("canvas", { width: 256, height: 256 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const sheen = context.createLinearGradient(0, 0, 256, 256);
  sheen.addColorStop(0, "#fff");
  sheen.addColorStop(1, "#e4e4e4");
  Object.assign(context, { fillStyle: sheen, strokeStyle: "#a8a8a8", lineWidth: braced ? 44 : 5 });
  context.fillRect(0, 0, 256, 256);
  context.stroke(new Path2D(braced ? "M0 0H256V256H0ZL256 256" : "M0 0H256V256H0Z"));
  context.fillStyle = "#b8b8b8";
  for (const x of [14, 237]) for (const y of [14, 237]) context.fillRect(x, y, 5, 5);
  const repeating = { wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  return Object.assign(new CanvasTexture(canvas), repeating, { colorSpace: SRGBColorSpace, anisotropy: 8 });
}

/** A low sun, and an evening sky. */
function daylight() {
  const sun = Object.assign(new DirectionalLight("#ffe0b8", 2.6), { castShadow: true });
  sun.position.set(-16, 30, 13);
  Object.assign(sun.shadow.camera, { left: -29, right: 29, top: 29, bottom: -29, far: 70 });
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.04;
  const sky = new ShaderMaterial({
    vertexShader:
      "varying float height; void main() { height = normalize(position).y; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }",
    fragmentShader:
      "varying float height; void main() { gl_FragColor = vec4(mix(vec3(0.95, 0.45, 0.32), vec3(0.04, 0.1, 0.38), smoothstep(0.05, 0.6, height)), 1.0); }",
    side: BackSide,
  });
  return [sun, new HemisphereLight("#b4c4ff", "#8a7078", 1.9), new Mesh(new SphereGeometry(120), sky)];
}
