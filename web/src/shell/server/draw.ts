// The fair draw, written a second time and on the browser's own cryptography, so that it checks the server's.

import { inHundredths } from "../../kit/format";
import { decodeText } from "../../kit/text";
import { times } from "../money";
import { type FairnessClient, hex } from "./fairness";
import type { PastRound } from "./protocol";

interface Row {
  id: bigint;
  weight: bigint;
  payout: bigint;
}

const utf8 = (text: string) => new TextEncoder().encode(text);

export async function sha256(content: string | ArrayBuffer): Promise<string> {
  return hex(
    new Uint8Array(await crypto.subtle.digest("SHA-256", typeof content === "string" ? utf8(content) : content)),
  );
}

/** What a check of a past draw can find wrong. */
export type DrawFault = { kind: "seed" | "book" | "win" } | { kind: "round"; drawn: bigint };

/** Repeats a round's draw from its revealed seed. It returns the first thing that is wrong, or null. */
export async function findFault(fairness: FairnessClient, round: PastRound): Promise<DrawFault | null> {
  const { serverSeed = "", serverSeedHash, clientSeed, nonce, bookID, bookDigest } = round.fair;
  const seedHash = await sha256(serverSeed);
  if (seedHash !== serverSeedHash) return { kind: "seed" };
  const { table, eventsSha256 } = await fairness.book(bookDigest);
  const digest = await sha256(`${await sha256(table)}:${eventsSha256}`);
  if (digest !== bookDigest) return { kind: "book" };
  const { id, payout } = await draw(decodeText(table), serverSeed, `${clientSeed}:${nonce}`);
  if (id !== BigInt(bookID)) return { kind: "round", drawn: id };
  if (Number(payout) !== inHundredths(round.payoutMultiplier) || times(round.amount, Number(payout)) !== round.payout) {
    return { kind: "win" };
  }
  return null;
}

function* rowsOf(table: string): Generator<Row> {
  for (const [, id = "", weight = "", payout = ""] of table.matchAll(/(\d+)\D+(\d+)\D+(\d+)/g)) {
    yield { id: BigInt(id), weight: BigInt(weight), payout: BigInt(payout) };
  }
}

async function draw(table: string, serverSeed: string, prefix: string): Promise<Row> {
  let total = 0n;
  for (const { weight } of rowsOf(table)) total += weight;
  let left = (await firstBelow(2n ** 64n - (2n ** 64n % total), serverSeed, prefix)) % total;
  for (const row of rowsOf(table)) {
    left -= row.weight;
    if (left < 0n) return row;
  }
  throw new Error("the weights do not reach their own sum");
}

/** Reads the seeds' stream as 64-bit numbers, until one is below a bound. */
async function firstBelow(bound: bigint, serverSeed: string, prefix: string): Promise<bigint> {
  const key = await crypto.subtle.importKey("raw", utf8(serverSeed), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  for (let block = 0; ; block++) {
    const bytes = new DataView(await crypto.subtle.sign("HMAC", key, utf8(`${prefix}:${block}`)));
    const found = [0, 8, 16, 24].map((at) => bytes.getBigUint64(at)).find((number) => number < bound);
    if (found !== undefined) return found;
  }
}
