import type { Remote } from "comlink";
import { connect } from "../../workers";
import type { Service } from "./service";

const lanes: Partial<Record<"quick" | "slow", ReturnType<typeof connect<Service>>>> = {};

/** Answers off the page's thread, so that typing never stalls. Quick answers never wait behind slow ones. */
export function ask<T>(lane: keyof typeof lanes, call: (service: Remote<Service>) => Promise<T>): Promise<T> {
  return (lanes[lane] ??= connect<Service>(new Worker(new URL("./service.worker.ts", import.meta.url))))(call);
}
