import { mountGame } from "downbeat-shell";
import { createTops } from "./game";

mountGame(createTops);
