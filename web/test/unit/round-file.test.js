// The files that can be dropped on the studio.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";

const events = [{ type: "Land", slot: 3 }];
const round = JSON.stringify({ id: 7, events });

test("a file holds a round, its events alone, or a list of one round", () => {
  assert.deepEqual(logic.readRound(`${round}\n`), { events, text: `${round}\n` });
  assert.deepEqual(logic.readRound(JSON.stringify(events, null, 2)), { events });
  assert.deepEqual(logic.readRound(`[${round}]`), { events, text: round });
  assert.equal(logic.readRound(JSON.stringify({ payoutMultiplier: 480, events })).payout, 480);
});

test("any other file is refused, with the reason", () => {
  for (const [text, reason] of [
    [`${round}\r\n${round}\r\n${round}\r\n`, /holds 3 rounds/],
    [`[${round},${round}]`, /holds 2 rounds/],
    [`${round}\nnonsense`, /not JSON/],
    [round.slice(0, -1), /not JSON/],
    [" \n", /is empty/],
    ["[]", /no events/],
    ["null", /neither a round/],
    ['{"events":3}', /neither a round/],
  ]) {
    assert.throws(() => logic.readRound(text), reason, text);
  }
});
