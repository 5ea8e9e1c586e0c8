import { abridge } from "../util/text";
import type { CheckResult, CheckStatus, HealthReport } from "./report";

const MAX_TABLE_NODES = 50;

export function alignColumns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** During a wait, a failed check is shown as "waiting", because it may still pass. */
export function statusWord(status: CheckStatus, isFinal: boolean): string {
  return status === "failed" && !isFinal ? "waiting" : status;
}

export function formatChecks(checks: readonly CheckResult[], isFinal: boolean, maxProblems?: number): string[] {
  return alignColumns([
    ["CHECK", "STATUS", "DETAIL"],
    ...checks.flatMap(({ name, status, summary, problems = [] }) => [
      [name, statusWord(status, isFinal), summary],
      ...abridge(problems, maxProblems).map((problem) => ["", "", problem]),
    ]),
  ]);
}

export function formatReport({ checks, nodes, certificates, warnings }: HealthReport): string {
  const isLarge = nodes.length > MAX_TABLE_NODES;
  const shown = nodes.filter(
    ({ role, state, rebootPending }) => !isLarge || role !== "worker" || state !== "ready" || rebootPending,
  );
  const nodeRows = shown
    .slice(0, MAX_TABLE_NODES)
    .map(({ name, role, state, version = "", os = "", rebootPending }) => [
      name,
      role,
      state,
      version,
      rebootPending ? `${os} (reboot pending)` : os,
    ]);
  const certificateRows = certificates.map(({ use, name, expiresAt }) => [use, name, expiresAt]);
  const sections = [
    formatChecks(checks, true),
    [
      ...(nodeRows.length > 0 ? alignColumns([["NODE", "ROLE", "STATE", "VERSION", "OS"], ...nodeRows]) : []),
      ...(isLarge ? [`${nodes.length - nodeRows.length} of ${nodes.length} nodes are not shown; --json has all`] : []),
    ],
    certificateRows.length > 0 ? alignColumns([["CERTIFICATE", "OF", "EXPIRES"], ...certificateRows]) : [],
    warnings.map((warning) => `Warning: ${warning}`),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
}
