import { make } from "../../../kit/dom";
import { theme } from "../theme";
import { noteWidth } from "./width";

/** Adds the theme's logo, or else the title, with its last word or its second half in the accent. */
export function addLogo(parent: HTMLElement): void {
  const { title, images } = theme;
  const heading = parent.appendChild(make("h1", { id: "logo" }));
  if (images.logo) {
    heading.append(make("img", { src: images.logo, alt: title }));
    return;
  }
  const half = /^[a-z]+$/i.test(title) ? Math.ceil(title.length / 2) : title.length;
  const cut = title.includes(" ") ? title.lastIndexOf(" ") : half;
  heading.append(title.slice(0, cut), make("span", {}, title.slice(cut)));
  noteWidth(heading, [title]);
}
