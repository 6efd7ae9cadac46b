import { find, setText } from "../../kit/dom";

/** Asks before something is lost. The browser's own `confirm` would stop the frames, and so a shared match. */
export function confirmed(question: string, yes: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#question");
  setText(find("p", dialog), question);
  setText(find("[value=yes]", dialog), yes);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onsubmit = ({ submitter }) => resolve(submitter?.getAttribute("value") === "yes");
    dialog.oncancel = () => resolve(false);
  });
}
