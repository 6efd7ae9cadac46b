import { type Storage, Store } from "../../kit/store";
import type { Promised } from "../proof/receipt";
import type { Round } from "../server/protocol";

/** A round that the player has not yet seen to its end, and how far its take has got. */
export interface Bookmark {
  round: Round;
  take: number;
  tick: number;
  /** The page froze before the round was settled, so it is not to be performed. */
  froze?: boolean;
  /** It was found open, and is not known to be this tab's. It does not count in the net position. */
  found?: boolean;
  /** The balance without its win, to show until the result has been. */
  balance?: number;
}

/** A bet that has been sent and not answered. */
export interface Unconfirmed {
  /** Its idempotency key, if the server can settle its fate by one. */
  key?: string | undefined;
  sentMillis?: number;
  promised?: Promised | undefined;
}

const fresh = {
  sessionID: "",
  beganMillis: 0,
  /** Wins less costs, of the rounds that this tab is known to have played. */
  netMicros: 0,
  /** Bets whose fate the server could not tell. */
  unknownBets: 0,
  /** An idempotency key has been seen to reach the server. */
  keysWork: false,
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

  /** Notes that this tab's bet has been played. */
  begin(round: Round, cost: number, balance: number): Bookmark {
    const bookmark = { round, balance, take: this.time(), tick: 0 };
    this.change({ bookmark, unconfirmed: null, netMicros: this.now.netMicros - cost });
    return bookmark;
  }

  /** Notes a round that was found open. */
  adopt(round: Round, balance: number): Bookmark {
    const bookmark = { round, balance, found: true, take: this.time(), tick: 0 };
    this.change({ bookmark });
    return bookmark;
  }

  /** Reports whether a round is the one that is marked. */
  marks(round: Round): boolean {
    const marked = this.now.bookmark?.round;
    return marked !== undefined && idOf(marked) === idOf(round) && marked.playedAt === round.playedAt;
  }

  /** Changes the bookmark, if there is one. */
  note(changes: Partial<Bookmark>): void {
    if (this.now.bookmark) this.change({ bookmark: { ...this.now.bookmark, ...changes } });
  }

  /** Closes the marked round, whose win has been credited. */
  finish(): void {
    const { bookmark, netMicros } = this.now;
    const win = bookmark?.found ? 0 : (bookmark?.round.payout ?? 0);
    this.change({ bookmark: null, netMicros: netMicros + win });
  }

  /** Forgets the marked round, and what it took, since the server has. */
  retract(cost: number): void {
    const { bookmark, netMicros } = this.now;
    this.change({ bookmark: null, netMicros: bookmark?.found ? netMicros : netMicros + cost });
  }

  /** Gives up on learning the fate of the unconfirmed bet. */
  abandonBet(): void {
    this.change({ unconfirmed: null, unknownBets: this.now.unknownBets + 1 });
  }
}

function idOf(round: Round): number | undefined {
  return round.betID ?? round.roundID;
}
