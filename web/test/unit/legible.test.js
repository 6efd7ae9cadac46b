import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";

const { contrast, legible } = logic;

test("a top's figures can be read on any background, and keep a colour that already can", () => {
  assert.equal(contrast("#767676", "#ffffff").toFixed(2), "4.54"); // the lightest grey that WCAG allows on white
  for (const colour of ["#ffbe1f", "#ff4365", "#2fb8ff", "#4fe07a"]) {
    assert.equal(legible(colour, "#070914"), colour);
    for (const background of ["#fff1dc", "#777777", "#0000ff", colour]) {
      assert.ok(contrast(legible(colour, background), background) >= 4.5, `${colour} on ${background}`);
    }
  }
  assert.ok(contrast(legible("#4fe07a", "#fff1dc"), "#fff1dc") < 5.5, "it is darkened too far");
});
