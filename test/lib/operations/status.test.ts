import type { HealthSummary } from "../../../lib/health";
import type { ClusterRecord } from "../../../lib/operations/objects/record";
import { deriveStatus, type Observation } from "../../../lib/operations/status/derive-status";
import { expiryWarnings } from "../../../lib/operations/status/expiry";

const NOW = Date.parse("2026-06-01T00:00:00Z");
const EARLIER = "2026-01-01T00:00:00Z";

describe("the derived status", () => {
  const ha: ClusterRecord = { etag: "7", highAvailability: true, hasBeenRunning: true, haEnabledAt: EARLIER };
  const rolling = (upgrading: string): ClusterRecord => ({ ...ha, stacks: { cluster: { nodes: {}, upgrading } } });
  const observed = (apiServers: number, etcd: number, more: Partial<Observation>, expected = 3): Observation => {
    const health = apiServers === 0 ? "unreachable" : apiServers + etcd === 2 * expected ? "healthy" : "degraded";
    const summary: HealthSummary = {
      health,
      reason: "",
      version: "",
      nodes: {},
      components: {},
      warnings: [],
      workers: { ready: 0, expected: 0 },
      apiServers: { ready: apiServers, expected },
      etcd: { ready: etcd, expected },
    };
    return { summary, expiries: [], isServing: apiServers > 0, ...more };
  };

  test.each<[string, Observation, string, string, boolean]>([
    ["complete", observed(3, 3, { record: ha }), "Running", "ha-healthy", true],
    ["one server off", observed(2, 2, { record: ha }), "Degraded", "ha-degraded", true],
    ["one etcd off", observed(3, 2, { record: ha }), "Degraded", "ha-degraded", true],
    [
      "down",
      observed(0, 0, { known: { highAvailability: true, haEnabledAt: EARLIER } }),
      "Degraded",
      "ha-unavailable",
      true,
    ],
    ["down, without HA", observed(0, 0, { known: { highAvailability: false } }), "Degraded", "", false],
    ["before the record", observed(1, 2, { known: { highAvailability: true } }), "Pending", "pending", false],
    [
      "being created",
      observed(2, 2, { record: { etag: "1", highAvailability: true } }),
      "Provisioning",
      "pending",
      false,
    ],
    [
      "in a rolling update",
      observed(2, 3, { record: rolling("2026-06-01T00:01:00Z") }),
      "Upgrading",
      "ha-degraded",
      true,
    ],
    ["after a failed rolling update", observed(2, 3, { record: rolling(EARLIER) }), "Degraded", "ha-degraded", true],
    ["being destroyed", observed(3, 3, { record: { ...ha, deleting: true } }), "Degraded", "ha-healthy", true],
    ["external", observed(3, 3, {}), "Running", "", false],
    ["external and unhealthy", observed(2, 3, {}), "Degraded", "", false],
  ])("%s", (_name, observation, phase, haPhase, haConfigured) => {
    const { apiServers, etcd } = observation.summary;
    const counts = haPhase ? [3, apiServers.ready, 3, etcd.ready] : [0, 0, 0, 0];
    const status = deriveStatus(observation, NOW);
    expect(status).toMatchObject({ phase, haPhase, haConfigured, haEnabledAt: haConfigured ? EARLIER : "" });
    expect([
      status.haReplicasDesired,
      status.haReplicasReady,
      status.haEtcdReplicasDesired,
      status.haEtcdReplicasReady,
    ]).toEqual(counts);
  });

  test.each([
    [5, "Running", "ha-healthy"],
    [4, "Degraded", "ha-degraded"],
  ])("with %d of five control planes ready is %s and %s", (ready, phase, haPhase) => {
    expect(deriveStatus(observed(ready, ready, { record: ha }, 5), NOW)).toMatchObject({
      phase,
      haPhase,
      haReplicasDesired: 5,
      haReplicasReady: ready,
      haEtcdReplicasDesired: 5,
      haEtcdReplicasReady: ready,
    });
  });

  test("warns of a rolling update that stopped, and of nodes in the last third of their certificates' life", () => {
    expect(deriveStatus(observed(3, 3, { record: rolling(EARLIER) }), NOW).warnings).toEqual([
      expect.stringContaining("deploy again"),
    ]);
    const expiries = [
      { node: "old", expiresAt: "2026-06-01T00:50:00Z" },
      { node: "new", expiresAt: "2026-06-01T01:10:00Z" },
    ];
    expect(expiryWarnings(expiries, 3 * 3600_000, NOW)).toEqual([expect.stringContaining("of old last only until")]);
  });
});
