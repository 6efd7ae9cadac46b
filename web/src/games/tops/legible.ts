// Colours here are #rrggbb.

/** What WCAG asks of small text. */
const leastContrast = 4.5;

/** Returns a colour, darkened or lightened no more than it must be to be read on a background. */
export function legible(colour: string, background: string): string {
  const ink = isLight(background) ? 0 : 255;
  let mixed = colour;
  for (let step = 1; step <= 20 && contrast(mixed, background) < leastContrast; step++) {
    mixed = hexOf(partsOf(colour).map((part) => Math.round(part + ((ink - part) * step) / 20)));
  }
  return mixed;
}

/** Whether black is easier to read on a colour than white is. */
export function isLight(colour: string): boolean {
  return contrast("#000000", colour) > contrast("#ffffff", colour);
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = partsOf(colour).map((part) => {
    const share = part / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function hexOf(parts: number[]): string {
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

function partsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
