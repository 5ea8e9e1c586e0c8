// Implements the `Cloud` interface, which is all that the core knows of OpenStack.
import type { Cloud } from "../model/cloud";
import type { OpenStackIntegration } from "./addons/cloud-config";
import { cloudProviderAddons } from "./addons/cloud-provider";
import type { ProviderSettings } from "./api";
import type { CloudDestroyContext } from "./destroy/project-access";
import type { ServerStates } from "./server-states";

export const openStack: Cloud<OpenStackIntegration, CloudDestroyContext, ProviderSettings | undefined> = {
  addons: cloudProviderAddons,

  connect({ clusterId, frozen, settings }) {
    const request = { clusterId, cloud: frozen, provider: settings };
    // Every plan loads this file for `addons` alone. The API client and the YAML parser would add about 15 ms to that.
    const prepare = (): Promise<typeof import("./destroy/prepare.js")> => import("./destroy/prepare.js");
    let states: Promise<ServerStates> | undefined;
    const servers = (): Promise<ServerStates> =>
      (states ??= import("./server-states.js").then(({ ServerStates }) => new ServerStates(clusterId, settings)));
    return {
      stoppedServers: async (nodes) => (await servers()).stoppedServers(nodes),
      describeServer: async (node) => (await servers()).describe(node),
      serverUpdater: async () => {
        const { NovaUpdater } = await import("./server-updates/updater.js");
        return NovaUpdater.connect(await (await servers()).connect(), clusterId);
      },
      nodeServers: async (options, spare) => {
        const [{ reachProject }, { NovaNodeServers }] = await Promise.all([
          import("./destroy/project-access.js"),
          import("./node-servers/nova-node-servers.js"),
        ]);
        const cloud = frozen ?? (spare as CloudDestroyContext | undefined);
        const project = await reachProject({ cloud, provider: settings }, options);
        if (Array.isArray(project)) throw new Error(`cannot reach the scaled nodes' servers: ${project.join("; ")}`);
        return new NovaNodeServers(project.withRetries(undefined), clusterId);
      },
      endpoints: async () => (await servers()).endpoints(),
      prepareDestroy: async (client, api, options) => (await prepare()).notePolicies(client, api, request, options),
      refreshDestroy: async (client, options) => (await prepare()).refreshNotes(client, request, options),
      cancelDestroy: async (options) => (await prepare()).eraseNotes(request, options),
    };
  },
};
