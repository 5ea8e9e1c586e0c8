import { HealthError, type HealthReport, reporterFor, waitUntilHealthy } from "../../health";
import { waitForApi } from "../../health/wait-for-api";
import { DEFAULT_WAIT_MS } from "../../model/health-request";
import { withRecordedExpectations } from "../../operations/objects/record-changes";
import { lookForRecord } from "../../operations/status/status";
import { CHECK_OPTIONS, healthRequestFrom } from "./check-options";
import { connect, CONNECTION_OPTIONS } from "./connect";
import { durationOption, parseOptions } from "./options";

const COMMAND = {
  name: "health",
  description:
    "Waits until every check passes. Exits with 0 when healthy, 1 when not healthy in time, 2 for bad input.",
  options: {
    ...CONNECTION_OPTIONS,
    timeout: { value: "DURATION", help: "Such as 90s or 2h45m. Default: 10m" },
    ...CHECK_OPTIONS,
  },
} as const;

export async function run(args: string[]): Promise<number> {
  const values = parseOptions(COMMAND, args);
  if (!values) return 0;
  const timeoutMs = values.timeout === undefined ? DEFAULT_WAIT_MS : durationOption("timeout", values.timeout);
  const request = healthRequestFrom(values);
  const client = connect(values);
  const reporter = reporterFor(values.json ? process.stderr : process.stdout);
  const waiting = { startedAt: Date.now(), timeoutMs, reporter };

  let report: HealthReport;
  try {
    // A cluster that this library created has a record of the nodes and add-ons that it should have.
    await waitForApi(client, waiting);
    const { record } = await lookForRecord(client);
    report = await waitUntilHealthy(client, withRecordedExpectations(request, record), waiting);
  } catch (error) {
    if (!(error instanceof HealthError)) throw error;
    process.stderr.write(`\n${error.message}\n`);
    report = error.report;
  } finally {
    client.close();
  }
  if (values.json) process.stdout.write(`${JSON.stringify(report, null, 2)}\n`);
  return report.healthy ? 0 : 1;
}
