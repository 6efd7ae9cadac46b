/**
 * Sets `--ems` to the width of the widest of some texts, in capitals and in the element's font, so that a
 * stylesheet can choose a size at which they fit. A theme's font may be half as wide again as the game's.
 */
export function noteWidth(element: HTMLElement, texts: string[]): void {
  const pixels = 100;
  const { fontStyle, fontWeight, fontFamily } = getComputedStyle(element);
  const font = `${fontStyle} ${fontWeight} ${pixels}px ${fontFamily}`;
  const measure = () => {
    const pen = document.createElement("canvas").getContext("2d");
    if (!pen) return;
    pen.font = font;
    const widths = texts.map((text) => pen.measureText(text.toUpperCase()).width / pixels);
    element.style.setProperty("--ems", Math.max(...widths, 1).toFixed(2));
  };
  measure();
  if (!document.fonts.check(font)) void document.fonts.ready.then(measure);
}
