import { expose, type Remote, transferHandlers, wrap } from "comlink";
import { Failure, type Wording } from "../src/cells";
import { messageOf } from "./messages";

// Comlink would keep only the English of what a worker throws.
transferHandlers.set("throw", {
  canHandle: transferHandlers.get("throw")!.canHandle,
  serialize: (thrown) => [messageOf((thrown as { value: unknown }).value), []],
  deserialize(text) {
    throw new Failure(text as Wording);
  },
});

/** Offers an object's functions from a worker. Whatever they throw arrives as a Failure. */
export const serve: (service: object) => void = expose;

/** Calls the functions that a worker serves. A call rejects if the worker cannot be loaded. */
export function connect<Service>(worker: Worker): <T>(call: (service: Remote<Service>) => Promise<T>) => Promise<T> {
  const service = wrap<Service>(worker);
  const waiting = new Set<(failure: Failure) => void>();
  let failure: Failure | undefined;
  worker.addEventListener("error", () => {
    failure = new Failure({
      en: "Part of the add-in could not be loaded. Check the connection, then reload the page.",
      ko: "추가 기능의 일부를 불러오지 못했습니다. 연결을 확인한 뒤 페이지를 새로 고치세요.",
    });
    for (const reject of waiting) reject(failure);
  });
  return (call) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      void call(service)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
}
