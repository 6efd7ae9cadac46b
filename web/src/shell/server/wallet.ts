import type { Store } from "../../kit/store";
import { Refusal, type Server } from "./api";
import type { Account, Answer, Balance, PostRoute, Request } from "./protocol";

/** Who is playing. One who comes with no session gets play money in `demoCurrency`. */
export interface Player {
  sessionID: string | null;
  demoCurrency: string;
}

/** One player's session. */
export class Wallet {
  /** `demo` keeps a session of play money over a reload. */
  constructor(
    readonly server: Server,
    private readonly player: Player,
    private readonly demo: Store<{ sessionID: string }>,
  ) {}

  get sessionID(): string {
    return this.player.sessionID || this.demo.now.sessionID;
  }

  async authenticate(): Promise<Account> {
    try {
      if (this.sessionID) return await this.post("/wallet/authenticate", {});
    } catch (error) {
      const demoEnded = !this.player.sessionID && error instanceof Refusal && error.code === "ERR_IS";
      if (!demoEnded) throw error;
    }
    const { sessionID } = await this.server.post("/demo/session", { currency: this.player.demoCurrency });
    this.demo.change({ sessionID });
    return this.post("/wallet/authenticate", {});
  }

  play(amount: number, mode: string): Promise<Answer<"/wallet/play">> {
    return this.post("/wallet/play", { amount, mode });
  }

  /** Collects the open round's win, and returns the balance. */
  async endRound(): Promise<Balance> {
    const answer = await this.post("/wallet/end-round", {}).catch((error) => {
      // No round is open: the server has settled it by itself, or another tab has.
      if (error instanceof Refusal && error.code === "ERR_VAL") return this.post("/wallet/balance", {});
      throw error;
    });
    return "balance" in answer ? answer.balance : answer;
  }

  post<Route extends PostRoute>(route: Route, body: Omit<Request<Route>, "sessionID">): Promise<Answer<Route>> {
    return this.server.post(route, { sessionID: this.sessionID, ...body } as Request<Route>);
  }
}
