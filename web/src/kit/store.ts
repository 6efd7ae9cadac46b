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
  /** What the storage held when it was last read or written. Until that changes, `fields` is at least as new. */
  private stored: string | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly key: string,
    private readonly defaults: Fields,
  ) {
    this.fields = defaults;
    this.reread();
  }

  get now(): Readonly<Fields> {
    return this.fields;
  }

  /** Takes in what other tabs have written. */
  reread(): Readonly<Fields> {
    try {
      const text = this.storage.getItem(this.key);
      if (text === this.stored) return this.fields;
      this.stored = text;
      const kept = JSON.parse(text ?? "{}");
      if (kept.version === version) this.fields = { ...this.defaults, ...kept.fields };
    } catch {
      // What it has stands.
    }
    return this.fields;
  }

  change(changes: Partial<Fields>): void {
    this.fields = { ...this.fields, ...changes };
    try {
      const text = JSON.stringify({ version, fields: this.fields });
      this.storage.setItem(this.key, text);
      this.stored = text;
    } catch {
      // The change holds until a reload.
    }
  }
}

/** A small map that all tabs share. When it is full, the entry that was set longest ago goes. */
export class StoredMap<Value> {
  private readonly store: Store<{ entries: [string, Value][] }>;

  constructor(
    storage: Storage,
    key: string,
    private readonly capacity: number,
  ) {
    this.store = new Store(storage, key, { entries: [] });
  }

  all(): Map<string, Value> {
    return new Map(this.store.reread().entries);
  }

  get(key: string): Value | undefined {
    return this.all().get(key);
  }

  set(key: string, value: Value): void {
    const entries = this.all();
    entries.delete(key);
    this.store.change({ entries: [...entries.set(key, value)].slice(-this.capacity) });
  }
}

/** The latest entries of a list that all tabs share. Each has its own key, so adding one rewrites no other. */
export class StoredRing<Entry> {
  private readonly head: Store<{ added: number }>;
  private readonly slots: Store<{ entry: Entry | null }>[] = [];

  constructor(
    private readonly storage: Storage,
    private readonly key: string,
    private readonly capacity: number,
  ) {
    this.head = new Store(storage, key, { added: 0 });
  }

  add(entry: Entry): void {
    const { added } = this.head.reread();
    this.head.change({ added: added + 1 });
    this.slot(added % this.capacity).change({ entry });
  }

  /** They are in no order. */
  all(): Entry[] {
    const length = Math.min(this.head.reread().added, this.capacity);
    return Array.from({ length }, (_, place) => this.slot(place).reread().entry).filter((entry) => entry !== null);
  }

  private slot(place: number): Store<{ entry: Entry | null }> {
    this.slots[place] ??= new Store<{ entry: Entry | null }>(this.storage, `${this.key}.${place}`, { entry: null });
    return this.slots[place];
  }
}
