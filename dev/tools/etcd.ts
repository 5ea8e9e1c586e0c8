import { goModules } from "./go";
import type { Source } from "./package";

export const ETCD_PROGRAMS = ["etcd", "etcdctl", "etcdutl"] as const;

export function etcdFromGo(version: string): Source {
  const moduleOf = (program: string): string => `go.etcd.io/etcd/${program === "etcd" ? "server" : program}/v3`;
  return goModules({
    modules: Object.fromEntries(ETCD_PROGRAMS.map((name) => [moduleOf(name), `v${version}`])),
    programs: Object.fromEntries(ETCD_PROGRAMS.map((name) => [`bin/${name}`, moduleOf(name)])),
  });
}
