import { setText } from "../../kit/dom";
import { anyText, language, text } from "../text";
import { part } from "./parts";

/** The scripts that are written from right to left. Not every browser has `Intl.Locale.getTextInfo`. */
const rightToLeft = ["Arab", "Hebr", "Thaa"];

/** Words the layout: `data-text`, `data-label` and `data-tip` hold the keys of a text, an ARIA label and a tooltip. */
export function showLabels(): void {
  const { body, documentElement } = document;
  documentElement.lang = language();
  documentElement.dir = rightToLeft.includes(new Intl.Locale(language()).maximize().script ?? "") ? "rtl" : "ltr";
  const marked = ":is([data-shell], [data-shell] *):is([data-text], [data-label], [data-tip])";
  for (const element of body.querySelectorAll<HTMLElement>(marked)) {
    const { text: content, label, tip } = element.dataset;
    if (content) setText(element, anyText(content));
    if (label) element.ariaLabel = anyText(label);
    if (tip) element.title = anyText(tip);
  }
  if (body.classList.contains("loading")) setText(part("message"), text("page.loading"));
}
