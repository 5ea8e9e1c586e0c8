// The library's certificates as the hashicorp/tls provider would issue them: a key, a request and a signature each.
import { Fn, TerraformResource, type TerraformStack } from "cdktf";
import type { KubernetesNode } from "cdktf-kube-cluster";
import { PROVIDERS } from "../tools/providers";

const YEAR_HOURS = 8760;
const ECDSA = { algorithm: "ECDSA", ecdsa_curve: "P256" };
type Ca = "cluster" | "etcd" | "frontProxy";

const OF_EVERY_NODE: Record<string, Ca> = { kubelet: "cluster", "kubelet-client": "cluster" };
const OF_CONTROL_PLANES: Record<string, Ca> = {
  ...OF_EVERY_NODE,
  apiserver: "cluster",
  "apiserver-kubelet-client": "cluster",
  admin: "cluster",
  "controller-manager": "cluster",
  scheduler: "cluster",
  "front-proxy-client": "frontProxy",
  "apiserver-etcd-client": "etcd",
  "etcd-member": "etcd",
};

/** Gives, for each node, an expression that holds all of its certificates and keys. */
export function issueThroughTlsProvider(stack: TerraformStack, nodes: readonly KubernetesNode[]): Map<string, string> {
  stack.addOverride("terraform.required_providers.tls", PROVIDERS.tls);
  const declare = (type: string, id: string, output: string, body: object): string => {
    const resource = new TerraformResource(stack, `${id}-${type}`, { terraformResourceType: `tls_${type}` });
    for (const [name, value] of Object.entries(body)) resource.addOverride(name, value);
    return resource.getStringAttribute(output);
  };
  const newKey = (id: string, kind: object = ECDSA): string => declare("private_key", id, "private_key_pem", kind);
  const newCa = (id: string): object => {
    const key = newKey(id);
    const certificate = declare("self_signed_cert", id, "cert_pem", {
      private_key_pem: key,
      subject: { common_name: id },
      is_ca_certificate: true,
      validity_period_hours: 30 * YEAR_HOURS,
      allowed_uses: ["cert_signing"],
    });
    return { ca_cert_pem: certificate, ca_private_key_pem: key };
  };
  const cas = { cluster: newCa("ca"), etcd: newCa("etcd"), frontProxy: newCa("proxy") };
  const issue = (id: string, ca: Ca, address?: string): string[] => {
    const key = newKey(id);
    const request = declare("cert_request", id, "cert_request_pem", {
      private_key_pem: key,
      subject: { common_name: id },
      ip_addresses: address && [address],
    });
    const certificate = declare("locally_signed_cert", id, "cert_pem", {
      ...cas[ca],
      cert_request_pem: request,
      validity_period_hours: YEAR_HOURS,
      allowed_uses: ["digital_signature", "client_auth", "server_auth"],
    });
    return [certificate, key];
  };

  newKey("service-account", { algorithm: "RSA", rsa_bits: 2048 });
  issue("admin", "cluster");
  return new Map(
    nodes.map(({ name, role, address }) => {
      const certificates = Object.entries(role === "worker" ? OF_EVERY_NODE : OF_CONTROL_PLANES);
      const pems = certificates.flatMap(([purpose, ca]) => issue(`${name}-${purpose}`, ca, address));
      return [name, Fn.join("", pems)];
    }),
  );
}
