import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Group,
  IcosahedronGeometry,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  OctahedronGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from "three";
import { BufferGeometryUtils } from "three/addons";
import type { Particles } from "../../kit/particles";
import { Spawner, type View } from "../../kit/spawner";
import type { Frame, Item, ItemKind, Mark, Missile } from "./frame.gen";
import { up, vector, yawOf } from "./space";

const joined = (...pieces: BufferGeometry[]) => BufferGeometryUtils.mergeGeometries(pieces);
const lit = (colour: string) => new MeshStandardMaterial({ color: colour, emissive: colour, emissiveIntensity: 0.7 });

const items: Record<ItemKind, [BufferGeometry, Material]> = {
  Health: [joined(new BoxGeometry(0.5, 0.17, 0.17), new BoxGeometry(0.17, 0.5, 0.17)), lit("#3dff9a")],
  Armour: [new CylinderGeometry(0.3, 0.3, 0.1, 5).rotateX(Math.PI / 2), lit("#4d9bff")],
  Shells: [
    joined(...[-0.14, 0, 0.14].map((x) => new CylinderGeometry(0.06, 0.06, 0.34).translate(x, 0, 0))),
    lit("#ffb02e"),
  ],
  Rockets: [
    joined(new CylinderGeometry(0.1, 0.1, 0.4), new ConeGeometry(0.14, 0.25).translate(0, 0.32, 0)),
    lit("#ff5a3c"),
  ],
  Haste: [new OctahedronGeometry(0.26).scale(1, 1.5, 1), lit("#fff64d")],
};

const missileColours: Record<string, Color> = {
  Launcher: new Color("#ffd9a0"),
  Bolt: new Color("#ff2d55"),
  Fireball: new Color("#ff7a1a"),
};
const dart = new CapsuleGeometry(0.07, 0.4);
const ball = new IcosahedronGeometry(0.2, 1);
const foot = new CircleGeometry(1, 10).scale(0.5, 1.1, 1).rotateX(-Math.PI / 2);
const splat = new ShapeGeometry(
  new Shape().splineThru(
    Array.from({ length: 19 }, (_, i) =>
      new Vector2(i % 2 ? 0.65 : 0.9 + 0.25 * Math.sin(5 * (i % 18)), 0).rotateAround(new Vector2(), (i * Math.PI) / 9),
    ),
  ),
).rotateX(-Math.PI / 2);

/** The small things that the simulation creates in play: items, missiles, stains and footprints. */
export class Things extends Group {
  private readonly paints = new Map<string, Material>();
  private readonly items = new Spawner<Item>(
    ({ id, kind }) => `${id} ${kind}`,
    (item) => this.spawnItem(item),
  );
  private readonly missiles = new Spawner<Missile>(
    ({ id, weapon }) => `${id} ${weapon}`,
    (missile) => this.spawnMissile(missile),
  );
  private readonly stains = new Spawner<Mark>(
    ({ id, colour }) => `${id} ${colour}`,
    (mark) => this.spawnMark(splat, mark),
  );
  private readonly footprints = new Spawner<Mark>(
    ({ id, colour }) => `${id} ${colour}`,
    (mark) => this.spawnMark(foot, mark),
  );

  constructor(private readonly particles: Particles) {
    super();
  }

  draw({ items, missiles, stains, footprints, granted }: Frame): void {
    this.items.draw(items, granted);
    this.missiles.draw(missiles, granted);
    this.stains.draw(stains, granted);
    this.footprints.draw(footprints, granted);
  }

  private view<Thing>(
    geometry: BufferGeometry,
    material: Material,
    draw: (mesh: Mesh, thing: Thing, seconds: number) => void,
  ): View<Thing> {
    const mesh = Object.assign(new Mesh(geometry, material), { receiveShadow: true });
    this.add(mesh);
    return { draw: (thing, seconds) => draw(mesh, thing, seconds), remove: () => mesh.removeFromParent() };
  }

  private paint(name: string, mix: () => Material): Material {
    return this.paints.get(name) ?? (this.paints.set(name, mix()).get(name) as Material);
  }

  private spawnItem({ kind }: Item): View<Item> {
    return this.view(...items[kind], (mesh, { place }: Item, seconds) => {
      mesh.rotation.y += 2 * seconds;
      mesh.position.copy(place).y += 0.55 + 0.08 * Math.sin(mesh.rotation.y);
    });
  }

  private spawnMissile({ weapon }: Missile): View<Missile> {
    const colour = (missileColours[weapon] ?? new Color()).clone().multiplyScalar(6);
    const material = this.paint(weapon, () => new MeshBasicMaterial({ color: colour }));
    return this.view(weapon === "Fireball" ? ball : dart, material, (mesh, { place, direction }: Missile, seconds) => {
      mesh.position.copy(place);
      mesh.quaternion.setFromUnitVectors(up, vector(direction).normalize());
      const trail = { colour, life: 0.35, size: weapon === "Bolt" ? 0.06 : 0.14, streak: 0, gravity: -1 };
      if (Math.random() < 60 * seconds) this.particles.spray(1, mesh.position, new Vector3(), 0.6, trail);
    });
  }

  private spawnMark(shape: BufferGeometry, { colour }: Mark): View<Mark> {
    // Marks write no depth, so those that overlap cannot flicker.
    const wet = {
      color: colour,
      roughness: 0.25,
      transparent: true,
      opacity: 0.85,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -2,
    };
    return this.view(
      shape,
      this.paint(String(colour), () => new MeshStandardMaterial(wet)),
      (mesh, { id, place, facing, size }: Mark) => {
        mesh.position.copy(place).y += 0.004;
        mesh.rotation.y = shape === foot ? yawOf(facing) : id;
        mesh.scale.setScalar(size);
      },
    );
  }
}
