// Loaded into a program, it appends the program's HTTP requests, peak memory and run time to $METER_FILE.
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";
import { peakMegabytes } from "./peak-memory";

export interface Reading {
  readonly requests: number;
  readonly megabytes: number;
  readonly ms: number;
}

let requests = 0;
subscribe("http.client.request.start", () => void requests++);
process.on("exit", () => {
  const reading: Reading = { requests, megabytes: peakMegabytes(), ms: performance.now() };
  appendFileSync(process.env.METER_FILE ?? "", `${JSON.stringify(reading)}\n`);
});
