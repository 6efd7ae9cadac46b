import type { StoredRing } from "../../kit/store";
import { decodeText } from "../../kit/text";
import type { Hashes } from "../environment";
import { times } from "../money";
import type { FairRoutes } from "../server/fair-routes";
import { Table } from "./draw";
import {
  agrees,
  type Doubt,
  distinct,
  type Fault,
  isBefore,
  isSameRound,
  type Receipt,
  type Statement,
  statementOf,
} from "./receipt";

export type Verdict =
  | { kind: "verified" }
  | { kind: "consistent"; doubt: Doubt }
  | { kind: "failed"; fault: Fault }
  /** Its server seed is still in use. */
  | { kind: "sealed" }
  /** The browser has no cryptography here. */
  | { kind: "insecure" };

/** How many of a pair's rounds got each verdict. It stops at the first fault. */
export interface Audit {
  verified: number;
  doubtful: number;
  fault?: Fault;
  roundID?: number;
}

/** A round to check, as the server now tells it. */
export interface Claim {
  round: Statement;
  serverSeed: string | undefined;
  /** Its pair of seeds had ended before the server told this. */
  pairEnded: boolean;
}

const longestPage = 200;

/** Holds what the server says of a round against this browser's receipts, and against the book. */
export class Checker {
  /** Only the last is kept, since one may take hundreds of megabytes. */
  private lastTable: { digest: string; table: Table } | undefined;

  constructor(
    private readonly routes: FairRoutes,
    private readonly receipts: StoredRing<Receipt>,
    private readonly hashes: Hashes | undefined,
  ) {}

  /** It rejects if the server does not give what the check needs. */
  check(claim: Claim): Promise<Verdict> {
    return this.judge(claim, this.receipts.all());
  }

  /** Checks the seed of a pair that has ended, and each round that this browser played with it, whatever the server's history says. */
  async checkPair(serverSeedHash: string, revealed: string | undefined): Promise<Audit> {
    const audit = { verified: 0, doubtful: 0 };
    const receipts = this.receipts.all().filter(({ round }) => round.serverSeedHash === serverSeedHash);
    if (!revealed && receipts.length === 0) return audit;
    const serverSeed = revealed || (await this.seedInHistory(serverSeedHash));
    if (!serverSeed) return { ...audit, fault: "withheldSeed" };
    const seedHash = await this.hashes?.sha256(serverSeed);
    if (seedHash && seedHash !== serverSeedHash) return { ...audit, fault: "seed" };

    const rounds = distinct(receipts.map(({ round }) => round));
    for (const round of rounds.sort((a, b) => a.bookDigest.localeCompare(b.bookDigest))) {
      const verdict = await this.judge({ round, serverSeed, pairEnded: true }, receipts);
      if (verdict.kind === "failed") return { ...audit, fault: verdict.fault, roundID: round.roundID };
      if (verdict.kind === "verified") audit.verified++;
      if (verdict.kind === "consistent") audit.doubtful++;
    }
    return audit;
  }

  private async seedInHistory(serverSeedHash: string): Promise<string | undefined> {
    const { rounds } = await this.routes.history(null, longestPage);
    return rounds.find(({ fair }) => fair.serverSeedHash === serverSeedHash)?.fair.serverSeed;
  }

  private async judge({ round, serverSeed, pairEnded }: Claim, receipts: Receipt[]): Promise<Verdict> {
    const own = receipts.filter((receipt) => isSameRound(receipt.round, round) || isBefore(receipt.round, round, 0));
    const recorded = faultOnRecord(round, own);
    if (recorded) return failed(recorded);

    const follows = round.nonce === 0 || receipts.some((receipt) => isBefore(receipt.round, round, 1));
    if (!follows && !(await this.followsInHistory(round))) return failed("skippedNonce");
    if (!serverSeed) return pairEnded ? failed("withheldSeed") : { kind: "sealed" };
    if (!this.hashes) return { kind: "insecure" };
    const drawn = await this.faultInDraw(round, serverSeed, this.hashes);
    if (drawn) return failed(drawn);

    const doubt = own[0] ? (own[0].doubt ?? (follows ? undefined : "interrupted")) : "noRecord";
    return doubt ? { kind: "consistent", doubt } : { kind: "verified" };
  }

  /** The server knows the results to come, so a nonce with no round may be a win that it has passed over. */
  private async followsInHistory(round: Statement): Promise<boolean> {
    const [earlier] = (await this.routes.history(round.roundID, 1)).rounds;
    return earlier !== undefined && isBefore(statementOf(earlier), round, 1);
  }

  private async faultInDraw(round: Statement, serverSeed: string, hashes: Hashes): Promise<Fault | undefined> {
    const seedHash = await hashes.sha256(serverSeed);
    if (seedHash !== round.serverSeedHash) return "seed";
    const table = await this.tableOf(round.bookDigest, hashes);
    if (!table) return "book";
    const { id, payout } = await table.draw(hashes, serverSeed, round.clientSeed, round.nonce);
    if (Number(id) !== round.bookID) return "draw";
    const paysRight = Number(payout) === round.hundredths && times(round.amount, round.hundredths) === round.payout;
    return paysRight ? undefined : "win";
  }

  /** Returns the table of a book, if the server's files have its digest. */
  private async tableOf(digest: string, hashes: Hashes): Promise<Table | undefined> {
    if (this.lastTable?.digest === digest) return this.lastTable.table;
    const { table, eventsSha256 } = await this.routes.book(digest);
    const served = await hashes.sha256(`${await hashes.sha256(table)}:${eventsSha256}`);
    if (served !== digest) return undefined;
    this.lastTable = { digest, table: new Table(decodeText(table)) };
    return this.lastTable.table;
  }
}

function failed(fault: Fault): Verdict {
  return { kind: "failed", fault };
}

/** `own` are the receipts that have the round's id, or its pair and nonce. */
function faultOnRecord(round: Statement, own: Receipt[]): Fault | undefined {
  const noted = own.find((receipt) => receipt.fault)?.fault;
  if (noted) return noted;
  if (own.every((receipt) => agrees(receipt.round, round))) return undefined;
  return own.some((receipt) => agrees(receipt.round, round)) ? "repeatedNonce" : "history";
}
