import type { Environment } from "../environment";
import type { Answer, ErrorBody, PostRoute, Recording, Request } from "./protocol";

/** An answer from the server that says no. */
export class Refusal extends Error {
  readonly code: string;

  constructor(
    readonly status: number,
    readonly details: ErrorBody = {},
  ) {
    super(`${status} ${details.error}`);
    this.code = String(details.error);
  }
}

/** Reports whether an error is a refusal of the request itself, which neither waiting nor another session would change. */
export function isFinal(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  return error.status < 500 && ![408, 429].includes(error.status) && !["ERR_IS", "ERR_ATE"].includes(error.code);
}

/** A request that got no answer, and may or may not have taken effect. */
export class Unanswered extends Error {}

const patienceMillis = 20_000;

/** Returns the address that `rgs_url` means. It usually has no scheme. With none at all, the page's own server is meant. */
export function serverAddress(rgsURL: string | null, pageProtocol: string): string {
  const address = rgsURL?.trim().replace(/\/+$/, "");
  if (!address) return ".";
  return /^https?:\/\//i.test(address) ? address : `${pageProtocol}//${address}`;
}

/** A server that speaks the platform's protocol. No request is ever sent twice. */
export class Server {
  constructor(
    private readonly address: string,
    private readonly environment: Pick<Environment, "fetch" | "timer">,
  ) {}

  get<Body>(...path: string[]): Promise<Body> {
    return this.ask(routeOf(path), {});
  }

  post<Route extends PostRoute>(route: Route, body: Request<Route>, idempotencyKey?: string): Promise<Answer<Route>> {
    return this.ask(route, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }) },
      body: JSON.stringify(body),
    });
  }

  recording(game: string, version: string, mode: string, id: string): Promise<Recording> {
    return this.get("bet", "replay", ...[game, version, mode, id].map((part) => part || "-"));
  }

  /** A file may take as long as it needs. */
  async download(...path: string[]): Promise<ArrayBuffer> {
    const response = await this.environment.fetch(this.address + routeOf(path)).catch(unanswered);
    if (!response.ok) throw new Refusal(response.status);
    return response.arrayBuffer().catch(unanswered);
  }

  private async ask<Body>(route: string, request: RequestInit): Promise<Body> {
    const { environment } = this;
    const patience = new AbortController();
    const cancel = environment.timer(patienceMillis, () => patience.abort());
    try {
      const sent = environment.fetch(this.address + route, { ...request, signal: patience.signal });
      const response = await sent.catch(unanswered);
      if (response.ok) return await response.json().catch(unanswered);
      const details = await response.json().catch(() => null); // a proxy's own refusal is seldom JSON
      throw new Refusal(response.status, details ?? {});
    } finally {
      cancel();
    }
  }
}

function routeOf(path: string[]): string {
  return `/${path.map(encodeURIComponent).join("/")}`;
}

function unanswered(cause: unknown): never {
  throw new Unanswered("the server did not answer", { cause });
}
