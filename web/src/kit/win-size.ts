/** The least multiple of a round's cost that earns each size of win. */
const leastMultiples = [1, 10, 25, 60];

/** Returns a win's size, from 0 to 3. A payout of no more than the cost has none. Both are whole numbers of one unit. */
export function winSize(payout: number, cost: number): number | undefined {
  return payout > cost ? leastMultiples.findLastIndex((least) => payout >= least * cost) : undefined;
}
