import { make } from "../../../kit/dom";
import { theme } from "../theme";

/** The theme's logo, or else the title, with its last word or its second half in the accent. */
export function logo(): HTMLElement {
  const { title, images } = theme;
  if (images.logo) return make("h1", { id: "logo" }, make("img", { src: images.logo, alt: title }));
  const half = /^[a-z]+$/i.test(title) ? Math.ceil(title.length / 2) : title.length;
  const cut = title.includes(" ") ? title.lastIndexOf(" ") : half;
  const heading = make("h1", { id: "logo" }, title.slice(0, cut), make("span", {}, title.slice(cut)));
  heading.style.setProperty("--letters", String(title.length));
  return heading;
}
