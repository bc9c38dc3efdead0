// How long a player waits in Chromium, from dropping a saved game to reading its verdict, plan and check-up.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { serve } from "../bin/server.js";
import { DIST } from "../scripts/project.js";
import { launchChromium } from "../test/browser/support/chromium.js";

const GUESTS = 2_000;
const VISITS = 3;
/** Coasters, water rides, gentle and thrill rides, by their ids in a file. */
const RIDE_TYPES = [4, 15, 17, 19, 21, 23, 24, 26, 27, 33, 37, 40, 46, 47, 52, 68];
const STALL_TYPES = [28, 30, 36];

/** @type {import("./runner/kinds.mjs").Wait[]} */
export const waits = [
  { name: "from the drop of a 2,000-guest save to its verdict, plan and check-up", limit: 1_500, measure: timeDrops },
];

function loadBuilders() {
  const entry = fileURLToPath(new URL("../test/rct/saves/builders.ts", import.meta.url));
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, platform: "node", write: false });
  const module = { exports: {} };
  new Function("module", "require", outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

/** A full park that needs 600 more guests within 16 months, so that the plan must build, hire and advertise. */
function savedGame() {
  const { buildPark, guest, invention, park, PARK_FLAGS, ride, stall } = loadBuilders();
  const rides = [
    ...[...RIDE_TYPES, ...RIDE_TYPES].map((type) => ride({ type, name: "", price: 20, value: null })),
    ...STALL_TYPES.flatMap((type) => new Array(4).fill(stall({ type }))),
  ];
  const game = park({
    flags: PARK_FLAGS.open + PARK_FLAGS.freeEntry,
    guests: GUESTS,
    months: 16,
    progress: 0,
    objective: { type: 1, year: 4, guests: GUESTS + 600 },
    people: Array.from({ length: GUESTS }, (_, index) => guest({ ticks: 100 * index, energy: index % 25 ? 120 : 40 })),
    staff: [...new Array(12).fill(0), ...new Array(6).fill(1)],
    research: { stage: 0, next: null, invented: [...RIDE_TYPES, ...STALL_TYPES].map((type) => invention(type)) },
    rides: rides.map((one, id) => ({ ...one, id, value: one.excitement > 0 ? 60 : null })),
    tiles: Array.from({ length: 150 * 150 }, (_, index) => (index % 40 ? ["owned"] : ["owned", "path"])),
  });
  // The game writes a map of 1,001 × 1,001 tiles however small the park is, so no real file unpacks to less.
  const blankTiles = Buffer.alloc(16 * (1_001 ** 2 - 150 ** 2), Buffer.from([0, 0x80, ...new Array(14).fill(0)]));
  function alter(chunks) {
    const map = Buffer.concat([chunks.get(0x30), blankTiles]);
    map.writeUInt32LE((map.length - 12) / 16, 8);
    chunks.set(0x30, map);
  }
  return buildPark(game, { alter });
}

/** Runs in the page. The milliseconds until the pane shows the saved park's answers and none is pending. */
async function drop(bytes) {
  const { document, DataTransfer, DragEvent, requestAnimationFrame } = globalThis;
  const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "maple.park"));
  const start = performance.now();
  document.querySelector(".tc-headline").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  while (!textOf(".tc-headline").includes("Maple Grove") || document.querySelector('.tc-pane [aria-busy="true"]')) {
    await new Promise(requestAnimationFrame);
  }
  const milliseconds = performance.now() - start;
  const isAnswered = ["plan", "budget", "rating", "prices"].every((id) => textOf(`[data-view=${id}] table`) !== "");
  return { milliseconds, fault: isAnswered ? undefined : "an answer is missing" };
}

/** Runs in the page. */
function isGridSteady() {
  const univer = globalThis.theorycraft?.univer;
  return univer !== undefined && univer.getCurrentLifecycleStage() === univer.Enum.LifecycleStages.Steady;
}

/** The median of several first visits, each of which loads the reader anew. */
async function timeDrops() {
  const bytes = [...savedGame()];
  const [server, browser] = await Promise.all([serve({ root: DIST, port: 0 }), launchChromium()]);
  try {
    const outcomes = [];
    while (outcomes.length < VISITS) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.getByRole("tab", { name: "RCT2" }).click();
      await page.locator("[data-view=plan] table").first().waitFor();
      await page.waitForFunction(() => !globalThis.document.querySelector('.tc-pane [aria-busy="true"]'));
      // The grid beside the pane goes on starting for some seconds, which is the page's wait and not the drop's.
      await page.waitForFunction(isGridSteady, undefined, { timeout: 120_000 });
      outcomes.push(await page.evaluate(drop, bytes));
      await page.close();
    }
    return outcomes.sort((a, b) => a.milliseconds - b.milliseconds)[VISITS >> 1];
  } finally {
    await browser.close();
    server.close();
  }
}
