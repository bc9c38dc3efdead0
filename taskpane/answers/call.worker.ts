import { call, type Question } from "./call";

self.onmessage = ({ data }: MessageEvent<Question>): void => self.postMessage(call(data));
