// pins.json only grows: clusters keep in their state what "1.36" or "latest" once meant, and look it up here.
import type { Download } from "../model/addon";
import { compareVersions } from "../util/version";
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

export interface Pins {
  /** SHA-256 by exact version. */
  readonly kubernetes: Readonly<Record<string, Record<Architecture, Record<Program, string>>>>;
  readonly cniPlugins: Readonly<Record<"version" | Architecture, string>>;
  readonly cni: Readonly<Record<PinnedCni, readonly CniRelease[]>>;
}

export const PINS: Pins = pinsFile;

export function newest(versions: readonly string[]): string | undefined {
  return versions.toSorted(compareVersions).at(-1);
}
