// What a node records about its installed config, so that it can move to the next one. install.sh reads this format.
import type { NodeConfig, NodeFile, NodeUnit } from "../model/node";
import { fingerprint } from "../util/fingerprint";
import { CONFIG_DIR, publicFile, UNIT_DIR } from "./layout";

export const INSTALLED_FILES = `${CONFIG_DIR}/inventory.json`;

export interface InstalledFiles {
  /** A node accepts only a config with a higher serial. */
  readonly serial: number;
  readonly paths: readonly string[];
  readonly units: readonly (Pick<NodeUnit, "name" | "enabled" | "mask"> & { own?: true; hash: string })[];
  readonly sshKeysHash: string;
}

/** Returns the files of a config, including its units at the paths where Ignition would write them. */
export function allFiles({ files, units }: NodeConfig): NodeFile[] {
  const unitFiles = units.flatMap(({ name, contents, mask, dropins = [] }) => [
    ...(contents && !mask ? [publicFile(`${UNIT_DIR}/${name}`, contents)] : []),
    ...dropins.map((dropin) => publicFile(`${UNIT_DIR}/${name}.d/${dropin.name}`, dropin.contents)),
  ]);
  return [...files.filter(({ path }) => path !== INSTALLED_FILES), ...unitFiles];
}

export function installedFilesOf(config: NodeConfig, serial: number): InstalledFiles {
  return {
    serial,
    paths: allFiles(config).map(({ path }) => path),
    units: config.units.map((unit) => {
      const { name, enabled, mask, contents } = unit;
      return { name, enabled, mask, own: contents ? true : undefined, hash: fingerprint(unit) };
    }),
    sshKeysHash: fingerprint(config.sshKeys),
  };
}
