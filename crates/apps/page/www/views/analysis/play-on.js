// The dialog that starts a game against the computer from the position on the board.

import { me, startGame } from "../../lib/games.js";
import { t } from "../../lib/messages.js";
import { loadOpponents, opponentSelect } from "../../lib/opponents.js";
import { recall, remember } from "../../lib/storage.js";
import { button, chip, choice, dialog, field } from "../../lib/widgets.js";
import { SIDES, sideName } from "../../lib/words.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { NewPlayer } from "../../lib/games.js" */
/** @import { Side } from "../../lib/types.js" */
/** @import { Study } from "./study.js" */

/**
 * @param {Study} study
 * @param {Side} [side] The user's, if not the mover's.
 */
export async function playOn(study, side) {
  const [{ frame }, position] = [study.ply, study.position()];
  if (!frame.turn) throw new Error("the game is over here; step back to an earlier position");
  let own = side ?? frame.turn;
  const last = recall("playOn", recall("setup", { opponent: "level:5" })).opponent;
  const opponent = opponentSelect(await loadOpponents(study.signal), last);
  /** @type {[Side, Child][]} */
  const sides = SIDES.map((each) => [each, [chip(each), sideName(each)]]);
  const start = () => {
    remember("playOn", { opponent: opponent.value });
    /** @type {NewPlayer} */
    const computer = { type: "computer", id: opponent.value };
    const [black, white] = own === "black" ? [me(), computer] : [computer, me()];
    return startGame({
      black,
      white,
      rules: position.rules,
      start: position.start,
      moves: position.moves,
    });
  };
  dialog(
    t("analysis-play-on-from"),
    field(t("page-opponent"), opponent),
    choice(t("page-your-colour"), sides, own, (chosen) => {
      own = chosen;
    }),
    button(t("page-start-the-game"), start, { kind: "primary" }),
  );
}
