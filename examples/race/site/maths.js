export const turn = 2 * Math.PI;
export const ticksPerSecond = 60;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/**
 * Eases from 0 to 1 as a value goes from one bound to the other.
 * @param {number} value @param {number} from @param {number} to
 */
export function ease(value, from, to) {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/**
 * Looks random, from 0 up to 1, but is always the same for a seed, so a frame can be drawn again.
 * @param {number} seed
 */
export function scatter(seed) {
  const wave = 43758.5453 * Math.sin(12.9898 * seed + 1);
  return wave - Math.floor(wave);
}

/** Returns an item that must be there. @template Item @param {readonly Item[]} list @param {number} index */
export function item(list, index) {
  const found = list[index];
  if (found === undefined) throw new RangeError(`a list of ${list.length} has no item ${index}`);
  return found;
}
