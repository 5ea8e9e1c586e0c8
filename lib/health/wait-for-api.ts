import type { ApiClient } from "../kube";
import { type Reporter, type WaitOptions, waitUntilHealthy } from ".";

/** Makes several waits read as one. */
export function onOneClock(reporter: Reporter | undefined): Reporter {
  const startedAt = Date.now();
  return { update: (progress) => reporter?.update({ ...progress, elapsedMs: Date.now() - startedAt }) };
}

/** The first of several waits, so it reports neither the checks that it leaves out nor its success. */
export async function waitForApi(client: ApiClient, options: WaitOptions): Promise<void> {
  const reporter: Reporter = {
    update({ report, ...progress }) {
      const checks = report.checks.filter(({ name }) => name === "endpoints");
      if (!report.healthy) options.reporter?.update({ ...progress, report: { ...report, checks } });
    },
  };
  await waitUntilHealthy(client, { until: "api" }, { ...options, reporter });
}
