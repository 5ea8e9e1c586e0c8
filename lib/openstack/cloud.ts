// OpenStack, as the core sees it.
import type { Cloud } from "../model/cloud";
import type { OpenStackIntegration } from "./addons/cloud-config";
import { cloudProviderAddons } from "./addons/cloud-provider";
import { providerLogin, type ProviderSettings } from "./api/provider-login";
import { eraseNotes, notePolicies, refreshNotes } from "./destroy/prepare";
import type { CloudDestroyContext } from "./destroy/project-access";
import { ServerStates } from "./server-states";

export const openStack: Cloud<OpenStackIntegration, CloudDestroyContext, ProviderSettings | undefined> = {
  addons: cloudProviderAddons,

  connect({ clusterId, frozen, settings }) {
    const request = { clusterId, cloud: frozen, provider: settings };
    const servers = new ServerStates(() => providerLogin(settings ?? {}), clusterId);
    return {
      stoppedServers: (nodes) => servers.stoppedServers(nodes),
      endpoints: () => servers.endpoints(),
      prepareDestroy: (client, api, options) => notePolicies(client, api, request, options),
      refreshDestroy: (client, options) => refreshNotes(client, request, options),
      cancelDestroy: (options) => eraseNotes(request, options),
    };
  },
};
