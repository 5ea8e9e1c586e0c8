// Never remove a release. A cluster's state keeps the version that "latest" once resolved to.
import type { Architecture, CniRelease } from "./pinned-releases";

/** Each hash is the chart's `digest` in https://helm.cilium.io/index.yaml. The minors are those that Cilium tests. */
export const CILIUM_CHARTS: readonly CniRelease[] = [
  {
    version: "1.20.2",
    minors: ["1.33", "1.34", "1.35", "1.36"],
    url: "https://helm.cilium.io/cilium-1.20.2.tgz",
    sha256: "b2afd87b7f75f875f92a14559f14f59b7babbb479d968e3fd625a20bf30ec20e",
  },
];

/** The Helm that renders the chart. The hashes are in the notes of its release. */
export const HELM: Readonly<Record<"version" | Architecture, string>> = {
  version: "4.2.0",
  amd64: "97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
  arm64: "1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670",
};
