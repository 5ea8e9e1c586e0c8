// The steps that protect the Terraform state.
import { setTimeout as sleep } from "node:timers/promises";
import type { Actions } from "../../model/steps";
import { backUpState, isUnwritten, refuseEmptied, saveIntervalMs, savesEachChange } from "../../tfstate/local-state";
import { makeCopiesPrivate, makePrivate } from "../../tfstate/private-state";
import { statePath } from "../../tfstate/state-paths";
import { log } from "../log";

/** Runs in each plan, and therefore before Terraform first writes to a new state file. */
export function checkState(): Record<string, string> {
  const path = statePath();
  if (path !== undefined) refuseEmptied(path);
  try {
    if (path !== undefined) makePrivate(path);
    makeCopiesPrivate(process.cwd());
  } catch {
    // Only a file's owner may change its mode. That must not stop a colleague's plan, and synth already warns about it.
  }
  return {};
}

/** Waits for the save interval, so that Terraform saves the state as soon as this step's resource is complete. */
export async function saveState({ onlyFirst }: Actions["save-state"]): Promise<void> {
  if (onlyFirst ? !(await isUnwritten(statePath())) : await savesEachChange(statePath())) return;
  const waitMs = saveIntervalMs(process.env);
  log(`waiting ${waitMs / 1000} s, until ${onlyFirst ? "the state is first written" : "the cluster's keys are saved"}`);
  await sleep(waitMs);
}

export const backUp = (): Promise<void> => backUpState(statePath());
