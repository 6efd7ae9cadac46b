import { CanvasTexture, SRGBColorSpace } from "three";

/** Returns a square texture, painted on a context that runs from -1 to 1 each way. */
export function paint(pixels: number, draw: (context: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
  draw(context);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** Returns a white texture whose opacity runs through the given stops, from its centre to its edge. */
export function radial(stops: [radius: number, opacity: number][]): CanvasTexture {
  return paint(128, (context) => {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const [radius, opacity] of stops) gradient.addColorStop(radius, `rgb(255 255 255 / ${opacity})`);
    context.fillStyle = gradient;
    context.fillRect(-1, -1, 2, 2);
  });
}
