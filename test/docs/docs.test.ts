import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as library from "cdktf-kube-cluster";
import ts from "typescript";

const ROOT = join(__dirname, "../..");
const PAGES = ["README.md", "CONTRIBUTING.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");

/** What a snippet without imports may take for granted. */
const PRELUDE = `
import { readFileSync } from "node:fs";
import { HelmProvider } from "@cdktf/provider-helm/lib/provider";
import { Release } from "@cdktf/provider-helm/lib/release";
import { KubernetesProvider } from "@cdktf/provider-kubernetes/lib/provider";
import { App, Fn, S3Backend, TerraformOutput, TerraformStack, TerraformVariable } from "cdktf";
import { ${Object.keys(library).join(", ")}, type OpenStackClusterProps } from "cdktf-kube-cluster";
declare const app: App, stack: TerraformStack, cluster: OpenStackCluster, props: OpenStackClusterProps;
`;

test("every TypeScript snippet compiles", () => {
  const snippets = new Map(
    PAGES.flatMap((page) =>
      [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code = ""], index) => [
        join(ROOT, `${page}.${index + 1}.ts`),
        code.startsWith("import ") ? code : `${PRELUDE}async () => {\n${code}};`,
      ]),
    ),
  );
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    resolveJsonModule: true,
    types: ["node"],
    module: ts.ModuleKind.Node16,
    paths: { "cdktf-kube-cluster": [join(ROOT, "constructs/index.ts")] },
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => snippets.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...snippets.keys()], options, host);
  const files = [...snippets.keys()].map((path) => program.getSourceFile(path));
  const errors = files.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ]);
  expect(snippets.size).toBeGreaterThan(5);
  expect(ts.formatDiagnostics(errors, host)).toBe("");
});

test.each(PAGES)("each link in %s leads somewhere", (page) => {
  const anchorsOf = (target: string) =>
    [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title = ""]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
