import { Show } from "../games/tops/show";
import { Overlay } from "../games/tops/studio/overlay";
import { showSheet } from "../games/tops/studio/sheet";
import { find, setText } from "../kit/dom";
import { Server } from "../shell/server/api";
import { type Script, Source } from "./source";
import { Takes } from "./takes";
import { Transport } from "./transport";

const query = new URLSearchParams(location.search);
const say = (text: string) => setText(find("#message"), text);

function run(show: Show): void {
  const transport = new Transport(show);
  const overlay = new Overlay(show);
  const takes = new Takes(query.get("take"), say, () => script && stage(script, transport.tick));
  let script: Script | undefined;

  /** A round that cannot be performed leaves the one before it on the stage. */
  function stage(wanted: Script, tick: number): void {
    try {
      show.open(wanted.round, takes.number, tick, overlay.scene);
    } catch (error) {
      if (script && script !== wanted) stage(script, transport.tick);
      say(`${wanted.name}: ${(error as Error).message}`);
      return;
    }
    script = wanted;
    const sheet = show.theatre.sheet();
    say("");
    transport.load(sheet, tick);
    overlay.load(sheet);
    showSheet(wanted.name, sheet, show.frame.tops, (beat) => transport.goTo(beat));
    // The address is a link to what is on the stage.
    const link = {
      rgs_url: query.get("rgs_url"),
      quality: query.get("quality"),
      ...wanted.address,
      take: takes.pinned,
    };
    const given = Object.entries(link).filter((entry): entry is [string, string] => Boolean(entry[1]));
    history.replaceState(null, "", `?${new URLSearchParams(given)}`);
  }

  const source = new Source(new Server(query.get("rgs_url")), show.guide.modes, say, (chosen) => {
    takes.renew();
    stage(chosen, 0);
  });
  void source.fetch(query.get("mode"), query.get("id"));
}

await Show.load(find("#arena")).then(run, (error) => say(`The studio could not start: ${error}`));
