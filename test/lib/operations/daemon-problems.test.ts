import type { Pod } from "../../../lib/kube";
import { daemonProblems, readyDaemons } from "../../../lib/operations/rollout/checks";

const pod = (name: string, containerID: string, isReady: boolean): Pod => ({
  metadata: { name, namespace: "logs", ownerReferences: [{ kind: "DaemonSet", name: "agent" }] },
  status: {
    conditions: [{ type: "Ready", status: isReady ? "True" : "False" }],
    containerStatuses: [{ name: "main", containerID }],
  },
});

test.each([
  ["the same pod with its old container", pod("agent-a", "1", true), ["logs/agent-a is not Ready"]],
  ["the same pod with a new container", pod("agent-a", "2", true), []],
  ["a new pod that is not Ready", pod("agent-b", "2", false), ["logs/agent-b is not Ready"]],
  ["a new pod that is Ready", pod("agent-b", "2", true), []],
])("after a boot, a DaemonSet has %s", (_, now, problems) => {
  expect(daemonProblems(readyDaemons([pod("agent-a", "1", true)]), [now])).toEqual(problems);
});
