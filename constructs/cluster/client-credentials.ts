import { Construct } from "constructs";
import type { Connection } from "../../lib/kube";
import type { ClientIdentity } from "../../lib/pki/clients";
import { fingerprint } from "../../lib/util/fingerprint";
import type { KubeCredentials } from "../gate/gated-connection";
import { expr, sensitive } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import { ExternalStep, SensitiveTriggers } from "../terraform/steps";
import type { ClusterState } from "./cluster-state";

export interface ClientCredentialsProps {
  readonly state: ClusterState;
  readonly clusterName: string;
  readonly identity: ClientIdentity;
  readonly validityMs: number;
  /** The API's URL for providers and the gate. */
  readonly host: string;
  /** The API's URL in the kubeconfig. */
  readonly endpoint: string;
  /** Stored in the kubeconfig, so that `kube-cluster status` can read it while the cluster is down. */
  readonly extension?: object;
}

/** The client certificates of one identity. They depend only on the frozen CA, so every later plan knows them. */
export class ClientCredentials extends Construct {
  /** Issued in each plan, so that providers never use an expired certificate. */
  readonly fresh: KubeCredentials;
  /** Unchanged until it is renewed. Use it for anything that is exported, such as outputs and files. */
  readonly lasting: KubeCredentials;
  readonly renewalPeriod: string;

  constructor(scope: Construct, id: string, props: ClientCredentialsProps) {
    super(scope, id);
    const { identity, validityMs, host } = props;
    const { clusterCertificate, clusterKey, createdAt } = props.state.pick([
      "clusterCertificate",
      "clusterKey",
      "createdAt",
    ]);
    const ca = { certificate: clusterCertificate, key: clusterKey };
    const issued = new ExternalStep(this, "issued", "credentials", () => ({
      ca,
      identity,
      createdAt,
      validityMs,
    }));
    this.renewalPeriod = issued.answer("period");

    const frozen = new SensitiveTriggers(this, "frozen");
    frozen.triggers = {
      period: this.renewalPeriod,
      subject: fingerprint([identity, validityMs]),
      certificate: sensitive(issued.answer("lastingCertificate")),
      key: sensitive(issued.answer("lastingKey")),
    };
    ignoreChanges(frozen, 'triggers["certificate"]', 'triggers["key"]');

    const connect = (
      certificate: string,
      key: string,
    ): Required<Pick<Connection, "host" | "clusterCaCertificate" | "clientCertificate" | "clientKey">> => ({
      host,
      clusterCaCertificate: clusterCertificate,
      clientCertificate: sensitive(certificate),
      clientKey: sensitive(key),
    });
    const fresh = connect(issued.answer("certificate"), issued.answer("key"));
    const lasting = connect(frozen.trigger("certificate"), frozen.trigger("key"));
    const kubeconfig = kubeconfigOf(props, lasting);
    this.fresh = { login: { connection: fresh }, fields: fresh, kubeconfig };
    this.lasting = { login: { connection: lasting }, fields: lasting, kubeconfig };
  }
}

/** Terraform builds the kubeconfig, so that a new endpoint does not need a new certificate. */
function kubeconfigOf(
  { clusterName, identity, endpoint, extension }: ClientCredentialsProps,
  connection: Connection,
): string {
  const user = `${identity.user}@${clusterName}`;
  const cluster = {
    server: endpoint,
    "certificate-authority-data": expr`base64encode(${connection.clusterCaCertificate})`,
    extensions: extension && [{ name: "kube-cluster", extension }],
  };
  const credentials = {
    "client-certificate-data": expr`base64encode(${connection.clientCertificate})`,
    "client-key-data": expr`base64encode(${connection.clientKey})`,
  };
  return expr`sensitive(jsonencode(${{
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: clusterName, cluster }],
    users: [{ name: user, user: credentials }],
    contexts: [{ name: user, context: { cluster: clusterName, user } }],
    "current-context": user,
  }}))`;
}
