import { type Storage, Store } from "../../kit/store";
import type { Round } from "../server/protocol";

/** A round that the player has not yet seen to its end, and how far its take has got. */
export interface Bookmark {
  round: Round;
  cost: number;
  take: number;
  tick: number;
  /** The page froze before the round was settled, so it is not to be performed. */
  froze?: boolean;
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
export class SessionRecord extends Store<typeof fresh> {
  constructor(
    storage: Storage,
    key: string,
    private readonly time: () => number,
  ) {
    super(storage, key, fresh);
  }

  /** Forgets all that was of another session. */
  join(sessionID: string): void {
    if (sessionID !== this.now.sessionID) this.change({ ...fresh, sessionID, beganMillis: this.time() });
  }

  /** Notes a round that has been played. One that is already marked keeps its take and its place. */
  begin(round: Round, cost: number): Bookmark {
    const { bookmark: kept, netMicros } = this.now;
    const same = kept !== null && idOf(kept.round) === idOf(round);
    const place: Bookmark = same ? kept : { round, cost, take: this.time(), tick: 0 };
    const bookmark = { ...place, round };
    this.change({ bookmark, unconfirmed: null, netMicros: same ? netMicros : netMicros - cost });
    return bookmark;
  }

  reach(tick: number): void {
    if (this.now.bookmark) this.change({ bookmark: { ...this.now.bookmark, tick } });
  }

  noteFreeze(): void {
    if (this.now.bookmark) this.change({ bookmark: { ...this.now.bookmark, froze: true } });
  }

  /** Closes the round, or the bet that was never seen, with what it did to the player's standing. */
  settle(gain: number): void {
    this.change({ bookmark: null, unconfirmed: null, netMicros: this.now.netMicros + gain });
  }
}

function idOf(round: Round): number | undefined {
  return round.betID ?? round.roundID;
}
