import assert from "node:assert/strict";
import { test } from "node:test";
import { Masking } from "../site/sound.js";

/** Returns how many are heard of a second's hits, of a strength and so many frames apart. */
function heard(strength, frames) {
  const masking = new Masking();
  const strengths = Array.from({ length: 60 }, (_, frame) => (frame % frames === 0 ? strength : 0));
  return strengths.filter((each) => masking.admits(each, 1 / 60)).length;
}

test("lone hits are all heard, however soft, and a pile-up is thinned", () => {
  assert.equal(heard(0.1, 10), 6);
  assert.equal(heard(0.5, 1), 20);
  assert.equal(heard(0, 1), 0);
});
