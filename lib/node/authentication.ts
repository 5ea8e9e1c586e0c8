// How the API server authenticates: by flags, or by a file if anonymous access is to be limited.
import type { ApiServerSpec, Flags } from "../model/settings";
import { asText, unindent } from "../util/text";
import { minorNumber } from "../util/version";

const HEALTH_PATHS = ["/livez", "/readyz", "/healthz"];

/**
 * The kubelet's probes, the load balancer's monitor and the gate's probes have no credentials. So `anonymous-auth:
 * false` is not passed on, and anonymous requests are limited to the health endpoints instead.
 */
export function limitsAnonymousAccess(extraArgs: Flags): boolean {
  return /^(false|f|0)$/i.test(asText([extraArgs["anonymous-auth"] ?? ""].flat().at(-1) ?? ""));
}

/** The API server refuses its `oidc-*` flags beside a file, so this says the same as they would. */
function jwtAuthenticator(oidc: NonNullable<ApiServerSpec["oidc"]>): object {
  const { issuerUrl, usernameClaim = "sub", groupsClaim, groupsPrefix = "" } = oidc;
  const prefix = oidc.usernamePrefix || (usernameClaim === "email" ? "" : `${issuerUrl}#`);
  return {
    issuer: {
      url: issuerUrl,
      audiences: [asText(oidc.clientId)],
      certificateAuthority: oidc.caCertificate && unindent(oidc.caCertificate),
    },
    claimMappings: {
      username: { claim: usernameClaim, prefix: prefix === "-" ? "" : prefix },
      groups: groupsClaim && { claim: groupsClaim, prefix: groupsPrefix },
    },
  };
}

export function authenticationConfig({ oidc }: ApiServerSpec, version: string): object {
  return {
    apiVersion: `apiserver.config.k8s.io/${minorNumber(version) < 34 ? "v1beta1" : "v1"}`,
    kind: "AuthenticationConfiguration",
    anonymous: { enabled: true, conditions: HEALTH_PATHS.map((path) => ({ path })) },
    jwt: oidc && [jwtAuthenticator(oidc)],
  };
}
