// src/studio is built into a file of its own beside the shell's, so that players never load it.
import type { CreateGame } from "./game";

export function mountStudio(create: CreateGame): void | Promise<void>;
