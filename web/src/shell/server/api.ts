/** An answer from the server that says no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(`${status} ${code}`);
  }

  /** After a fault of the server's own, the request may have taken effect all the same. */
  get changedNothing(): boolean {
    return this.status < 500;
  }
}

/** A request that got no answer, and may or may not have taken effect. */
export class Unanswered extends Error {}

/** A round of the book, with no bet on it. Its multipliers are plain numbers, such as 4.8. */
export interface Recording {
  payoutMultiplier: number;
  costMultiplier: number;
  state: unknown[];
}

const patienceMillis = 20_000;

/** A server that speaks the platform's protocol. No request is ever sent twice. */
export class Server {
  private readonly root: string;

  /** `rgsURL` usually has no scheme, and then takes the page's. With none, the page's own server is meant. */
  constructor(rgsURL: string | null) {
    const address = rgsURL?.trim().replace(/\/+$/, "");
    this.root = !address ? "." : /^https?:\/\//i.test(address) ? address : `${location.protocol}//${address}`;
  }

  get<Answer>(...path: string[]): Promise<Answer> {
    return this.ask(path.map(encodeURIComponent).join("/"), {});
  }

  post<Answer>(route: string, body: object): Promise<Answer> {
    return this.ask(route, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
  }

  recording(game: string, version: string, mode: string, id: string): Promise<Recording> {
    return this.get("bet", "replay", ...[game, version, mode, id].map((part) => part || "-"));
  }

  /** A file may take as long as it needs. */
  async download(...path: string[]): Promise<ArrayBuffer> {
    const response = await fetch(`${this.root}/${path.map(encodeURIComponent).join("/")}`).catch(unanswered);
    if (!response.ok) throw new Refusal(response.status, "");
    return response.arrayBuffer().catch(unanswered);
  }

  private async ask<Answer>(route: string, request: RequestInit): Promise<Answer> {
    const signal = AbortSignal.timeout(patienceMillis);
    const response = await fetch(`${this.root}/${route}`, { ...request, signal }).catch(unanswered);
    const answer = await response.json().catch(unanswered);
    if (!response.ok) throw new Refusal(response.status, String(answer?.error));
    return answer;
  }
}

function unanswered(cause: unknown): never {
  throw new Unanswered("the server did not answer", { cause });
}
