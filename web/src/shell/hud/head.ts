import { make } from "../../kit/dom";

/** Gives the page's head what a game's own page may leave out. */
export function completeHead(): void {
  const { head, documentElement } = document;
  documentElement.lang ||= "en";
  if (!head.querySelector("meta[name=viewport]")) {
    head.append(make("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }));
  }
  // Without an icon a browser asks for one, and complains of its absence.
  if (!head.querySelector("link[rel~=icon]")) head.append(make("link", { rel: "icon", href: "data:," }));
}
