import { browserStorage, Store } from "../../kit/store";
import type { Identity } from "./engine";

/** How this tab takes part in a shared match. */
export interface Visit {
  match: string;
  spectate: boolean;
  lockstep: boolean;
}

const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");
const newBadge = () => crypto.getRandomValues(new Uint32Array(1))[0] || 1;

/** What a tab keeps across a reload, so that it comes back to its match, its seat and its score. */
export class Tab {
  private readonly store = new Store(browserStorage("sessionStorage"), "downbeat.arena", {
    key: newKey(),
    badge: newBadge(),
    visit: null as Visit | null,
  });

  get identity(): Identity {
    const { key, badge } = this.store.now;
    return { key, badge };
  }

  get visit(): Visit | null {
    return this.store.now.visit;
  }

  set visit(visit: Visit | null) {
    this.store.change({ visit });
  }

  /** A duplicated tab has the same key, and takes this one's seat. With a new key, this one can have another. */
  renewKey(): void {
    this.store.change({ key: newKey() });
  }
}
