// The text of the files that `kube-cluster init` writes.
import { ENTRY_POINTS, type Framework } from "../../model/entry-points";
import type { CloudChoices } from "./cloud-choices";

/** What an app on each framework installs. These versions are tested together. */
const PACKAGES: Readonly<Record<Framework, readonly string[]>> = {
  cdktn: ["cdktn@0.24", "cdktn-cli@0.24", "constructs@10.6"],
  cdktf: ["cdktf@0.21", "cdktf-cli@0.21", "constructs@10.4"],
};

const TOOLS = { tsx: "4", typescript: "5.9", "@types/node": "20" };

/** The app does not depend on the versions of the tools, so those that the user has chosen stay. */
export function packagesToInstall(framework: Framework, dependencies: readonly string[]): string[] {
  const missing = Object.entries(TOOLS).filter(([name]) => !dependencies.includes(name));
  return [...PACKAGES[framework], ...missing.map(([name, version]) => `${name}@${version}`)];
}

/** Apart from the first, these can hold keys, logins or a snapshot of etcd. */
const IGNORED = [
  "node_modules/",
  "*.tfstate",
  "*.tfstate.*",
  "*.tfplan",
  "*.bundle.json",
  "*.tfvars",
  "cdktf.out/",
  "kubeconfig",
  "*.replaced-*",
  "*-support-*.zip",
  "clouds.yaml",
  "secure.yaml",
  "*.db",
];

export const FIRST_COMMAND = "kubectl --kubeconfig kubeconfig get nodes";

export interface NewApp extends CloudChoices {
  readonly framework: Framework;
  readonly name: string;
  readonly version: string;
  readonly controlPlanes: number;
  readonly workers: number;
  /** An entry of clouds.yaml. Without it, each deploy logs in as its environment says. */
  readonly cloud?: string;
}

/** Returns the value as TypeScript, on one line. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${members(value).join(", ")} }`;
}

function members(object: object): string[] {
  return Object.entries(object).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${literal(value)}`]));
}

function mainFile({ framework, name, version, controlPlanes, workers, cloud, ...choices }: NewApp): string {
  const props = {
    name,
    version,
    ...choices,
    cni: { type: "flannel" },
    serverUpdates: "roll",
    controlPlane: { count: controlPlanes },
    nodePools: [{ name: "worker", count: workers }],
    kubeconfigPath: "kubeconfig",
  };
  const provider =
    cloud === undefined
      ? 'new OpenstackProvider(stack, "openstack"); // reads OS_CLOUD or OS_*'
      : `new OpenstackProvider(stack, "openstack", ${literal({ cloud })});`;
  return `import { App, TerraformOutput, TerraformStack } from "${framework}";
import { OpenStackCluster, OpenstackProvider } from "${ENTRY_POINTS[framework]}";

const app = new App();
// The name of the state's file has the stack's name in it, so rename both or neither.
const stack = new TerraformStack(app, ${literal(name)});
${provider}

const cluster = new OpenStackCluster(stack, "cluster", {
  ${members(props).join(",\n  ")},
  // This refuses any plan that would delete the cluster and its data. Set it to false before a destroy.
  deletionProtection: true,
});

new TerraformOutput(stack, "endpoint", { value: cluster.endpoint });
new TerraformOutput(stack, "kubectl", { value: ${literal(FIRST_COMMAND)} });

app.synth();
`;
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Returns the text of each file, by its name. */
export function appFiles(app: NewApp): Record<string, string> {
  const compilerOptions = { target: "ES2022", module: "nodenext", strict: true, skipLibCheck: true, noEmit: true };
  return {
    "cdktf.json": json({ language: "typescript", app: "npx tsx main.ts", sendCrashReports: "false" }),
    "tsconfig.json": json({ compilerOptions, exclude: ["node_modules", "cdktf.out"] }),
    "main.ts": mainFile(app),
  };
}

/** Appends the patterns that `existing` lacks, with its line ending. */
export function gitignoreWith(existing: string): string {
  const newline = existing.includes("\r\n") ? "\r\n" : "\n";
  const lines = existing.split(/\r?\n/);
  const missing = IGNORED.filter((pattern) => !lines.includes(pattern));
  const separator = lines.at(-1) === "" ? "" : newline;
  return existing + separator + missing.map((pattern) => pattern + newline).join("");
}
