// The kinds of benchmark that a module in bench/ may export, and how each is measured and judged.
import { listOf } from "./inputs.mjs";
import { bytesAllocated, timeEach } from "./meters.mjs";

/**
 * @typedef {(name: string, ...args: unknown[]) => any[][]} Call calls a built function as Excel would
 * @typedef {() => number} Random uniform from 0 to 1
 * @typedef {{ isMet: boolean, figures: string }} Outcome
 *
 * @typedef {object} Comparison
 * @property {string} name
 * @property {string} baselineName
 * @property {number} timesFaster the target
 * @property {(random: Random) => any} input fresh each time, so that no cache helps
 * @property {(call: Call, input: any) => any} ours
 * @property {(input: any) => any} baseline
 * @property {(ours: any, baseline: any) => boolean} agree
 *
 * @typedef {object} Deadline a call that must take less than a stated time
 * @property {string} name
 * @property {number} milliseconds
 * @property {(random: Random) => any} input
 * @property {(call: Call, input: any) => any} run
 *
 * @typedef {object} Scaling
 * @property {string} name
 * @property {number} size it is also run at ten times this
 * @property {(size: number, random: Random) => any} input
 * @property {(call: Call, input: any) => unknown} run
 *
 * @typedef {object} WorstCall one of the slowest calls inside the limits
 * @property {string} name
 * @property {() => any} input
 * @property {(call: Call, input: any) => any} run
 *
 * @typedef {object} Download what one visit to the embedded sheet is sent
 * @property {string} name
 * @property {number} limit in bytes
 * @property {() => Promise<{ bytes: number, fault?: string }>} measure
 *
 * @typedef {object} Wait how long a player waits for an answer in the browser
 * @property {string} name
 * @property {number} limit in milliseconds
 * @property {() => Promise<{ milliseconds: number, fault?: string }>} measure
 *
 * @typedef {object} Pause the longest that the page cannot answer during some long work
 * @property {string} name
 * @property {number} limit in milliseconds
 * @property {() => Promise<{ longest: number, total: number, fault?: string }>} measure
 */

const GROWTH_LIMIT = 12;
const MEGABYTES_LIMIT = 1_000;

/** @type {Record<string, { title: string, listIn: (module: any) => { name: string }[], measure: Function }>} */
export const KINDS = {
  comparison: { title: "comparison", listIn: (module) => module.comparisons ?? [], measure: compare },
  recalculation: {
    title: "comparison",
    listIn: ({ timeSheet }) => (timeSheet ? [{ name: "one spilling ELS.DAMAGE over 10,000 rows", timeSheet }] : []),
    measure: async ({ timeSheet }) => {
      const { ours, native } = await timeSheet();
      return ratioOutcome(ours, native, { baselineName: "native functions filled down", timesFaster: 1 });
    },
  },
  deadline: { title: "deadline", listIn: (module) => module.deadlines ?? [], measure: race },
  scaling: { title: "scaling", listIn: (module) => module.scalings ?? [], measure: scale },
  worstCall: { title: "worst call", listIn: (module) => module.worstCalls ?? [], measure: strain },
  wait: { title: "wait", listIn: (module) => module.waits ?? [], measure: awaitAnswer },
  pause: { title: "pause", listIn: (module) => module.pauses ?? [], measure: watch },
  download: { title: "size", listIn: (module) => module.downloads ?? [], measure: weigh },
};

/** @type {(value: number) => string} */
const shown = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** @type {(comparison: Comparison, call: Call) => Promise<Outcome>} */
async function compare(comparison, call) {
  const input = () => comparison.input(Math.random);
  const sample = input();
  if (!comparison.agree(comparison.ours(call, sample), comparison.baseline(sample))) {
    return { isMet: false, figures: `our result and that of ${comparison.baselineName} disagree` };
  }
  const [ours, baseline] = await timeEach([
    { input, run: (fresh) => comparison.ours(call, fresh) },
    { input, run: (fresh) => comparison.baseline(fresh) },
  ]);
  return ratioOutcome(ours, baseline, comparison);
}

/** @type {(ours: number, baseline: number, target: Pick<Comparison, "baselineName" | "timesFaster">) => Outcome} */
function ratioOutcome(ours, baseline, { baselineName, timesFaster }) {
  const ratio = `${shown(baseline / ours)} times as fast (target ${shown(timesFaster)})`;
  return {
    isMet: baseline / ours >= timesFaster,
    figures: `${shown(ours)} ms against ${shown(baseline)} ms for ${baselineName}: ${ratio}`,
  };
}

/** @type {(deadline: Deadline, call: Call) => Promise<Outcome>} */
async function race({ milliseconds, input, run }, call) {
  const [time] = await timeEach([{ input: () => input(Math.random), run: (fresh) => run(call, fresh) }]);
  const figures = `${shown(time)} ms (limit ${shown(milliseconds)} ms)${shapeOf(run(call, input(Math.random)))}`;
  return { isMet: time < milliseconds, figures };
}

/** @type {(scaling: Scaling, call: Call) => Promise<Outcome>} */
async function scale(scaling, call) {
  const sizes = [scaling.size, 10 * scaling.size];
  // The small size is the mean of ten calls in a row. One alone usually ends before any garbage is collected, and so
  // would leave out its share of a cost that the large size always pays.
  const repeats = [10, 1];
  const tasks = sizes.map((size, index) => ({
    input: () => listOf(repeats[index], () => scaling.input(size, Math.random)),
    run: (/** @type {unknown[]} */ inputs) => inputs.map((input) => scaling.run(call, input)),
  }));
  const times = (await timeEach(tasks)).map((time, index) => time / repeats[index]);
  const megabytes = tasks.map(({ input, run }, index) => {
    // The least of three, since code allocates more until the engine has optimized it.
    const tries = listOf(3, () => {
      const fresh = input();
      return bytesAllocated(() => run(fresh));
    });
    return Math.min(...tries) / 1e6 / repeats[index];
  });
  /** @type {(pair: number[], unit: string) => string} */
  const growth = ([small, large], unit) => `${shown(small)} to ${shown(large)} ${unit} (× ${shown(large / small)})`;
  return {
    isMet: [times, megabytes].every(([small, large]) => large <= GROWTH_LIMIT * small),
    figures: `size ${sizes.map(shown).join(" to ")}: ${growth(times, "ms")}, ${growth(megabytes, "MB allocated")}; limit × ${GROWTH_LIMIT}`,
  };
}

/**
 * Its time is shown but has no limit: desktop Excel's deadline ends a slow call, and elsewhere it runs to its end.
 * @type {(worstCall: WorstCall, call: Call) => Outcome}
 */
function strain(worstCall, call) {
  const input = worstCall.input();
  const [start, startCpu] = [performance.now(), process.cpuUsage()];
  const result = worstCall.run(call, input);
  const seconds = (performance.now() - start) / 1e3;
  const { user, system } = process.cpuUsage(startCpu);
  // The whole process's peak, so the input counts too.
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  return {
    isMet: megabytes < MEGABYTES_LIMIT,
    figures: `${shown(seconds)} s (${shown((user + system) / 1e6)} s of CPU), peak ${shown(megabytes)} MB (limit 1 GB)${shapeOf(result)}`,
  };
}

/** @type {(wait: Wait) => Promise<Outcome>} */
async function awaitAnswer({ limit, measure }) {
  const { milliseconds, fault } = await measure();
  const figures = `${shown(milliseconds)} ms (limit ${shown(limit)} ms)${fault ? `, but ${fault}` : ""}`;
  return { isMet: milliseconds < limit && !fault, figures };
}

/** @type {(pause: Pause) => Promise<Outcome>} */
async function watch({ limit, measure }) {
  const { longest, total, fault } = await measure();
  const figures = `at most ${shown(longest)} ms (limit ${limit} ms) in ${shown(total / 1e3)} s of work`;
  return { isMet: longest <= limit && !fault, figures: fault ? `${figures}, but ${fault}` : figures };
}

/** @type {(download: Download) => Promise<Outcome>} */
async function weigh({ limit, measure }) {
  const { bytes, fault } = await measure();
  const figures = `${shown(bytes / 1e3)} kB sent (limit ${shown(limit / 1e3)} kB)${fault ? `, but ${fault}` : ""}`;
  return { isMet: bytes <= limit && !fault, figures };
}

/**
 * Shows what came back, so that a quick refusal is not mistaken for a quick answer.
 * @type {(result: any) => string}
 */
function shapeOf(result) {
  if (!Array.isArray(result?.[0])) return "";
  const corner = result[0][0];
  const error = corner?.code ? `, the first ${corner.code} ${corner.message.slice(0, 80)}` : "";
  return `; ${result.length} × ${result[0].length} cells${error}`;
}
