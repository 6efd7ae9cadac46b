import type { FairRoutes } from "../server/fair-routes";
import type { PastRound } from "../server/protocol";
import type { Claim } from "./checker";
import { distinct, isSameRound, type Statement, statementOf } from "./receipt";

const pageSize = 10;

export interface Entry {
  round: PastRound;
  claim: Claim;
}

/** One reading of the player's rounds, from the newest back. */
export class History {
  /** There are no earlier rounds. */
  complete = false;
  private readonly listed: Statement[] = [];
  private before: number | null = null;

  /** `played` are the player's rounds that this browser saw, and `ended` the hashes of pairs, both as of now. */
  constructor(
    private readonly routes: FairRoutes,
    private readonly played: Statement[],
    private readonly ended: Set<string>,
  ) {}

  async more(): Promise<Entry[]> {
    const { rounds, next } = await this.routes.history(this.before, pageSize);
    this.before = next;
    this.complete = next === null;
    return rounds.map((round) => {
      const statement = statementOf(round);
      const newest = this.listed[0] ?? statement;
      const pairEnded = this.ended.has(statement.serverSeedHash) || statement.serverSeedHash !== newest.serverSeedHash;
      this.listed.push(statement);
      return { round, claim: { round: statement, serverSeed: round.fair.serverSeed, pairEnded } };
    });
  }

  /** Returns how many rounds that this browser saw are not in the stretch that has been read. */
  get missing(): number {
    const oldest = this.listed.at(-1)?.roundID ?? Number.POSITIVE_INFINITY;
    const due = distinct(this.played).filter(({ roundID }) => this.complete || roundID >= oldest);
    return due.filter((round) => !this.listed.some((listed) => isSameRound(listed, round))).length;
  }
}
