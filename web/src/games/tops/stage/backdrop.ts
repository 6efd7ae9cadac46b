import type { Texture } from "three";

/** Crops a picture to fill a screen of some shape, about its middle. */
export function cover(picture: Texture, aspect: number): void {
  const excess = picture.width / picture.height / aspect;
  picture.repeat.set(Math.min(1 / excess, 1), Math.min(excess, 1));
  picture.offset.set((1 - picture.repeat.x) / 2, (1 - picture.repeat.y) / 2);
}
