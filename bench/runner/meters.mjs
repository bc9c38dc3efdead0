import { GCProfiler, getHeapStatistics } from "node:v8";
import { Bench } from "tinybench";

/** Tasks take turns, so that a busy spell of the machine slows them alike. */
const ROUNDS = 9;
const ROUND = { time: 100, iterations: 2, warmupTime: 150, warmupIterations: 2, throws: true };

/**
 * One or two tasks' median milliseconds, in the round whose ratio is the median: a shared machine changes speed from one round
 * to the next. Every run gets a new input, made outside the timing.
 * @param {{ input: () => any, run: (input: any) => unknown }[]} tasks
 * @returns {Promise<number[]>}
 */
export async function timeEach(tasks) {
  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ ...ROUND, warmup: round === 0 });
    tasks.forEach(({ input, run }, index) => {
      /** @type {{ input?: unknown, result?: unknown }} The result is kept, so that its work cannot be optimized away. */
      let current = {};
      const beforeEach = () => void (current = { input: input() });
      bench.add(String(index), () => void (current.result = run(current.input)), { async: false, beforeEach });
    });
    await bench.run();
    rounds.push(bench.tasks.map(({ result }) => result.latency.p50));
  }
  return rounds.sort((a, b) => a[0] / (a[1] ?? 1) - b[0] / (b[1] ?? 1))[Math.floor(ROUNDS / 2)];
}

/**
 * The bytes that `work` allocates, freed or not. Unlike the process's peak, this is steady for small calls too.
 * @param {() => unknown} work
 * @returns {number}
 */
export function bytesAllocated(work) {
  const inUse = () => {
    const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
    return heap + external;
  };
  const sizeAt = ({ heapStatistics }) => heapStatistics.usedHeapSize + heapStatistics.externalMemory;
  // Twice, since typed arrays are released one collection late.
  globalThis.gc();
  globalThis.gc();
  const profiler = new GCProfiler();
  profiler.start();
  const before = inUse();
  work();
  const kept = inUse() - before;
  return profiler.stop().statistics.reduce((sum, gc) => sum + sizeAt(gc.beforeGC) - sizeAt(gc.afterGC), kept);
}
