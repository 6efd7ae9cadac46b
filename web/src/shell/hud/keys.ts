import { part } from "./parts";

/** What the space bar works by itself, once it has the focus. */
const controls = "button, select, input, textarea, summary, [role=button], [contenteditable]";
/** Those of them that a click or a tap can work without the focus. */
const pressables = "button, [type=radio], [type=checkbox], [role=button]";

/** Tells `onPress` of the space bar, unless that belongs to a panel or to a control that has the focus. */
export function listenToSpaceBar(onPress: () => void): void {
  keepFocusFromPointer();
  const isOurs = ({ code, target }: KeyboardEvent) =>
    code === "Space" && !panelIsOpen() && (target === part("launch") || !isWithin(target, controls));
  document.addEventListener("keydown", (event) => {
    // A key that is held down is one press. Enter would press a button again with each repeat.
    if (event.repeat && event.key === "Enter" && isWithin(event.target, "button")) event.preventDefault();
    if (!isOurs(event)) return;
    event.preventDefault();
    // With a modifier it is a shortcut, as to change the keyboard's language.
    const modified = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
    if (!event.repeat && !modified) onPress();
  });
  // Some browsers press a focused button when the key comes up.
  document.addEventListener("keyup", (event) => isOurs(event) && event.preventDefault());
}

/** Leaves no button with the focus after a click or a tap, so that the space bar presses only what was tabbed to. */
function keepFocusFromPointer(): void {
  const dropFocus = () => {
    const focused = document.activeElement;
    if (!panelIsOpen() && focused instanceof HTMLElement && focused.matches(pressables)) focused.blur();
  };
  document.addEventListener("pointerdown", dropFocus, true);
  document.addEventListener("mousedown", (event) => {
    if (panelIsOpen() || !isWithin(event.target, pressables)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

function panelIsOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

function isWithin(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
