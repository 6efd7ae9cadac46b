import { make } from "./dom";

/** Adds a stylesheet after the page's own. It resolves even if that cannot be had, since the page can do without. */
export function loadStylesheet({ href }: URL): Promise<unknown> {
  return new Promise((resolve) => {
    document.head.append(make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }));
  });
}
