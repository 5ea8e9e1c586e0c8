// Implements the `Cloud` interface, which is all that the core knows of OpenStack.
import type { Cloud, CloudConnection } from "../model/cloud";
import type { OpenStackIntegration } from "./addons/cloud-config";
import { cloudProviderAddons } from "./addons/cloud-provider";
import type { ProviderSettings } from "./api";
import type { CloudDestroyContext } from "./destroy/project-access";

export const openStack: Cloud<OpenStackIntegration, CloudDestroyContext, ProviderSettings | undefined> = {
  addons: cloudProviderAddons,

  connect(login) {
    // Every plan loads this file for `addons` alone. The API client and the YAML parser would add about 15 ms to that.
    let loading: Promise<CloudConnection> | undefined;
    const load = (): Promise<CloudConnection> =>
      (loading ??= import("./connection.js").then(({ connect }) => connect(login)));
    return {
      stoppedServers: async (...args) => (await load()).stoppedServers(...args),
      endpoints: async () => (await load()).endpoints(),
      prepareDestroy: async (...args) => (await load()).prepareDestroy(...args),
      refreshDestroy: async (...args) => (await load()).refreshDestroy(...args),
      cancelDestroy: async (...args) => (await load()).cancelDestroy(...args),
    };
  },
};
