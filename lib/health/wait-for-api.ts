import type { ApiClient } from "../kube";
import { type Reporter, type WaitOptions, waitUntilHealthy } from ".";

/** Wraps a reporter so that the elapsed time keeps counting across several waits. */
export function withSharedClock(reporter: Reporter | undefined): Reporter {
  const startedAt = Date.now();
  return { update: (progress) => reporter?.update({ ...progress, elapsedMs: Date.now() - startedAt }) };
}

/** Waits until the API answers. Another wait follows, so this one reports neither skipped checks nor its success. */
export async function waitForApi(client: ApiClient, options: WaitOptions): Promise<void> {
  const reporter: Reporter = {
    update({ report, ...progress }) {
      const checks = report.checks.filter(({ name }) => name === "endpoints");
      if (!report.healthy) options.reporter?.update({ ...progress, report: { ...report, checks } });
    },
  };
  await waitUntilHealthy(client, { until: "api" }, { ...options, reporter });
}
