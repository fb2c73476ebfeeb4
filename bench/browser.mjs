// The WebAssembly engines of browser.py, in Node, whose engine is Chromium's.
//
//   node browser.mjs SITE speed PLAYER             times the transcripts on standard input
//   node browser.mjs SITE montano PLAYER           speaks GTP
//   node browser.mjs SITE egaroucid LEVEL AI_WASM  speaks GTP; ai.js must be beside AI_WASM

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { createContext, runInContext } from "node:vm";

const [site, mode, player, peer] = process.argv.slice(2);
const app = join(
  site,
  readdirSync(site).find((name) => name.startsWith("app-")),
);
// Node would take a .js file outside a package for a script.
const load = (name) =>
  import(`data:text/javascript;base64,${readFileSync(join(app, name), "base64")}`);
const [wasm, { models }] = await Promise.all([load("montano.js"), load("local/site.js")]);
wasm.initSync({ module: readFileSync(join(app, "montano_bg.wasm")) });

// Montano's clock counts processor time, as the match does, so that a busy machine changes nothing.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

const montano = () => new wasm.Engine(readFileSync(join(site, models.main)), player);

/** Its page gives it the board as numbers, and reads the square from the thousands of its answer. */
async function egaroucid() {
  const quiet = () => {};
  const Module = { wasmBinary: readFileSync(peer), print: quiet, printErr: quiet };
  const page = createContext({ Module, console, performance, setTimeout, TextDecoder, crypto });
  await new Promise((resolve) => {
    Module.onRuntimeInitialized = resolve;
    runInContext(readFileSync(join(dirname(peer), "ai.js"), "utf8"), page);
  });
  const squares = page._malloc(4 * 64);
  page._init_ai(squares);
  const choose = (board) => {
    page.HEAP32.set(
      [...board.slice(0, 64)].map((disc) => "XO".indexOf(disc)),
      squares / 4,
    );
    const index = Math.floor(page._ai_js(squares, Number(player), "XO".indexOf(board[65])) / 1000);
    return "abcdefgh"[index % 8] + ((index >> 3) + 1);
  };
  return { choose, reset: quiet };
}

async function speakGtp(engine) {
  // A game alone first, so that no engine pays for being compiled.
  let moves = "f5f4e3f6d3c5d6e2";
  while (moves.length < 100) moves += engine.choose(wasm.position(moves));
  for await (const line of createInterface({ input: process.stdin })) {
    const [command, , square] = line.split(" ");
    const answer = command === "genmove" ? engine.choose(wasm.position(moves)) : "";
    moves += command === "play" ? square : answer;
    if (command === "clear_board") {
      moves = "";
      engine.reset();
    }
    console.log(`= ${answer}\n`);
  }
}

function speed() {
  const [engine, boards] = [
    montano(),
    readFileSync(0, "utf8").trim().split("\n").map(wasm.position),
  ];
  engine.analyze(boards[0]);
  const started = performance.now();
  const analyses = boards.map((board) => JSON.parse(engine.analyze(board)));
  console.log(JSON.stringify({ analyses, cpu_seconds: (performance.now() - started) / 1000 }));
}

if (mode === "speed") speed();
else await speakGtp(mode === "montano" ? montano() : await egaroucid());
