// The README's example in an app that has installed the packed library. Other apps are compared with its stack.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Project, startLab } from "../../../dev/lab";
import { compile, installApp, pack, readmeExample, synthesize } from "./user-app";

export const PEERS = { cdktf: "0.21", constructs: "10.4" };

export const read = (folder: string, file: string): string => readFileSync(join(folder, file), "utf8");
// "//" holds the version of the tool.
export const configuration = (stack: string): object => ({
  ...(JSON.parse(read(stack, "cdk.tf.json")) as object),
  "//": undefined,
});

export interface TarballApp {
  readonly project: Project;
  /** It contains the app, and has room for others. */
  readonly directory: string;
  readonly fromTarball: string;
  readonly code: string;
  readonly tarball: string;
  readonly packed: readonly string[];
  /** The folder of the app's synthesized stack. */
  readonly reference: string;
  dispose(): Promise<void>;
}

export async function installTarballApp(): Promise<TarballApp> {
  const lab = await startLab();
  const project = await lab.newProject("install");
  const directory = mkdtempSync(join(tmpdir(), "install-"));
  const [fromTarball, code] = [join(directory, "tarball"), readmeExample(lab.props)];
  const { tarball, packed } = await pack(directory);
  await installApp(fromTarball, { dependencies: { ...PEERS, "cdktf-kube-cluster": tarball } });
  await compile(fromTarball, code);
  const reference = await synthesize(join(fromTarball, "main.cjs"), fromTarball);
  const dispose = async (): Promise<void> => {
    await project.purge();
    rmSync(directory, { recursive: true, force: true });
  };
  return { project, directory, fromTarball, code, tarball, packed, reference, dispose };
}
