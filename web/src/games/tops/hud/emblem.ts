import { makeSVG } from "../../../kit/dom";
import type { Archetype } from "../frame.gen";
import { blades, outline } from "../outline";
import { slotOf, theme } from "../theme";

/** An archetype's blade as a flat sign, in the colour of the text around it. */
export function emblem(archetype: Archetype): SVGSVGElement {
  const given = theme.images[slotOf(archetype, "Emblem")];
  if (given) return stencil(given);
  const points = outline(blades[archetype]).map(([x, y]) => `${x.toFixed(3)} ${(-y).toFixed(3)}`);
  const circle = (radius: number) => `M${radius} 0A${radius} ${radius} 0 1 0 ${radius} .001z`;
  const hollow = archetype === "Stamina" ? 0.68 : 0.36;
  const path = makeSVG("path", { d: `M${points.join("L")}z${circle(hollow)}${circle(0.2)}`, "fill-rule": "evenodd" });
  return makeSVG("svg", { class: "emblem", viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": "true" }, path);
}

/** Only the picture's outline is used, since the colour tells the seats apart. */
function stencil(url: string): SVGSVGElement {
  const sign = makeSVG("svg", { class: "emblem", viewBox: "0 0 1 1", "aria-hidden": "true" });
  sign.style.background = "currentColor";
  for (const mask of ["-webkit-mask", "mask"]) sign.style.setProperty(mask, `url(${url}) center / contain no-repeat`);
  return sign;
}
