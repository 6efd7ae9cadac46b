/** The sizes of screen that the platform asks for. */
export const sizes = ["1200x675", "1024x576", "800x450", "400x225", "425x812", "375x667", "320x568"];

/** Returns whatever is off the screen, cut short, covered, or too small to press. */
export function layoutFaults({ page }) {
  return page.evaluate(() => {
    const dialog = document.querySelector("dialog[open]");
    const wanted = dialog
      ? "#close"
      : "button, select, input, .figure b, #status:not(:empty), #multiplier, .rpm, #banner .win";
    const shown = [...document.querySelectorAll(wanted)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
    const overlap = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const faults = shown.flatMap((element) => {
      const box = element.getBoundingClientRect();
      const checks = {
        "is off the screen":
          box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1,
        "is cut short": element.scrollWidth > element.clientWidth + 3 && element.matches("b"),
        "is too small": element.matches("button, input") && Math.min(box.width, box.height) < 23.5,
        "is overlapped": shown.some((other) => other !== element && overlap(box, other.getBoundingClientRect())),
      };
      return Object.keys(checks)
        .filter((fault) => checks[fault])
        .map((fault) => `${element.id || element.value || element.className} ${fault}`);
    });
    const body = document.querySelector("#panel-body");
    return dialog && body.scrollWidth > body.clientWidth ? [...faults, "the panel scrolls sideways"] : faults;
  });
}

/** Returns what axe finds wrong. The page must have been prepared `withAxe`. */
export function violations({ page }) {
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.finish();
    return (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  });
}

export const withAxe = (page) => page.addInitScript({ path: "node_modules/axe-core/axe.min.js" });
