import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Vector3,
} from "three";
import { easing } from "../../kit/clock";
import { reducedMotion } from "../../kit/dom";
import type { Player, Weapon } from "./frame.gen";

/** In metres a second. The lift is slower than this, so anything faster on the ground is a stair. */
const fastestSlope = 2.5;

/** The camera at a player's eyes, and the gun in their hands. */
export class Eyes extends PerspectiveCamera {
  private readonly hands = new Group();
  private readonly guns = buildGuns();
  /** How far the camera is still behind a stair that the simulation has already climbed. */
  private lag = 0;
  private last: Player | undefined;
  private recoil = 0;
  private walked = 0;
  private fallen = 0;

  constructor() {
    super(72, 1, 0.04, 200);
    this.rotation.order = "YXZ";
    this.add(this.hands.add(buildArm(), ...Object.values(this.guns)));
  }

  kick(strength: number): void {
    this.recoil = strength;
  }

  muzzle(): Vector3 {
    return this.hands.localToWorld(new Vector3(0, 0.01, -0.13));
  }

  follow(player: Player, yaw: number, pitch: number, aspect: number, seconds: number): void {
    const { eye, grounded, alive, weapon } = player;
    const before = this.last ?? player;
    const rise = eye.y - before.eye.y;
    if (grounded && before.grounded && Math.abs(rise) > fastestSlope * seconds) this.lag -= rise;
    this.lag = MathUtils.clamp(this.lag * (1 - easing(12, seconds)), -0.6, 0.6);
    this.walked += grounded ? Math.hypot(eye.x - before.eye.x, eye.z - before.eye.z) : 0;
    this.fallen = alive || !player.present ? 0 : MathUtils.lerp(this.fallen, 1, easing(4, seconds));
    this.recoil *= 1 - easing(11, seconds);
    this.last = player;

    const sway = reducedMotion() ? 0 : 1;
    this.position.set(eye.x, eye.y + this.lag - 0.9 * this.fallen, eye.z);
    this.rotation.set(pitch + 0.02 * sway * this.recoil, yaw, 0.4 * sway * this.fallen);
    // The gun is small and near, so that it stays within the player's own box and never enters a wall.
    const bob = sway * Math.sin(1.7 * this.walked);
    this.hands.position.set(0.09 + 0.003 * bob, -0.08 + 0.003 * Math.abs(bob), -0.185 + 0.03 * this.recoil);
    this.hands.visible = alive;
    this.hands.rotation.x = 0.3 * this.recoil;
    for (const [name, gun] of Object.entries(this.guns)) gun.visible = name === weapon;
    this.aspect = aspect;
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }
}

function buildArm(): Mesh {
  const sleeve = new CapsuleGeometry(0.019, 0.14).rotateX(-1.1).rotateY(0.3).translate(0.02, -0.06, 0.055);
  return new Mesh(sleeve, new MeshStandardMaterial({ color: "#262a3d", roughness: 0.45 }));
}

function buildGuns(): Partial<Record<Weapon, Group>> {
  const steel = new MeshStandardMaterial({ color: "#3b4260", roughness: 0.4 });
  const paint = new MeshStandardMaterial({ color: "#ffbe1f", roughness: 0.4 });
  const block = (width: number, height: number, length: number, y: number, z: number) =>
    new BoxGeometry(width, height, length).translate(0, y, z);
  const tube = (radius: number, length: number, x: number, z: number) =>
    new CylinderGeometry(radius, radius, length, 14).rotateX(Math.PI / 2).translate(x, 0.008, z);
  const gun = (dark: BufferGeometry[], bright: BufferGeometry[]) =>
    new Group().add(...dark.map((piece) => new Mesh(piece, steel)), ...bright.map((piece) => new Mesh(piece, paint)));
  return {
    Pistol: gun(
      [block(0.016, 0.05, 0.024, -0.025, -0.01), tube(0.005, 0.1, 0, -0.055), block(0.003, 0.006, 0.006, 0.02, -0.085)],
      [block(0.019, 0.018, 0.09, 0.008, -0.045)],
    ),
    Shotgun: gun(
      [tube(0.008, 0.16, -0.008, -0.07), tube(0.008, 0.16, 0.008, -0.07), block(0.024, 0.04, 0.07, -0.012, 0.02)],
      [block(0.036, 0.016, 0.055, -0.004, -0.075), block(0.034, 0.024, 0.03, 0.007, 0)],
    ),
    Launcher: gun(
      [tube(0.023, 0.2, 0, -0.04), block(0.006, 0.016, 0.02, 0.036, -0.06)],
      [tube(0.028, 0.03, 0, -0.135), tube(0.026, 0.012, 0, -0.03)],
    ),
  };
}
