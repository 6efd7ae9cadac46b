// Small books, and the fair draw as docs/fairness.md gives it, on Node's cryptography.
import { createHash, createHmac } from "node:crypto";

export const sha256 = (content) => createHash("sha256").update(Buffer.from(content)).digest("hex");
const hmac = (key, message) => createHmac("sha256", key).update(message).digest();

export const hashes = {
  sha256: async (content) => sha256(content),
  hmacSha256: async (key, message) => new Uint8Array(hmac(key, message)).buffer,
};

/** Payouts are in hundredths. */
export function makeBook(payouts) {
  const rows = payouts.map((payout, place) => ({ id: place + 1, weight: place === 3 ? 0 : 5 + (place % 7), payout }));
  const table = rows.map(({ id, weight, payout }) => `${id},${weight},${payout}\n`).join("");
  const eventsSha256 = sha256("the events");
  return { rows, table, eventsSha256, digest: sha256(`${sha256(table)}:${eventsSha256}`) };
}

const payouts = Array.from({ length: 60 }, (_, place) => [0, 0, 50, 0, 330][place % 5]);
export const books = { base: makeBook(payouts), bonus: makeBook(payouts.map((payout) => 5 * payout)) };

/** With weights this small, no number of the stream is ever passed over. */
export function drawRow({ rows }, serverSeed, clientSeed, nonce) {
  const total = rows.reduce((sum, { weight }) => sum + weight, 0);
  let left = Number(hmac(serverSeed, `${clientSeed}:${nonce}:0`).readBigUInt64BE() % BigInt(total));
  for (const row of rows) {
    left -= row.weight;
    if (left < 0) return row;
  }
}
