import {
  AdditiveBlending,
  type ColorRepresentation,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  RingGeometry,
  TorusGeometry,
} from "three";
import { paint, radial } from "./paint";
import type { Surface } from "./surface";

/** The bowl, its lit rim and the deck around it. */
export class Stadium extends Group {
  private readonly floor = new MeshStandardMaterial({
    color: "#252b42",
    metalness: 0.35,
    roughness: 0.42,
    emissiveMap: markings(),
  });
  private readonly lamp = new MeshBasicMaterial({ toneMapped: false });
  private readonly glow = new MeshBasicMaterial({
    map: radial([
      [0.5, 0.42],
      [0.6, 0.14],
      [1, 0],
    ]),
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });

  constructor(surface: Surface) {
    super();
    const { radius } = surface;
    const bowl = new RingGeometry(0, radius, 96, 24).rotateX(-Math.PI / 2);
    const points = bowl.getAttribute("position");
    for (let i = 0; i < points.count; i++) points.setY(i, surface.height(Math.hypot(points.getX(i), points.getZ(i))));
    bowl.computeVertexNormals();

    const ring = (at: number, thickness: number) => new TorusGeometry(at, thickness, 10, 96).rotateX(Math.PI / 2);
    const steel = new MeshStandardMaterial({ color: "#59617a", metalness: 1, roughness: 0.3 });
    this.add(
      new Mesh(bowl, this.floor),
      new Mesh(ring(radius + 0.018, 0.02), steel),
      new Mesh(ring(radius - 0.002, 0.005), this.lamp),
      new Mesh(ring(radius + 0.046, 0.003), this.lamp),
      new Mesh(new RingGeometry(radius, 2 * radius, 64).rotateX(-Math.PI / 2), this.glow),
    );
  }

  light(colour: ColorRepresentation): void {
    this.floor.emissive.set(colour);
    this.lamp.color.set(colour).offsetHSL(0, 0, 0.08);
    this.glow.color.set(colour);
  }
}

/** Rings and spokes, which are what makes the bowl's curve readable. */
function markings() {
  return paint(1024, (context) => {
    context.fillStyle = "#101010";
    context.fillRect(-1, -1, 2, 2);
    const arc = (radius: number, width: number, shade: string, from = 0, to = 2 * Math.PI) => {
      Object.assign(context, { lineWidth: width, strokeStyle: shade });
      context.beginPath();
      context.arc(0, 0, radius, from, to);
      context.stroke();
    };
    arc(0.1, 0.008, "#999");
    for (const radius of [0.3, 0.525]) arc(radius, 0.005, "#666");
    arc(0.75, 0.012, "#bbb");
    for (let spoke = 0; spoke < 24; spoke++) {
      const angle = (spoke * Math.PI) / 12;
      arc(0.875, 0.09, "#555", angle + 0.03, angle + Math.PI / 12 - 0.03);
      if (spoke % 2 === 0) arc(0.425, 0.65, "#444", angle - 0.004, angle + 0.004);
    }
  });
}
