// The calls that the core makes to OpenStack for one cluster.
import type { CloudConnection, CloudLogin } from "../model/cloud";
import { providerLogin, type ProviderSettings } from "./api";
import { eraseNotes, notePolicies, refreshNotes } from "./destroy/prepare";
import type { CloudDestroyContext } from "./destroy/project-access";
import { ServerStates } from "./server-states";

export function connect({
  clusterId,
  frozen,
  settings,
}: CloudLogin<CloudDestroyContext, ProviderSettings | undefined>): CloudConnection {
  const request = { clusterId, cloud: frozen, provider: settings };
  const servers = new ServerStates(() => providerLogin(settings ?? {}), clusterId);
  return {
    stoppedServers: (nodes) => servers.stoppedServers(nodes),
    endpoints: () => servers.endpoints(),
    prepareDestroy: (client, api, options) => notePolicies(client, api, request, options),
    refreshDestroy: (client, options) => refreshNotes(client, request, options),
    cancelDestroy: (options) => eraseNotes(request, options),
  };
}
