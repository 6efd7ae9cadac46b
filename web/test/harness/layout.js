/** The sizes of screen that the platform asks for. */
export const sizes = ["1200x675", "1024x576", "800x450", "400x225", "425x812", "375x667", "320x568"];

/** Returns whatever is off the screen, cut short, covered, too small to press or read, or too near the main button. */
export function layoutFaults({ page }) {
  return page.evaluate(() => {
    const [leastTarget, leastText, leastRoom] = [44, 11, 8]; // px
    const dialog = document.querySelector("dialog[open]");
    const shown = (selector) =>
      [...(dialog ?? document.body).querySelectorAll(selector)].filter((element) =>
        element.checkVisibility({ visibilityProperty: true }),
      );
    const faultsOf = (elements, checks) =>
      elements.flatMap((element) =>
        Object.keys(checks)
          .filter((fault) => checks[fault](element, element.getBoundingClientRect()))
          .map((fault) => `${element.id || element.value || element.textContent.slice(0, 30)} ${fault}`),
      );
    /** It is negative where they overlap. */
    const gap = (box, element) => {
      const other = element.getBoundingClientRect();
      return Math.max(other.left - box.right, box.left - other.right, other.top - box.bottom, box.top - other.bottom);
    };

    const controls = shown("button, select, input, summary");
    const figures =
      "#figures .figure > *, #multiplier, .rpm, #banner .win, :is(#sum, #status, #eliminated):not(:empty)";
    const placed = dialog ? shown("#close") : [...controls, ...shown(figures)];
    const texts = shown("*").filter(({ childNodes }) => [...childNodes].some((node) => node.nodeValue?.trim()));
    const [launch] = shown("#launch");
    const body = document.querySelector("#panel-body");
    return [
      ...faultsOf(placed, {
        "is off the screen": (_, box) =>
          box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1,
        "is cut short": (element) => element.scrollWidth > element.clientWidth + 3 && element.matches("b, #launch"),
        "is overlapped": (element, box) => placed.some((other) => other !== element && gap(box, other) < -1),
      }),
      ...faultsOf(controls, {
        "is too small to press": (_, box) => Math.min(box.width, box.height) < leastTarget - 0.1,
        "crowds the main button": (element, box) => launch && element !== launch && gap(box, launch) < leastRoom - 0.1,
      }),
      ...faultsOf([...texts, ...shown("select")], {
        "is too small to read": (element) => Number.parseFloat(getComputedStyle(element).fontSize) < leastText,
      }),
      ...faultsOf([document.body, ...shown("*")], {
        "zooms on a double tap": (element) => getComputedStyle(element).touchAction !== "manipulation",
      }),
      ...(dialog && body.scrollWidth > body.clientWidth ? ["the panel scrolls sideways"] : []),
    ];
  });
}

/** Returns the layout's faults at each size, and takes a screenshot of each if they are wanted. */
export async function faultsAtEverySize(game, name) {
  const faults = [];
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await game.page.setViewportSize({ width, height });
    await game.screenshot(`${size}-${name}`);
    await game.page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    for (const fault of await layoutFaults(game)) faults.push(`${name} at ${size}: ${fault}`);
  }
  return faults;
}

/** Returns what axe finds wrong. The page must have been prepared `withAxe`. */
export function violations({ page }) {
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    return (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  });
}

export const withAxe = (page) => page.addInitScript({ path: "node_modules/axe-core/axe.min.js" });
