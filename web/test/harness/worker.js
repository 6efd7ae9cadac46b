/** Has a page's clock stand still while a worker rehearses, so that a slow machine does not run out of time. */
export function holdClockForWorkers(page) {
  return page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      probe.busy++;
      this.addEventListener("message", () => probe.busy--, { once: true });
      postMessage.call(this, message);
    };
  });
}
