import { type BufferGeometry, type InterleavedBuffer, InterleavedBufferAttribute } from "three";

/** Each attribute's size, in the order that they lie in a buffer. */
type Layout = Record<string, number>;

export function strideOf(layout: Layout): number {
  return Object.values(layout).reduce((sum, size) => sum + size);
}

/** Gives a geometry its attributes from one buffer. */
export function interleave(geometry: BufferGeometry, buffer: InterleavedBuffer, layout: Layout): void {
  let offset = 0;
  for (const [name, size] of Object.entries(layout)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
}
