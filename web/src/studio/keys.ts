import { part } from "../shell/hud/parts";

/** What each key presses, by the button's id. */
const buttons: Record<string, { plain: string; shifted: string }> = {
  ArrowLeft: { plain: "back", shifted: "previous-beat" },
  ArrowRight: { plain: "forward", shifted: "next-beat" },
  Space: { plain: "play", shifted: "play" },
};

/** Gives the transport its keys, wherever the focus is, unless a control has a better claim to them. */
export function listenForKeys(): void {
  // A control that was clicked keeps the focus, but only one that was tabbed to is waiting for a space.
  let tabbed = false;
  document.addEventListener("pointerdown", () => {
    tabbed = false;
  });
  document.addEventListener("keydown", (event) => {
    if (event.code === "Tab") tabbed = true;
    const [button, target] = [buttons[event.code], event.target as HTMLElement];
    if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
    const inField = target === part("id") || target === part("take");
    if (inField && event.code !== "Space") return; // a number has no spaces, but the arrows move within it
    if (event.code === "Space" && target.matches("button, select, input") && target !== part("scrub")) {
      if (tabbed && !inField) return;
      target.blur(); // or the key's release would press it
    }
    event.preventDefault();
    part(event.shiftKey ? button.shifted : button.plain).click();
  });
}
