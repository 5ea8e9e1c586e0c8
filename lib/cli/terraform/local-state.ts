// The steps that look after the state itself.
import { setTimeout as sleep } from "node:timers/promises";
import { backUpState, rescueKeys, saveIntervalMs, type Workplace } from "../../lifecycle/local-state";
import { log } from "./log";
import type { Actions, Queries } from "./steps";

const here = (): Workplace => ({ directory: process.cwd(), env: process.env });

export function rescue(addresses: Queries["rescue"]): Record<string, string> {
  return rescueKeys(here(), addresses);
}

export async function saveState({ address, mustBeSaved }: Actions["save-state"]): Promise<void> {
  if ((await backUpState(here(), address)) || !mustBeSaved) return;
  const waitMs = saveIntervalMs(here());
  log(`waiting ${waitMs / 1000} s, until Terraform saves the cluster's keys to the backend`);
  await sleep(waitMs);
}
