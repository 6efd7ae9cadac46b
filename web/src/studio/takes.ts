import { find } from "../kit/dom";

/** The choice of a take. Unless it is pinned, each round gets a new one. */
export class Takes {
  number = 0n;
  private readonly field = find<HTMLInputElement>("#take");
  private readonly pin = find<HTMLInputElement>("#pin");

  constructor(
    given: string | null,
    private readonly complain: (text: string) => void,
    onChoice: () => void,
  ) {
    this.draw();
    if (given) this.type(given);
    this.field.onchange = () => this.type(this.field.value) && onChoice();
    this.pin.onchange = onChoice;
    find("#new-take").onclick = () => {
      this.draw();
      onChoice();
    };
  }

  get pinned(): string | null {
    return this.pin.checked ? String(this.number) : null;
  }

  renew(): void {
    if (!this.pin.checked) this.draw();
  }

  private draw(): void {
    this.set(BigInt(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0));
  }

  /** A take that is asked for by its number is pinned. */
  private type(text: string): boolean {
    const valid = /^\s*\d{1,20}\s*$/.test(text) && BigInt(text) < 2n ** 64n;
    if (valid) {
      this.set(BigInt(text));
      this.pin.checked = true;
    } else {
      this.complain("A take is a whole number, from 0 to 18446744073709551615.");
    }
    return valid;
  }

  private set(number: bigint): void {
    this.number = number;
    this.field.value = String(number);
  }
}
