import { Store } from "../../kit/store";
import type { Round } from "../server/wallet";

/** A round that the player has not yet seen to its end, and how far its take has got. */
export interface Bookmark {
  round: Round;
  cost: number;
  take: number;
  tick: number;
}

/** A bet that has been sent and not answered. */
export interface Unconfirmed {
  cost: number;
  balanceBefore: number;
}

const fresh = {
  sessionID: "",
  beganMillis: 0,
  netMicros: 0,
  bookmark: null as Bookmark | null,
  unconfirmed: null as Unconfirmed | null,
};

/**
 * What this tab remembers of a session, over a reload. The server holds a winning round open, but
 * closes a losing one at once, so without this only wins would resume.
 */
export class Visit extends Store<typeof fresh> {
  constructor() {
    super("sessionStorage", "downbeat.visit", fresh);
  }

  /** Forgets all that was of another session. */
  join(sessionID: string): void {
    if (sessionID !== this.now.sessionID) this.change({ ...fresh, sessionID, beganMillis: Date.now() });
  }

  /** Notes a round that has been played. One that is already marked keeps its take and its place. */
  begin(round: Round, cost: number): Bookmark {
    const { bookmark: kept, netMicros } = this.now;
    const same = kept !== null && idOf(kept.round) === idOf(round);
    const bookmark = same ? { ...kept, round } : { round, cost, take: Date.now(), tick: 0 };
    this.change({ bookmark, unconfirmed: null, netMicros: same ? netMicros : netMicros - cost });
    return bookmark;
  }

  reach(tick: number): void {
    if (this.now.bookmark) this.change({ bookmark: { ...this.now.bookmark, tick } });
  }

  /** Closes the round, or the bet that was never seen, with what it did to the player's standing. */
  settle(gain: number): void {
    this.change({ bookmark: null, unconfirmed: null, netMicros: this.now.netMicros + gain });
  }
}

function idOf(round: Round): number | undefined {
  return round.betID ?? round.roundID;
}
