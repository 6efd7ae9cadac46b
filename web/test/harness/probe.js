// Runs in the page before the game. It gives the test the clock, and watches the GPU and the wasm.
{
  const epoch = 1_800_000_000_000;
  let now = Number(sessionStorage.getItem("probe.now"));
  let frameCallbacks = [];
  window.requestAnimationFrame = (callback) => frameCallbacks.push(callback);
  Date.now = () => Math.floor(epoch + now);

  const probe = { drawCalls: 0, gpuObjects: 0, painting: false, busy: 0 };
  window.probe = probe;

  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return around(() => original.apply(this, args), args, this);
    };
  };

  // Without a GPU a frame takes most of a second to paint, so most are computed and not painted.
  // What is drawn outside a frame, which is the stage's environment map, is kept if pictures are wanted.
  const gl = WebGL2RenderingContext.prototype;
  let inFrame = false;
  const wanted = () => probe.painting || (!inFrame && window.keepPictures);
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    wrap(gl, name, (draw) => ++probe.drawCalls && wanted() && draw());
  }
  for (const name of ["clear", "blitFramebuffer"]) wrap(gl, name, (draw) => wanted() && draw());
  for (const kind of ["Buffer", "Texture", "Program", "Framebuffer", "Renderbuffer", "VertexArray"]) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      wrap(gl, verb + kind, (call) => {
        probe.gpuObjects += change;
        return call();
      });
    }
  }

  // Compiling shaders is most of a page's start, so only a test that paints gets the game's own.
  if (!window.paints) {
    const { shaderSource } = gl;
    gl.shaderSource = function (shader) {
      shaderSource.call(this, shader, "void main() {}");
    };
  }

  // Playing sound takes a processor by itself. Unless a test listens, the page believes that it may not.
  Object.defineProperty(navigator, "userActivation", {
    get: () => ({ hasBeenActive: "ear" in window || window.sounds }),
  });

  // The clock stands still while the page waits for anything else, so a slow machine sees the same frames.
  const track = (start) => {
    probe.busy++;
    return start().finally(() => probe.busy--);
  };
  wrap(window, "fetch", track);
  for (const name of ["json", "arrayBuffer"]) wrap(Response.prototype, name, track);
  wrap(WebAssembly, "instantiate", async (instantiate) => {
    const result = await track(instantiate);
    probe.wasmMemory = result.instance.exports.mem;
    return result;
  });

  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });

  probe.settle = async () => {
    await nextTask();
    while (probe.busy > 0) await new Promise((resolve) => setTimeout(resolve, 1));
  };

  /** Lets time pass with no frames, as in a hidden tab. */
  probe.idle = (millis) => {
    now += millis;
  };
  addEventListener("pagehide", () => sessionStorage.setItem("probe.now", now));

  probe.frame = (millis, painting = false) => {
    now += millis;
    Object.assign(probe, { painting, drawCalls: 0 });
    const due = frameCallbacks;
    frameCallbacks = [];
    inFrame = true;
    for (const callback of due) callback(now);
    inFrame = probe.painting = false;
    for (const animation of window.keepPictures ? document.getAnimations() : []) {
      if (animation.playState === "finished") continue;
      const { endTime } = animation.effect.getComputedTiming();
      const time = animation.playState === "paused" ? animation.currentTime + millis : millis;
      if (time >= endTime) animation.finish();
      else Object.assign(animation, { currentTime: time }).pause();
    }
  };

  probe.hud = () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((element) => element.textContent);
    const cards = all("#fighters li");
    return {
      now,
      drawCalls: probe.drawCalls,
      scene: document.querySelector("#arena")?.dataset.scene,
      idle: all("#launch[aria-disabled=false]").length > 0,
      names: texts(".name"),
      rpm: texts(".rpm").map(Number),
      energy: cards.map((card) => Math.round(100 * card.style.getPropertyValue("--energy"))),
      combo: texts(".combo"),
      out: all(".out").length,
      callouts: texts(".callout"),
      multiplier: Number.parseFloat(texts("#multiplier")[0]),
      banner: texts("#banner span")[0] ?? "",
      ...Object.fromEntries(["balance", "win", "message", "status", "announcer"].map((id) => [id, texts(`#${id}`)[0]])),
    };
  };

  /** Draws frames until the HUD passes a test, and returns the HUD of each. */
  probe.run = async (done, millis, mostFrames) => {
    const frames = [];
    await probe.settle();
    do {
      if (frames.length === mostFrames) throw new Error(`it never got there: ${JSON.stringify(frames.at(-1))}`);
      probe.frame(millis);
      await probe.settle();
      frames.push(probe.hud());
    } while (!done(frames.at(-1), frames));
    return frames;
  };
}
