import { money } from "../money";
import type { Message } from "../play/messages";
import type { Audit, Verdict } from "../proof/checker";
import { language, text } from "../text";

export function sentences(messages: Message[]): string {
  return messages.map(sentence).join(" ");
}

export function sentence(message: Message): string {
  switch (message.kind) {
    case "cannotStart":
      return text("message.cannotStart", { reason: message.reason });
    case "cannotReplay":
      return text("message.cannotReplay", { cause: sentence(message.cause) });
    case "notShown":
      return text("message.notShown", { description: message.description }).trim();
    case "unproven":
      return text("message.unproven", { doubt: text(`doubt.${message.doubt}`) });
    case "excluded":
      return text("message.excluded", { time: moment(message.until) });
    case "lossLimit": {
      const { fits, liftsAt } = message;
      return [
        text("message.lossLimit"),
        fits.amount > 0 ? text("limit.fits", { sum: money(fits.amount, fits.currency) }) : text("limit.nothingFits"),
        liftsAt ? text("limit.lifts", { time: moment(liftsAt) }) : text("limit.neverLifts"),
      ].join(" ");
    }
    default:
      return text(`message.${message.kind}`);
  }
}

export function verdictSentence(verdict: Verdict): string {
  switch (verdict.kind) {
    case "consistent":
      return text("verdict.consistent", { doubt: text(`doubt.${verdict.doubt}`) });
    case "failed":
      return text("verdict.failed", { fault: text(`fault.${verdict.fault}`) });
    default:
      return text(`verdict.${verdict.kind}`);
  }
}

export function auditSentence({ verified, doubtful, fault, roundID }: Audit): string {
  if (fault) {
    const failure = verdictSentence({ kind: "failed", fault });
    return roundID === undefined ? failure : text("audit.failed", { round: String(roundID), failure });
  }
  const lines = [
    verified > 0 && text("audit.verified", { count: verified }),
    doubtful > 0 && text("audit.doubtful", { count: doubtful }),
  ];
  return lines.filter(Boolean).join(" ");
}

/** It is rounded up to a minute, so that a limit has lifted by the time that is shown. */
function moment(time: string): string {
  const minute = 60_000;
  const rounded = new Date(Math.ceil(Date.parse(time) / minute) * minute);
  return rounded.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}
