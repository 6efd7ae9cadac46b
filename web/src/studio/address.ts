import { make } from "../kit/dom";
import { part } from "../shell/hud/parts";
import { say } from "./layout";

/** Any other key, such as rgs_url, is left as it was given. */
const ownKeys = ["mode", "books", "id", "file", "take", "pin", "tick"];
/** Browsers refuse a page that changes its address many times a second, as scrubbing would. */
const restMillis = 350;

/** Returns the keys that name what is on the screen, if anything is. */
type Describe = () => Record<string, string> | undefined;

/** The page's address, which is a link to what is on the screen. */
export class Address {
  private readonly query = new URLSearchParams(location.search);
  private readonly switches: HTMLInputElement[] = [];
  private describe: Describe | undefined;
  private timer: number | undefined;

  constructor() {
    part("copy-link").onclick = () => this.copy();
  }

  /** Returns a key's value when the page was opened. */
  given(key: string): string | null {
    return this.query.get(key);
  }

  follow(describe: Describe): void {
    this.describe = describe;
  }

  /** Adds a checkbox that the address remembers, and returns a function that reads it. */
  addSwitch(name: string, label: string, on: boolean): () => boolean {
    const given = this.given(name);
    const box = make("input", { id: name, type: "checkbox", defaultChecked: on, onchange: () => this.update() });
    box.checked = given === null ? on : given === "true";
    this.switches.push(box);
    part("switches").append(make("label", {}, box, ` ${label}`));
    return () => box.checked;
  }

  update(): void {
    const keys = this.describe?.();
    if (!keys) return;
    const query = new URLSearchParams(this.query);
    for (const key of [...ownKeys, ...this.switches.map(({ id }) => id)]) query.delete(key);
    for (const [key, value] of Object.entries(keys)) query.set(key, value);
    for (const { id, checked, defaultChecked } of this.switches) {
      if (checked !== defaultChecked) query.set(id, String(checked));
    }
    history.replaceState(null, "", `?${query}`);
  }

  updateSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), restMillis);
  }

  private async copy(): Promise<void> {
    this.update();
    try {
      await navigator.clipboard.writeText(location.href);
      say(`Copied ${location.href}`);
    } catch {
      // A page that is served over plain HTTP, by any host but this one, has no clipboard.
      say(`Copy this link: ${location.href}`);
    }
  }
}
