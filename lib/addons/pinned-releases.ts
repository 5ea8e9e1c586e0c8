// pins.json only grows: clusters keep in their state what "1.36" or "latest" once meant, and look it up here.
import type { Download } from "../model/addon";
import pinsFile from "./pins.json";

export const ARCHITECTURES = ["amd64", "arm64"] as const;
export const PROGRAMS = ["kubeadm", "kubelet", "kubectl"] as const;

export type Architecture = (typeof ARCHITECTURES)[number];
export type Program = (typeof PROGRAMS)[number];
export type PinnedCni = "canal" | "calico" | "flannel" | "weavenet";

export interface CniRelease extends Download {
  readonly version: string;
  /** The Kubernetes minors that its makers support. */
  readonly minors: readonly string[];
}

export interface CloudProviderRelease {
  /** The tag of the images, without its "v". The manifests may be those of another release. */
  readonly version: string;
  readonly controller: readonly Download[];
  readonly csi: readonly Download[];
}

export interface Pins {
  /** SHA-256 by exact version. */
  readonly kubernetes: Readonly<Record<string, Record<Architecture, Record<Program, string>>>>;
  readonly cniPlugins: Readonly<Record<"version" | Architecture, string>>;
  readonly cni: Readonly<Record<PinnedCni, readonly CniRelease[]>>;
  /** One for each Kubernetes minor, so that updating the library changes no running cluster. */
  readonly cloudProvider: Readonly<Record<string, CloudProviderRelease>>;
}

export const PINS: Pins = pinsFile;

/** Oldest first. */
export function compareVersions(left: string, right: string): number {
  const [a, b] = [left.split(".").map(Number), right.split(".").map(Number)];
  return a.map((part, index) => part - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

export function newest(versions: readonly string[]): string | undefined {
  return versions.toSorted(compareVersions).at(-1);
}
