import { Construct } from "constructs";
import { PORTS } from "../../lib/model/ports";
import { type ListenerPlan, workerListeners } from "../../lib/openstack/plan/listeners";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { ClusterNetwork } from "./cluster-network";
import type { CommonArguments, OpenStackProps } from "./common";
import { FloatingIp } from "./floating-ip";
import { DataOpenstackDnsZoneV2 } from "./generated/data-openstack-dns-zone-v2";
import { DnsRecordsetV2 } from "./generated/dns-recordset-v2";
import type { OpenStackListener } from "./listener";
import { OpenStackLoadBalancer } from "./load-balancer";
import type { OpenStackNode, OpenStackNodePool } from "./node-pool";

export interface ApiEndpointProps extends CommonArguments {
  readonly spec: OpenStackSpec;
  readonly network: ClusterNetwork;
  readonly controlPlanes: readonly OpenStackNode[];
}

const apiUrl = (host: string): string => `https://${host}:${PORTS.api}`;

function addMember(listener: OpenStackListener, node: OpenStackNode, provider?: OpenStackProps["provider"]): void {
  const { name, address, port } = node;
  listener.addMember(port, `member-${listener.node.id}`, { name, address, provider });
}

/** How a cluster is reached: its load balancer if it has one, its floating IP and its DNS name. */
export class ApiEndpoint extends Construct {
  readonly loadBalancer?: OpenStackLoadBalancer;
  /** The floating IP if there is one, else the private address. */
  readonly address: string;
  /** The URL for people. It uses the DNS name if there is one. */
  readonly endpoint: string;
  /** The URL for Terraform. It uses the address, because a new DNS record may take a while to resolve. */
  readonly host: string;
  /** The URL for nodes. It uses the private address, so that no allow-list locks them out. */
  readonly internalEndpoint: string;
  private readonly listeners: readonly (readonly [ListenerPlan, OpenStackListener])[] = [];

  constructor(scope: Construct, id: string, { spec, network, controlPlanes, ...common }: ApiEndpointProps) {
    super(scope, id);
    const { name, loadBalancer: options } = spec;
    const { floatingIp, externalNetwork, apiAllowedCidrs } = spec.network;
    const [first] = controlPlanes;
    let privateAddress: string;
    if (options.provider === "none" && first) {
      privateAddress = this.address = first.address;
      if (floatingIp && externalNetwork) {
        const ip = new FloatingIp(this, "floating-ip", {
          ...common,
          description: name,
          externalNetwork,
          port: first.port,
        });
        this.address = ip.resource.address;
      }
    } else {
      const balancer = (this.loadBalancer = new OpenStackLoadBalancer(this, "balancer", {
        ...common,
        name,
        floatingIp,
        network: network.reference,
        octaviaProvider: options.provider,
        flavorId: options.flavorId,
      }));
      ({ privateAddress, address: this.address } = balancer);
      const withNodes = (cidrs?: string[]): string[] | undefined => cidrs && [...cidrs, network.cidr];
      const api = balancer.addListener({
        name: "api",
        port: PORTS.api,
        healthPath: "/readyz",
        allowedCidrs: withNodes(apiAllowedCidrs),
      });
      for (const node of controlPlanes) addMember(api, node);
      this.listeners = workerListeners(spec).map((plan) => {
        const { port, targetPort, protocol } = plan;
        return [
          plan,
          balancer.addListener({
            name: plan.name,
            port,
            targetPort,
            protocol,
            allowedCidrs: withNodes(plan.allowedCidrs),
          }),
        ];
      });
    }
    this.internalEndpoint = apiUrl(privateAddress);
    this.host = apiUrl(this.address);
    this.endpoint = spec.dns ? apiUrl(this.addRecord(name, spec.dns, common)) : this.host;
  }

  /** Adds a pool's nodes as members of the listeners that serve the pool. */
  addPool(poolName: string, pool: OpenStackNodePool, { provider }: OpenStackProps): void {
    for (const [plan, listener] of this.listeners) {
      if (plan.pool !== undefined && plan.pool !== poolName) continue;
      for (const node of pool.nodes) addMember(listener, node, provider);
    }
  }

  private addRecord(
    clusterName: string,
    { zone, name = `api.${clusterName}`, ttlSeconds }: NonNullable<OpenStackSpec["dns"]>,
    { provider }: CommonArguments,
  ): string {
    const host = `.${name}`.endsWith(`.${zone}`) ? name : `${name}.${zone}`;
    new DnsRecordsetV2(this, "record", {
      provider,
      zoneId: new DataOpenstackDnsZoneV2(this, "zone", { provider, name: `${zone}.` }).id,
      name: `${host}.`,
      description: `Kubernetes API of ${clusterName}`,
      type: "A",
      ttl: ttlSeconds,
      records: [this.address],
    });
    return host;
  }
}
