import type { Question, Shown } from "./call";

/** These may take seconds, and get a worker of their own so that quick answers never wait behind them. */
const SLOW = /^(ELS\.(OPTIMIZE|KILLPROB|HITS)|RCT\.(FORECAST|GOALPROB))$/;

type Reply = (answer: Shown[][] | undefined) => void;

/** One worker, which answers in order. It replies undefined once it has failed. */
class Lane {
  private readonly waiting: Reply[] = [];
  private worker: Worker | undefined;
  private hasFailed = false;

  ask(question: Question, reply: Reply): void {
    if (this.hasFailed) return reply(undefined);
    this.waiting.push(reply);
    try {
      (this.worker ??= this.start()).postMessage(question);
    } catch {
      this.fail();
    }
  }

  private start(): Worker {
    const worker = new Worker(new URL("./call.worker.ts", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Shown[][]>) => this.waiting.shift()?.(data);
    worker.onerror = () => this.fail();
    return worker;
  }

  private fail(): void {
    this.hasFailed = true;
    this.worker?.terminate();
    for (const reply of this.waiting.splice(0)) reply(undefined);
  }
}

const lanes = { quick: new Lane(), slow: new Lane() };

/** Answers off the page's thread, so that typing never stalls; on it, where a host allows no workers. */
export async function ask(question: Question): Promise<Shown[][]> {
  const lane = SLOW.test(question.formula) ? lanes.slow : lanes.quick;
  const answer = await new Promise<Shown[][] | undefined>((reply) => lane.ask(question, reply));
  return answer ?? (await import("./call")).call(question);
}
