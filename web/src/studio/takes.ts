import { find } from "../kit/dom";
import { readTakeNumber } from "../shell/scene/take-number";
import { say } from "./layout";

/** The choice of a take. Unless it is pinned, each round gets a new one. */
export class Takes {
  number = 0n;
  onChoice = () => {};
  onPin = () => {};
  private readonly field = find<HTMLInputElement>("#take");
  private readonly pin = find<HTMLInputElement>("#pin");

  constructor() {
    this.draw();
    this.field.onchange = () => {
      const valid = this.enter(this.field.value, true);
      if (valid) this.onChoice();
    };
    this.pin.onchange = () => this.onPin();
    find("#new-take").onclick = () => {
      this.draw();
      this.onChoice();
    };
  }

  get pinned(): boolean {
    return this.pin.checked;
  }

  /** Chooses a take by its number, and reports whether that is one. */
  enter(text: string, pinned: boolean): boolean {
    const number = readTakeNumber(text);
    const valid = number !== undefined;
    if (valid) {
      this.set(number);
      this.pin.checked = pinned;
    } else {
      say("A take is a whole number, from 0 to 18446744073709551615.");
    }
    return valid;
  }

  renew(): void {
    if (!this.pinned) this.draw();
  }

  private draw(): void {
    this.set(BigInt(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0));
  }

  private set(number: bigint): void {
    this.number = number;
    this.field.value = String(number);
  }
}
