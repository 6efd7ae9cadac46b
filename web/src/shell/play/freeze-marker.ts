import { Store } from "../../kit/store";
import type { Environment } from "../environment";

/**
 * Is set while the game's code could keep a round from being settled. A page that works takes it
 * away as the player leaves, and a frozen one cannot. It outlives the tab, since a frozen tab gets closed.
 */
export class FreezeMarker {
  /** The page before this one left it set. */
  readonly suspected: boolean;
  private readonly store: Store<{ set: boolean }>;
  private armed = false;
  private present = true;

  constructor(key: string, { localStorage, onPresence }: Pick<Environment, "localStorage" | "onPresence">) {
    this.store = new Store(localStorage, key, { set: false });
    this.suspected = this.store.now.set;
    onPresence((present) => {
      this.present = present;
      if (this.armed) this.write();
    });
  }

  arm(): void {
    this.armed = true;
    this.write();
  }

  disarm(): void {
    this.armed = false;
    this.write();
  }

  private write(): void {
    this.store.change({ set: this.armed && this.present });
  }
}
