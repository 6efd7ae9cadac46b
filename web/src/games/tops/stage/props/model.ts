import { BufferGeometry, Float32BufferAttribute, type Material, Mesh, type Object3D } from "three";
import { BufferGeometryUtils } from "three/addons";

/** One mesh of a model, in the model's own space. */
export interface Piece {
  geometry: BufferGeometry;
  material: Material;
}

/** A whole model as one geometry, whose groups index its materials. */
export interface Model {
  geometry: BufferGeometry;
  materials: Material[];
}

/** Each attribute that is kept, with its size. */
const attributes = { position: 3, normal: 3, uv: 2, color: 3 };

/** Returns a scene's meshes, each with the same attributes and no index. Its lights, cameras and motion are left out. */
export function piecesOf(scene: Object3D): Piece[] {
  const pieces: Piece[] = [];
  scene.updateMatrixWorld(true);
  scene.traverse((node) => {
    if (node instanceof Mesh) pieces.push({ geometry: bake(node), material: node.material });
  });
  return pieces;
}

function bake({ geometry: source, matrixWorld }: Mesh): BufferGeometry {
  const count = (source.index ?? source.getAttribute("position")).count;
  const corners = Array.from({ length: count - (count % 3) }, (_, i) => source.index?.getX(i) ?? i);
  if (matrixWorld.determinant() < 0) corners.reverse(); // a mirror turns each triangle over
  const geometry = new BufferGeometry();
  for (const [name, size] of Object.entries(attributes)) {
    const from = source.getAttribute(name);
    const values = new Float32Array(size * corners.length).fill(1);
    for (let i = 0; from && i < values.length; i++) {
      values[i] = from.getComponent(corners[Math.floor(i / size)] as number, i % size);
    }
    if (!values.every(Number.isFinite)) throw new Error(`its ${name} data is damaged`);
    geometry.setAttribute(name, new Float32BufferAttribute(values, size));
  }
  geometry.applyMatrix4(matrixWorld);
  if (!source.hasAttribute("normal")) geometry.computeVertexNormals();
  return geometry;
}

export function join(pieces: Piece[]): Model {
  const geometries = pieces.map(({ geometry }) => geometry);
  return {
    geometry: BufferGeometryUtils.mergeGeometries(geometries, true),
    materials: pieces.map(({ material }) => material),
  };
}
