import { Construct } from "constructs";
import type { OpenStackIntegration } from "../../lib/openstack/addons/cloud-config";
import { cloudProviderWorkloads } from "../../lib/openstack/addons/cloud-provider";
import type { CloudDestroyContext } from "../../lib/openstack/destroy/project-access";
import { OPENSTACK } from "../../lib/openstack/name";
import { CREDENTIAL_DESCRIPTION } from "../../lib/openstack/ownership/ownership-id";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { type Hide, type Lines, linesOf } from "../../lib/props/plan-lines";
import type { CloudController } from "../cluster/cloud";
import type { ClusterState } from "../cluster/cluster-state";
import { code, escapeTemplate, expr, sensitive } from "../terraform/expression";
import { ignoreChanges, replaceWith } from "../terraform/lifecycle";
import type { Pending } from "../terraform/pending";
import { runAfterCreate } from "../terraform/steps";
import { planTime } from "../terraform/terraform-data";
import type { OpenStackProps } from "./common";
import { pendingRoles, rolesSuffix } from "./credential-roles";
import { DataOpenstackIdentityAuthScopeV3 } from "./generated/data-openstack-identity-auth-scope-v3";
import { IdentityApplicationCredentialV3 } from "./generated/identity-application-credential-v3";
import { findExternalNetwork } from "./lookups";
import { providerSettings } from "./provider-settings";

export interface CloudAccessProps extends OpenStackProps {
  readonly spec: OpenStackSpec;
  readonly options: NonNullable<OpenStackSpec["cloudProvider"]>;
  readonly state: ClusterState;
  readonly network: IOpenStackNetwork;
}

export class CloudAccess extends Construct {
  readonly controller: CloudController;
  readonly destroyContext: CloudDestroyContext;
  readonly pending?: Pending;

  constructor(scope: Construct, id: string, { spec, options, state, network, provider }: CloudAccessProps) {
    super(scope, id);
    const owner = `${spec.name}-${state.clusterId}`;
    const authScope = new DataOpenstackIdentityAuthScopeV3(this, "scope", { name: "kube-cluster", provider });
    const { region, projectId } = authScope;
    const keystones = expr`flatten([for service in ${authScope.getStringAttribute("service_catalog")} : service.endpoints if service.type == "identity"])`;
    const urls = (where: string): string =>
      expr`[for e in ${keystones} : e.url if e.interface == "public" && (${where} == "" || e.region == ${where})]`;
    const authUrl = options.authUrl ?? expr`concat(${urls(region)}, ${urls("")})[0]`;
    const credential = options.credential ?? this.createCredential(owner, options.roles, provider);
    if (credential instanceof IdentityApplicationCredentialV3) {
      replaceWith(credential, state.generation);
      this.pending = pendingRoles(credential, options.roles);
    }
    const access = {
      authUrl,
      region,
      credentialId: credential.id,
      credentialSecret: sensitive(credential.secret),
      caCertificate: options.caCertificate,
    };
    const { externalNetwork, subnetId } = network;
    const balancers = spec.loadBalancer.provider;
    this.destroyContext = { ...access, markName: owner, projectId };
    const config: OpenStackIntegration = {
      ...access,
      clusterName: owner,
      subnetId,
      floatingNetworkId:
        spec.network.floatingIp && externalNetwork
          ? findExternalNetwork(this, externalNetwork, { provider }).id
          : undefined,
      loadBalancers: balancers !== "none",
      loadBalancerProvider: balancers === "none" ? undefined : balancers,
      csi: options.csi,
      zonalVolumes: spec.zonalVolumes || undefined,
    };
    this.controller = {
      name: OPENSTACK,
      config,
      workloads: cloudProviderWorkloads(config),
      planLines: (hide) => planLines(config, hide),
    };
  }

  private createCredential(
    owner: string,
    roles: string[] | undefined,
    provider: OpenStackProps["provider"],
  ): IdentityApplicationCredentialV3 {
    const credential = new IdentityApplicationCredentialV3(this, "credential", {
      // The timestamp makes the name unique. Keystone would refuse the name of a credential that a killed deploy left.
      name: `${owner}-${expr`formatdate("YYYYMMDDhhmmss", ${planTime()})`}${rolesSuffix(roles)}`,
      provider,
      description: CREDENTIAL_DESCRIPTION,
      roles: roles?.map(escapeTemplate),
    });
    // Keystone adds implied roles, and that difference would replace the credential in every plan.
    ignoreChanges(credential, "roles", "name");
    runAfterCreate(credential, "lost-credentials", () => ({
      provider: providerSettings(this, { provider }),
      owner,
      keptId: code("self.id"),
    }));
    return credential;
  }
}

function planLines(config: OpenStackIntegration, hide: Hide): Lines {
  const { csi, authUrl, caCertificate, credentialId, credentialSecret, zonalVolumes } = config;
  return {
    ...linesOf("cloudProvider", { csi, authUrl, caCertificate }, hide),
    ...linesOf("zonalVolumes", zonalVolumes, hide),
    "cloudProvider.credential": hide([credentialId, credentialSecret]),
  };
}
