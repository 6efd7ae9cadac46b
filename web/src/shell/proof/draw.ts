// The fair draw, written a second time and on the browser's own cryptography, so that it checks the server's.
import type { Hashes } from "../environment";

export interface Row {
  id: bigint;
  /** In hundredths of the bet. */
  payout: bigint;
}

/** A book's lookup table, ready to draw from. It may have ten million rows, so they are kept in columns. */
export class Table {
  private readonly ids: BigUint64Array;
  private readonly payouts: BigUint64Array;
  /** The running totals of the weights. */
  private readonly totals: BigUint64Array;

  constructor(text: string) {
    const rows = () => text.matchAll(/(\d+)\D+(\d+)\D+(\d+)/g);
    let count = 0;
    for (const _ of rows()) count++;
    this.ids = new BigUint64Array(count);
    this.payouts = new BigUint64Array(count);
    this.totals = new BigUint64Array(count);

    let place = 0;
    for (const [, id = "", weight = "", payout = ""] of rows()) {
      this.ids[place] = BigInt(id);
      this.payouts[place] = BigInt(payout);
      this.totals[place] = (this.totals[place - 1] ?? 0n) + BigInt(weight);
      place++;
    }
  }

  async draw(hashes: Hashes, serverSeed: string, clientSeed: string, nonce: number): Promise<Row> {
    const total = this.totals.at(-1) ?? 0n;
    const number = await firstBelow(2n ** 64n - (2n ** 64n % total), hashes, serverSeed, `${clientSeed}:${nonce}`);
    const place = this.firstTotalAbove(number % total);
    return { id: this.ids[place] as bigint, payout: this.payouts[place] as bigint };
  }

  private firstTotalAbove(point: bigint): number {
    let [low, high] = [0, this.totals.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.totals[middle] as bigint) > point) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** Reads the seeds' stream as 64-bit numbers, until one is below a bound. */
async function firstBelow(bound: bigint, hashes: Hashes, serverSeed: string, prefix: string): Promise<bigint> {
  for (let block = 0; ; block++) {
    const bytes = new DataView(await hashes.hmacSha256(serverSeed, `${prefix}:${block}`));
    const found = [0, 8, 16, 24].map((at) => bytes.getBigUint64(at)).find((number) => number < bound);
    if (found !== undefined) return found;
  }
}
