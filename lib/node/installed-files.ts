// What a node remembers of its file set, so that it can move to the next one. install.sh reads this format.
import type { NodeConfig, NodeFile, NodeUnit } from "../model/node";
import { fingerprint } from "../util/fingerprint";
import { CONFIG_DIR } from "./layout";

const UNIT_DIR = "/etc/systemd/system";
export const INSTALLED_FILES = `${CONFIG_DIR}/inventory.json`;

export interface InstalledFiles {
  /** A node takes only a set with a higher one. */
  readonly serial: number;
  readonly paths: readonly string[];
  readonly units: readonly (Pick<NodeUnit, "name" | "enabled" | "mask"> & { own?: true; hash: string })[];
  readonly sshKeysHash: string;
}

/** A set's files, with its units where Ignition would write them. */
export function allFiles({ files, units }: NodeConfig): NodeFile[] {
  const unitFiles = units.flatMap(({ name, contents, mask, dropins = [] }) => [
    ...(contents && !mask ? [{ path: `${UNIT_DIR}/${name}`, contents }] : []),
    ...dropins.map((dropin) => ({ path: `${UNIT_DIR}/${name}.d/${dropin.name}`, contents: dropin.contents })),
  ]);
  return [
    ...files.filter(({ path }) => path !== INSTALLED_FILES),
    ...unitFiles.map((file) => ({ ...file, mode: 0o644 })),
  ];
}

export function installedFilesOf(set: NodeConfig, serial: number): InstalledFiles {
  return {
    serial,
    paths: allFiles(set).map(({ path }) => path),
    units: set.units.map((unit) => {
      const { name, enabled, mask, contents } = unit;
      return { name, enabled, mask, own: contents ? true : undefined, hash: fingerprint(unit) };
    }),
    sshKeysHash: fingerprint(set.sshKeys),
  };
}
