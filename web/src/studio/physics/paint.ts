import type { Figure, Ink } from "./figures";

/** In the order of the legend. */
export const inks: Record<Ink, { colour: string; meaning: string }> = {
  static: { colour: "#7be08a", meaning: "Static" },
  kinematic: { colour: "#6cb4ff", meaning: "Kinematic" },
  dynamic: { colour: "#ffb066", meaning: "Dynamic" },
  asleep: { colour: "#9aa0ad", meaning: "Asleep" },
  sensor: { colour: "#d79bff", meaning: "Sensor" },
  joint: { colour: "#4de8e0", meaning: "Joint" },
  began: { colour: "#ff4d5e", meaning: "Contact begins" },
  held: { colour: "#ffee58", meaning: "Contact holds" },
  ended: { colour: "#ffffff", meaning: "Contact ends" },
};

/** Lies under every line, so that it shows on any picture. */
const shadow = "#000000b0";
const radii = { dot: 2.5, ring: 5.5 };

export function paint(pen: CanvasRenderingContext2D, figures: Figure[]): void {
  Object.assign(pen, { font: "12px system-ui", textBaseline: "middle", lineJoin: "round" });
  for (const figure of figures) {
    const { colour } = inks[figure.ink];
    if (figure.kind === "label") {
      write(pen, figure, colour);
      continue;
    }
    pen.beginPath();
    if ("points" in figure) for (const { X, Y } of figure.points) pen.lineTo(X, Y);
    else pen.arc(figure.at.X, figure.at.Y, radii[figure.kind], 0, 2 * Math.PI);
    if (figure.kind === "area") pen.closePath();
    pen.setLineDash(figure.ink === "sensor" ? [5, 4] : []);
    Object.assign(pen, { strokeStyle: shadow, lineWidth: 2.5 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: 1.25 }).stroke();
    pen.fillStyle = figure.kind === "dot" ? colour : `${colour}24`;
    if (figure.kind === "dot" || figure.kind === "area") pen.fill();
  }
}

function write(pen: CanvasRenderingContext2D, { text, at, side }: Figure & { kind: "label" }, colour: string): void {
  const x = at.X + (side === "left" ? -4 - pen.measureText(text).width : 4);
  pen.setLineDash([]);
  Object.assign(pen, { strokeStyle: shadow, lineWidth: 3, fillStyle: colour });
  pen.strokeText(text, x, at.Y);
  pen.fillText(text, x, at.Y);
}
