// Measures the page's library with 140,000 games, in Chromium on Linux, and prints a Markdown table.
//
//   node bench/library.mjs [--montano F] [--data DIR] [--site DIR] [--pgn]
//
// It needs `npm ci` in tests/browser. With --site it measures that static site, and else the server.
// The archive is the real years of --data, again and again under other players and years.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const ROOT = join(import.meta.dirname, "..");
const [GAMES, YEARS, HEADER, RECORD] = [140_000, 50, 16, 68];
const { chromium } = createRequire(join(ROOT, "tests/browser/"))("playwright-core");
const { values: given } = parseArgs({
  options: {
    montano: { type: "string", default: join(ROOT, "target/release/montano") },
    data: { type: "string", default: join(ROOT, "../shared/data") },
    site: { type: "string" },
    pgn: { type: "boolean" },
  },
});
const folder = fs.mkdtempSync(join(tmpdir(), "montano-"));
const wthor = (name) => join(given.data, "wthor", name);

/** Writes a file for each year, and one of them all. Returns the games' records. */
function archive() {
  const real = ["WTH_1980.wtb", "WTH_2001.wtb", "WTH_2024.wtb"].map((name) =>
    fs.readFileSync(wthor(name)),
  );
  const all = Buffer.concat(real.map((file) => file.subarray(HEADER)));
  const count = all.length / RECORD;
  const records = Array.from({ length: GAMES }, (_, number) => {
    const record = Buffer.from(all.subarray((number % count) * RECORD).subarray(0, RECORD));
    // No two games of a year have the same Black, so that none counts as a repeat.
    record.writeUInt16LE(number % (GAMES / YEARS), 2);
    record.writeUInt16LE((record.readUInt16LE(4) + Math.floor(number / count)) % 4000, 4);
    return record;
  });
  const write = (name, year, games) => {
    const header = Buffer.from(real[0].subarray(0, HEADER));
    header.writeUInt32LE(games.length, 4);
    header.writeUInt16LE(year, 10);
    fs.writeFileSync(join(folder, name), Buffer.concat([header, ...games]));
  };
  for (let year = 0; year < YEARS; year++) {
    const size = GAMES / YEARS;
    write(`WTH_${1975 + year}.wtb`, 1975 + year, records.slice(year * size, (year + 1) * size));
  }
  write("all.wtb", 2000, records);
  for (const name of ["WTHOR.JOU", "WTHOR.TRN"]) fs.copyFileSync(wthor(name), join(folder, name));
  return records;
}

/** The processor seconds so far of all that this script has started: the browser and the server. */
function cpu(pid = process.pid) {
  try {
    const fields = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const ticks = fields
      .slice(pid === process.pid ? 13 : 11, 15)
      .reduce((sum, each) => sum + Number(each), 0);
    const children = fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((task) =>
        fs.readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
      );
    return children.reduce((sum, child) => sum + cpu(child), ticks / 100);
  } catch {
    // A thread has ended meanwhile.
    return fs.existsSync(`/proc/${pid}`) ? cpu(pid) : 0;
  }
}

async function timed(action) {
  const [before, started] = [cpu(), performance.now()];
  await action();
  return { wall: (performance.now() - started) / 1000, cpu: cpu() - before };
}

function row(title, times, beside) {
  const text = (seconds) =>
    seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;
  const of = (kind) => {
    const sorted = times.map((each) => each[kind]).sort((a, b) => a - b);
    return times.length > 1
      ? `${text(sorted[sorted.length >> 1])}, at most ${text(sorted.at(-1))}`
      : text(sorted[0]);
  };
  const ratio = beside ? `${text(beside.cpu)}; ${(times[0].cpu / beside.cpu).toFixed(1)}×` : "";
  console.log(`| ${title} | ${of("cpu")} | ${of("wall")} | ${ratio} |`);
}

async function startHost() {
  const [command, ...args] = given.site
    ? ["python3", "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", given.site]
    : [given.montano, "serve", "--json", "--port", "0", "--database", join(folder, "games.sqlite")];
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface({ input: child.stdout })) {
    return { child, url: `${/http:\/\/[\w.]+:\d+/.exec(line)[0]}${given.site ? "/#" : ""}` };
  }
}

/** In the page: does something to an element, and waits until `watched` is drawn anew. */
function act([selector, value, watched]) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => resolve());
    });
    observer.observe(document.querySelector(watched), { childList: true });
    const label = [...document.querySelectorAll("form label")].find(
      (each) => each.firstChild.textContent === selector,
    );
    const control = label?.lastChild ?? document.querySelector(selector);
    if (value === null) return control.click();
    control.value = value;
    control.dispatchEvent(new Event(control.tagName === "SELECT" ? "change" : "input"));
  });
}

const SEARCHES = [
  ["Player", "ta"],
  ["Player", "Tastet Marc"],
  ["Opening", "Tiger"],
  ["Player", ""],
  ["Opening", "Perpendicular"],
  ["Years", "1990-2010"],
  ["Event", "championnat"],
  ["Opening", ""],
  ["Event", ""],
  ["Years", ""],
];

async function measure(page, url, records) {
  const all = join(folder, given.pgn ? "all.pgn" : "all.wtb");
  const convert = (...args) =>
    execFileSync(given.montano, ["convert", ...args], { stdio: "ignore" });
  if (given.pgn) convert(join(folder, "all.wtb"), "--out", all);
  const reading = await timed(() => convert(all, "--to", "jsonl", "--game", `${GAMES}`));
  const years = fs.readdirSync(folder).filter((name) => name.startsWith("WTH"));
  const files = given.pgn ? [all] : years.map((name) => join(folder, name));
  const megabytes = Math.round(files.reduce((sum, file) => sum + fs.statSync(file).size, 0) / 1e6);

  const found = (games) =>
    page.getByRole("heading", { name: `${games.toLocaleString("en")} games` }).waitFor();
  await page.goto(`${url}/library`);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  const importing = await timed(async () => {
    await (await choosing).setFiles(files);
    assert.equal(await page.getByText(/^Added /).textContent(), "Added 140,000 games.");
    await found(GAMES);
  });
  row(
    `Adding ${given.pgn ? "one PGN file" : `${YEARS} WTHOR years`}, ${megabytes} MB`,
    [importing],
    reading,
  );
  row("Loading the page with them", [await timed(() => page.reload().then(() => found(GAMES)))]);

  const searches = [];
  for (const [field, text] of SEARCHES) {
    searches.push(await timed(() => page.evaluate(act, [field, text, '[aria-label="Games"]'])));
  }
  await found(GAMES);
  row(`A search, of ${searches.length}`, searches);

  await page.getByRole("link", { name: "Analysis" }).click();
  await page.getByRole("button", { name: "Openings", exact: true }).click();
  const counted = (games) =>
    page.getByText(`${games.toLocaleString("en")} games with this position`).waitFor();
  await counted(GAMES);
  const steps = [];
  for (let ply = 1; ply <= 20; ply++) {
    steps.push(
      await timed(() => page.evaluate(act, [".explorer tbody tr", null, ".explorer > .stack"])),
    );
    // Every game of WTHOR starts with f5, and d6 is the commonest answer.
    if (ply === 2) await counted(records.filter((record) => record[9] === 64).length);
  }
  row(`A step in the explorer, of ${steps.length}`, steps);
}

const records = archive();
const { child, url } = await startHost();
const executablePath =
  process.env.CHROMIUM ??
  execFileSync("sh", ["-c", "command -v chromium-headless-shell || command -v chromium"], {
    encoding: "utf8",
  }).trim();
// With a profile on disk, as a user has.
const browser = await chromium.launchPersistentContext(join(folder, "profile"), {
  executablePath,
  args: ["--disable-gpu"],
  reducedMotion: "reduce",
});
try {
  browser.setDefaultTimeout(180_000);
  console.log(
    "| Measurement | Processor time | On the clock | `convert` reading them |\n|---|---|---|---|",
  );
  await measure(await browser.newPage(), url, records);
} finally {
  await browser.close();
  child.kill();
  fs.rmSync(folder, { recursive: true });
}
