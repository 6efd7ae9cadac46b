/** The adapter's face for one thing that a simulation has created. */
export interface View<Thing> {
  draw(thing: Thing, seconds: number): void;
  remove(): void;
}

/** Gives a view to each thing that appears, and takes it away when the thing has gone. */
export class Spawner<Thing, V extends View<Thing> = View<Thing>> {
  private views = new Map<unknown, V>();

  /** A rollback or a seek can give a handle to something else, so `keyOf` should add whatever a view is built from. */
  constructor(
    private readonly keyOf: (thing: Thing) => unknown,
    private readonly spawn: (thing: Thing) => V,
  ) {}

  all(): V[] {
    return [...this.views.values()];
  }

  draw(things: Thing[], seconds: number): void {
    const gone = this.views;
    this.views = new Map();
    for (const thing of things) {
      const key = this.keyOf(thing);
      const view = gone.get(key) ?? this.spawn(thing);
      gone.delete(key);
      this.views.set(key, view);
      view.draw(thing, seconds);
    }
    for (const view of gone.values()) view.remove();
  }
}
