import { ELSWORD } from "./elsword";
import type { Game } from "../contract";
import { MEDIEVAL } from "./mtw";
import { ROLLERCOASTER } from "./rct";

export const GAMES: readonly Game[] = [ELSWORD, MEDIEVAL, ROLLERCOASTER];
