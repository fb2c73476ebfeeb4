// What each route answers. `get`, `post` and `follow` look their path up here.

import type { Board, Links, Tournament } from "../views/tournaments/types.js";
import type * as Api from "./types.js";

/** The first row that fits counts, so a longer path stands before a shorter one. */
type Gets = [
  ["server", Api.About],
  ["model", { fingerprint: string }],
  ["opponents", Api.Opponents],
  ["lobby", Api.Lobby],
  ["openings" | "practice/openings", { openings: Api.Opening[] }],
  ["library/openings", { openings: Api.NamedSpot[] }],
  ["lessons", { lessons: Api.Outline[] }],
  [`lessons/${string}`, Api.Lesson],
  ["training" | "training/live", Api.Run],
  [`games/${string}/seat`, Api.Held],
  [`games/${string}`, Api.Game],
  [`tournaments/${string}/links`, Links],
  [`tournaments/${string}/boards?${string}`, Record<string, Board>],
  [`tournaments/${string}`, Tournament],
];

type Posts = [
  ["games" | `games/${string}/seat`, Api.Seated],
  [`games/${string}`, Api.Game],
  ["positions", Api.Positions],
  ["overlays", Api.Overlays],
  ["explorer", Api.Exploration],
  ["repertoire", Api.Repertoire],
  [`deepen?${string}`, Api.Deepened],
  [`review/step?${string}`, Api.ReviewStep],
  [`review?${string}`, Api.Review],
  [`read?${string}`, Api.GameFile],
  [`library/read?${string}`, Api.Reading],
  [`library/names/${string}`, { names: string[] }],
  ["openings/balanced", { moves: string }],
  ["practice/endgame", Api.Line],
  [`practice/${string}`, Api.Puzzle | null],
  [`lessons/${string}`, Api.Verdict],
  ["tournaments", { id: string; token: string }],
  [`tournaments/${string}/changes`, Tournament],
];

type Lookup<Path, Rows> = Rows extends [[infer Route extends string, infer Answer], ...infer Rest]
  ? Path extends `/api/${Route}`
    ? Answer
    : Lookup<Path, Rest>
  : unknown;

export type Got<Path> = Lookup<Path, Gets>;
export type Posted<Path> = Lookup<Path, Posts>;
