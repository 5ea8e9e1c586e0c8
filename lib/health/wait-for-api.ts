import type { ApiClient } from "../kube";
import { type Reporter, type WaitOptions, waitUntilHealthy } from ".";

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
