import { Refusal, type Server } from "./api";
import type { Account, Answer, Balance, Config, PostRoute, Request } from "./protocol";

/** Who is playing. One who comes with no session gets play money in `demoCurrency`. */
export interface Player {
  sessionID: string | null;
  demoCurrency: string;
}

/** Keeps a session of play money from one page to the next. */
export interface DemoRecord {
  /** Returns the sessions that may still be good, the likeliest first. */
  find(): string[];
  keep(sessionID: string): void;
}

type Extra = NonNullable<Config["extraRoutes"]>[number];

/** One player's session. */
export class Wallet {
  /** It is empty until a demo has been opened. */
  sessionID: string;
  private extras: Extra[] = [];

  constructor(
    readonly server: Server,
    private readonly player: Player,
    private readonly demo: DemoRecord,
  ) {
    this.sessionID = player.sessionID || (demo.find()[0] ?? "");
  }

  /** The page has opened this session for itself. */
  get isOwnDemo(): boolean {
    return !this.player.sessionID;
  }

  /** Stands for the session in records that outlive the tab, and is of no use to whoever reads them. It is FNV-1a. */
  get playerKey(): string {
    const mix = (hash: number, letter: string) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
    return ([...this.sessionID].reduce(mix, 0x811c9dc5) >>> 0).toString(36);
  }

  /** Reports whether the server has said that it adds something to the platform's protocol. */
  offers(extra: Extra): boolean {
    return this.extras.includes(extra);
  }

  async authenticate(): Promise<Account> {
    const account = await (this.isOwnDemo ? this.enterDemo() : this.post("/wallet/authenticate", {}));
    this.extras = account.config.extraRoutes ?? [];
    return account;
  }

  async balance(): Promise<Balance> {
    return (await this.post("/wallet/balance", {})).balance;
  }

  /**
   * Collects the open round's win, and returns the balance. With no round open it returns nothing.
   * "delayed" means that the round is closed, and that the operator's wallet has yet to take the win.
   */
  async endRound(): Promise<Balance | "delayed" | undefined> {
    try {
      const answer = await this.post("/wallet/end-round", {});
      return "balance" in answer ? answer.balance : answer;
    } catch (error) {
      if (error instanceof Refusal && error.details.walletDown) return "delayed";
      if (error instanceof Refusal && error.status === 400 && error.code === "ERR_VAL") return undefined;
      throw error;
    }
  }

  post<Route extends PostRoute>(
    route: Route,
    body: Omit<Request<Route>, "sessionID">,
    idempotencyKey?: string,
  ): Promise<Answer<Route>> {
    return this.server.post(route, { sessionID: this.sessionID, ...body } as Request<Route>, idempotencyKey);
  }

  private async enterDemo(): Promise<Account> {
    for (const sessionID of this.demo.find()) {
      try {
        return await this.enter(sessionID);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "ERR_IS")) throw error;
      }
    }
    const { sessionID } = await this.server.post("/demo/session", { currency: this.player.demoCurrency });
    return this.enter(sessionID);
  }

  private async enter(sessionID: string): Promise<Account> {
    const account = await this.server.post("/wallet/authenticate", { sessionID });
    this.sessionID = sessionID;
    this.demo.keep(sessionID);
    return account;
  }
}
