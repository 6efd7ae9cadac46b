/** Money is whole millionths of the currency. */
export interface Balance {
  amount: number;
  currency: string;
}

export interface Round {
  amount: number;
  payout: number;
  active: boolean;
  mode: string;
  state: unknown[];
}

/** A round of the book, with no bet on it. Its multipliers are plain numbers, such as 4.8. */
export interface Recording {
  payoutMultiplier: number;
  costMultiplier: number;
  state: unknown[];
}

export interface Account {
  balance: Balance;
  config: { betLevels: number[]; defaultBetLevel: number; betModes?: Record<string, unknown> };
  round: Round | null;
}

/** An answer from the server that says no. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

const demoSessionKey = "downbeat.session";

/** One session with a server that speaks the platform's protocol. */
export class Wallet {
  private readonly server: string;
  private readonly givenSession: string | null;
  private sessionID: string | null;

  constructor(private readonly query: URLSearchParams) {
    const host = query.get("rgs_url");
    this.server = host ? `${location.protocol}//${host.replace(/\/$/, "")}` : ".";
    this.givenSession = query.get("sessionID");
    this.sessionID = this.givenSession || sessionStorage.getItem(demoSessionKey);
  }

  /** Returns the account. A player who came without a session gets play money, and keeps it over a reload. */
  async authenticate(): Promise<Account> {
    try {
      if (this.sessionID) return await this.post("wallet/authenticate");
    } catch (error) {
      if (this.givenSession || !(error instanceof Refusal && error.code === "ERR_IS")) throw error;
    }
    const demo = await this.post<{ sessionID: string }>("demo/session", { currency: this.query.get("currency") });
    this.sessionID = demo.sessionID;
    sessionStorage.setItem(demoSessionKey, demo.sessionID);
    return this.post("wallet/authenticate");
  }

  /** Replaces the starting client seed, which the server knew beforehand, with one that it could not. */
  async chooseClientSeed(): Promise<void> {
    // A server without the fair draw has no seeds to choose.
    const seeds = await this.post<{ clientSeed: string }>("fair/seeds").catch(() => null);
    if (seeds?.clientSeed !== "default") return;
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const clientSeed = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    await this.post("fair/rotate", { clientSeed });
  }

  play(amount: number, mode: string): Promise<{ balance: Balance; round: Round }> {
    return this.post("wallet/play", { amount, mode });
  }

  async endRound(): Promise<Balance> {
    // The platform's own server is reported to answer with a bare balance.
    const answer = await this.post<Balance | { balance: Balance }>("wallet/end-round");
    return "balance" in answer ? answer.balance : answer;
  }

  /** Returns the round that the page's address names. It needs no session. */
  recording(): Promise<Recording> {
    const parts = ["game", "version", "mode", "event"].map((key) => encodeURIComponent(this.query.get(key) || "-"));
    return this.ask(`bet/replay/${parts.join("/")}`, {});
  }

  private post<Answer>(route: string, body: object = {}): Promise<Answer> {
    return this.ask(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ sessionID: this.sessionID, ...body }),
    });
  }

  private async ask<Answer>(route: string, request: RequestInit): Promise<Answer> {
    const response = await fetch(`${this.server}/${route}`, { ...request, signal: AbortSignal.timeout(20_000) });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error, answer.message);
    return answer;
  }
}
