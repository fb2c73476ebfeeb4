// Games whose course the specs know.

/** Over at 13–0. */
export const WIPE_OUT = "d3c3b3d2e1d6d7e3f4";
/** 32–32, with one pass. */
export const DRAWN =
  "d3c5f6f5f4c3c4d2e2b4d1f3b5e3f2f1a4d6e6e7f7b6e8c6b3a5d7a3e1a6g1a2c2c7b8d8c8g8g6h6g5h5g4h4h3g7h8f8h7a8a7b7a1b2g3g2h2h1c1b1";
/** White must pass after these moves. */
export const WHITE_MUST_PASS =
  "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

/** Starts a game of two people at one screen, and returns the address that holds its seats. */
export async function seated(server, request) {
  const [black, white] = [{ type: "person" }, { type: "person" }];
  const { game, token } = await server.api("/api/games", { black, white, ...request });
  return `/games/${game.id}#seat=${token}`;
}
