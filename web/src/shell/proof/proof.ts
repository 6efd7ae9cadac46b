import type { StoredRing } from "../../kit/store";
import type { Environment } from "../environment";
import type { ManifestMode } from "../manifest";
import { FairRoutes } from "../server/fair-routes";
import type { Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import { Checker } from "./checker";
import { History } from "./history";
import type { Pairs } from "./pairs";
import { makeReceipt, type Promised, type Receipt } from "./receipt";
import { SeedKeeper } from "./seed-keeper";

export interface ProofRecords {
  pairs: Pairs;
  receipts: StoredRing<Receipt>;
}

/** The player's own proof of the draw: what they were promised, what they got, and the means to check it. */
export class Proof {
  readonly routes: FairRoutes;
  readonly seeds: SeedKeeper;
  readonly checker: Checker;
  readonly randomSeed: () => string;

  constructor(
    private readonly wallet: Wallet,
    private readonly records: ProofRecords,
    modes: ManifestMode[],
    { randomToken, hashes }: Pick<Environment, "randomToken" | "hashes">,
  ) {
    this.routes = new FairRoutes(wallet);
    this.seeds = new SeedKeeper({ wallet, routes: this.routes, pairs: records.pairs, modes, randomToken });
    this.checker = new Checker(this.routes, records.receipts, hashes);
    this.randomSeed = randomToken;
  }

  /** Keeps a receipt for the answer to a bet, and returns it. */
  record(promised: Promised, round: Round): Receipt {
    const receipt = makeReceipt(this.wallet.playerKey, promised, round);
    this.records.receipts.add(receipt);
    this.seeds.advance(receipt.round);
    return receipt;
  }

  history(): History {
    const { pairs, receipts } = this.records;
    const { playerKey } = this.wallet;
    const played = receipts.all().filter(({ player }) => player === playerKey);
    return new History(
      this.routes,
      played.map(({ round }) => round),
      pairs.knowledge(playerKey).ended,
    );
  }
}
