const version = 1;

export interface Storage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** It looks the storage up at each use, since even that throws where the browser forbids it. */
export function browserStorage(name: "localStorage" | "sessionStorage"): Storage {
  return {
    getItem: (key) => window[name].getItem(key),
    setItem: (key, value) => window[name].setItem(key, value),
  };
}

/** A record that outlives a reload. Where the browser forbids storage, it lasts as long as the page. */
export class Store<Fields extends object> {
  private fields: Fields;

  constructor(
    private readonly storage: Storage,
    private readonly key: string,
    defaults: Fields,
  ) {
    this.fields = defaults;
    try {
      const kept = JSON.parse(storage.getItem(key) ?? "{}");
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
      this.storage.setItem(this.key, JSON.stringify({ version, fields: this.fields }));
    } catch {
      // The change holds until a reload.
    }
  }
}
