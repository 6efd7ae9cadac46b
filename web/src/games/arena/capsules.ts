import {
  type BufferGeometry,
  type Color,
  CylinderGeometry,
  Group,
  InstancedMesh,
  MeshStandardMaterial,
  Object3D,
  SphereGeometry,
  type Vector3,
} from "three";
import { up } from "./space";

const capacity = 1200;

/** Every limb of every body, in two draw calls. Views add theirs anew on each frame. */
export class Capsules extends Group {
  private readonly material = new MeshStandardMaterial({ roughness: 0.45 });
  private readonly shafts = this.batch(new CylinderGeometry(1, 1, 1, 12, 1, true), capacity);
  private readonly ends = this.batch(new SphereGeometry(1, 12, 8), 2 * capacity);
  private readonly placing = new Object3D();

  begin(): void {
    for (const batch of [this.shafts, this.ends]) {
      batch.count = 0;
      batch.instanceMatrix.needsUpdate = true;
      if (batch.instanceColor) batch.instanceColor.needsUpdate = true;
    }
  }

  put(from: Vector3, to: Vector3, radius: number, colour: Color): void {
    if (this.shafts.count === capacity) return;
    const { placing } = this;
    placing.quaternion.setFromUnitVectors(up, to.clone().sub(from).normalize());
    placing.scale.setScalar(radius);
    for (const end of [from, to]) {
      placing.position.copy(end);
      this.stamp(this.ends, colour);
    }
    placing.position.lerp(from, 0.5);
    placing.scale.y = from.distanceTo(to);
    this.stamp(this.shafts, colour);
  }

  private stamp(batch: InstancedMesh, colour: Color): void {
    this.placing.updateMatrix();
    batch.setMatrixAt(batch.count, this.placing.matrix);
    batch.setColorAt(batch.count++, colour);
  }

  private batch(geometry: BufferGeometry, count: number): InstancedMesh {
    const batch = Object.assign(new InstancedMesh(geometry, this.material, count), {
      castShadow: true,
      receiveShadow: true,
      frustumCulled: false,
    });
    batch.setColorAt(0, this.material.color); // so that the first shader has colours
    this.add(batch);
    return batch;
  }
}
