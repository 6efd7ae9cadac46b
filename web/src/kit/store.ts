const version = 1;

/** A record that outlives a reload. Where the browser forbids storage, it lasts as long as the page. */
export class Store<Fields extends object> {
  private fields: Fields;

  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    private readonly key: string,
    defaults: Fields,
  ) {
    this.fields = defaults;
    try {
      const kept = JSON.parse(window[storage].getItem(key) ?? "{}");
      if (kept.version === version) this.fields = { ...defaults, ...kept.fields };
    } catch {
      // The defaults stand.
    }
  }

  get now(): Readonly<Fields> {
    return this.fields;
  }

  change(changes: Partial<Fields>): void {
    this.fields = { ...this.fields, ...changes };
    try {
      window[this.storage].setItem(this.key, JSON.stringify({ version, fields: this.fields }));
    } catch {
      // The change holds until a reload.
    }
  }
}
