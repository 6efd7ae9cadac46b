/** What the server says of a shared match. */
export interface Match {
  name: string;
  gore: number;
  crash?: string;
}

/** The link names no match that the server has. */
export class Gone extends Error {
  constructor() {
    super("The match in this link has ended, or the link is incomplete. Ask for a new one, or start your own.");
  }
}

const patienceMillis = 8000;

export async function createMatch(gore: number): Promise<Match> {
  return (await ask(`matches?gore=${gore}`, "POST")).json();
}

export async function findMatch(name: string): Promise<Match> {
  if (!/^[\w-]{1,64}$/.test(name)) throw new Gone();
  return (await ask(`matches/${name}/about`)).json();
}

/** The relay has seen all of a match, so it is the one that records it. */
export async function fetchReplay(name: string): Promise<Blob> {
  return (await ask(`matches/${name}/replay`)).blob();
}

export function socketOf({ name }: Match): string {
  return new URL(`matches/${name}/socket`, location.href.replace(/^http/, "ws")).href;
}

async function ask(path: string, method = "GET"): Promise<Response> {
  // Only the start of the answer is timed, since a long replay may take minutes.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMillis);
  const response = await fetch(path, { method, signal: patience.signal }).catch(() => undefined);
  clearTimeout(timer);
  if (!response) throw new Error("The server does not answer. Try again in a moment.");
  if (response.status === 404) throw new Gone();
  if (!response.ok) throw new Error(`The server refused: ${(await response.text()).trim()}.`);
  return response;
}
