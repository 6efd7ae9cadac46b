// Nothing can interrupt a game that freezes the page, so it falls to the next page to settle the round.
import type { Wallet } from "../server/wallet";
import type { SessionRecord } from "./session-record";

/** Collects an open win with no help from the game, and leaves a bookmark from which its result is told. It never rejects. */
export async function rescueRound(wallet: Wallet, session: SessionRecord): Promise<void> {
  session.note({ froze: true });
  if (!wallet.sessionID) return;
  try {
    const { round, balance } = await wallet.authenticate();
    if (!round?.active) return;
    session.join(wallet.sessionID);
    // This tab's own round has its bookmark already, or will have once its bet is confirmed.
    const { bookmark, unconfirmed } = session.now;
    if (!bookmark && !unconfirmed?.key) session.adopt(round, balance.amount);
    session.note({ froze: true });
    await wallet.endRound();
  } catch {
    // The round controller meets the same fault, and has the means to tell the player.
  }
}
