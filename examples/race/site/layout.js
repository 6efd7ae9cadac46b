/** @import { Box } from "./types.js" */

/**
 * @typedef {object} Layout How the picture is shared out. style.css places the words and the picker by `shape`.
 * @property {"upright" | "wide" | "low"} shape
 * @property {Box} view Where the camera keeps the action, clear of the places and the map.
 * @property {Box} map
 * @property {Box} [podium] If there is room for one between the results and the picker.
 */

/** @param {number} width @param {number} height @returns {Layout} */
export function layOut(width, height) {
  const isLow = height < 235 && width > height;
  const isSmallAndSideways = width < 560 && width > 1.7 * height;
  if (isLow || isSmallAndSideways) {
    const view = { x: 60, y: 0, width: Math.max(width - 84, 1), height };
    return { shape: "low", view, map: { x: width - 16, y: 12, width: 8, height: height - 24 } };
  }
  if (width < 560 || width < 1.2 * height) {
    const [strip, picker] = [68, height < 520 && width >= 360 ? 104 : 0.06 * height + 186];
    const results = Math.max(0.26 * height, 130);
    return {
      shape: "upright",
      view: { x: 0, y: strip, width: Math.max(width - 14, 1), height: Math.max(height - strip, 1) },
      map: { x: width - 12, y: strip + 16, width: 6, height: height - strip - 34 },
      podium: { x: 0.06 * width, y: results, width: 0.88 * width, height: Math.max(height - picker - results, 1) },
    };
  }
  const side = 0.23 * width;
  const places = Math.max(side, 166);
  const map = { width: 0.13 * height, height: 0.84 * height };
  const podium = width - 2 * Math.max(0.27 * width, 205);
  return {
    shape: "wide",
    view: { x: places, y: 0, width: width - places - side, height },
    map: { ...map, x: width - side / 2 - map.width / 2, y: 0.08 * height },
    podium: { x: (width - podium) / 2, y: 0.34 * height, width: podium, height: 0.54 * height },
  };
}
