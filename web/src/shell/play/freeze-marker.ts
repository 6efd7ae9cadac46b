import { Store } from "../../kit/store";
import type { Environment } from "../environment";

/** One alone proves nothing: a slow device can end a healthy page before its last write is stored. */
const strikesToSuspect = 2;

/**
 * Is set while the game's code could keep a round from being settled. A page that works takes it
 * away as the player leaves, and a frozen one cannot. It outlives the tab, since a frozen tab gets closed.
 */
export class FreezeMarker {
  /** The last two pages have left it set. */
  readonly suspected: boolean;
  private readonly store: Store<{ set: boolean; strikes: number }>;
  /** How many pages in a row, before this one, have left it set. */
  private strikes: number;
  private armed = false;
  private present = true;

  constructor(key: string, { localStorage, onPresence }: Pick<Environment, "localStorage" | "onPresence">) {
    this.store = new Store(localStorage, key, { set: false, strikes: 0 });
    const { set, strikes } = this.store.now;
    this.strikes = set ? strikes + 1 : 0;
    this.suspected = this.strikes >= strikesToSuspect;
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
    this.strikes = 0;
    this.write();
  }

  private write(): void {
    this.store.change({ set: this.armed && this.present, strikes: this.strikes });
  }
}
