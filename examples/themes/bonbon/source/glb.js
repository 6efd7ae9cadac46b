// Writes binary glTF. A model is a list of pieces, each with a material and surfaces.

/** A grid of `columns` by `rows` over `at(u, v)`, which returns [x, y, z]. Both u and v run from 0 to 1. */
export function surface(columns, rows, at) {
  const mesh = { positions: [], normals: [], indices: [] };
  const slope = (from, to) => to.map((value, axis) => value - from[axis]);
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [u, v] = [column / columns, row / rows];
      // The normal is taken just inside, since an edge may close to a point.
      const [near, step] = [Math.min(Math.max(v, 0.002), 0.998), 0.001];
      const [a, b] = [slope(at(u - step, near), at(u + step, near)), slope(at(u, near - step), at(u, near + step))];
      const normal = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
      mesh.positions.push(at(u, v));
      mesh.normals.push(normal.map((value) => value / Math.hypot(...normal)));
      const [here, above] = [row * (columns + 1) + column, (row + 1) * (columns + 1) + column];
      if (row < rows && column < columns) mesh.indices.push(here, here + 1, above, here + 1, above + 1, above);
    }
  }
  return mesh;
}

function linear(hex) {
  return [1, 3, 5].map((start) => (Number.parseInt(hex.slice(start, start + 2), 16) / 255) ** 2.2);
}

export function toGLB(pieces) {
  const [chunks, bufferViews, accessors] = [[], [], []];
  let byteLength = 0;
  const store = (values, accessor) => {
    const bytes = padded(Buffer.from(values.buffer), 0);
    bufferViews.push({ buffer: 0, byteOffset: byteLength, byteLength: values.byteLength });
    chunks.push(bytes);
    byteLength += bytes.length;
    return accessors.push({ bufferView: bufferViews.length - 1, ...accessor }) - 1;
  };
  const storeVectors = (vectors) => {
    const bound = (pick) => [0, 1, 2].map((axis) => Math.fround(pick(...vectors.map((vector) => vector[axis]))));
    const accessor = { componentType: 5126, type: "VEC3", count: vectors.length };
    return store(new Float32Array(vectors.flat()), { ...accessor, min: bound(Math.min), max: bound(Math.max) });
  };
  const primitives = pieces.map(({ surfaces }, material) => {
    const [positions, normals, indices] = [[], [], []];
    for (const mesh of surfaces) {
      indices.push(...mesh.indices.map((index) => index + positions.length));
      positions.push(...mesh.positions);
      normals.push(...mesh.normals);
    }
    return {
      attributes: { POSITION: storeVectors(positions), NORMAL: storeVectors(normals) },
      indices: store(new Uint16Array(indices), { componentType: 5123, type: "SCALAR", count: indices.length }),
      material,
    };
  });
  const materials = pieces.map(({ name, colour, roughness }) => ({
    name,
    pbrMetallicRoughness: { baseColorFactor: [...linear(colour), 1], metallicFactor: 0, roughnessFactor: roughness },
  }));
  const scene = { scene: 0, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }], meshes: [{ primitives }], materials };
  const json = JSON.stringify({
    asset: { version: "2.0" },
    ...scene,
    accessors,
    bufferViews,
    buffers: [{ byteLength }],
  });
  const body = Buffer.concat([chunk("JSON", padded(Buffer.from(json), 32)), chunk("BIN\0", Buffer.concat(chunks))]);
  return Buffer.concat([Buffer.from("glTF"), word(2), word(12 + body.length), body]);
}

const word = (value) => Buffer.from(new Uint32Array([value]).buffer);
const chunk = (mark, bytes) => Buffer.concat([word(bytes.length), Buffer.from(mark), bytes]);
const padded = (bytes, fill) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
