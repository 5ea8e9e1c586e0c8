import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { appFiles, gitignoreWith, packagesToInstall } from "../../../../lib/openstack/init/app-files";

test("a name from the cloud stays text in main.ts", () => {
  const image = 'a "b" \\ `${c}`\n*/ ü';
  const choices = { image, flavor: "m", network: { externalNetwork: "public" } };
  const files = appFiles({ ...choices, framework: "cdktn", name: "a", version: "1.36", controlPlanes: 1, workers: 2 });
  const texts: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node)) texts.push(node.text);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile("main.ts", files["main.ts"] ?? "", ts.ScriptTarget.Latest));
  expect(texts).toContain(image);
});

test("the .gitignore has every pattern of the security page", () => {
  const page = readFileSync(join(__dirname, "../../../../docs/security.md"), "utf8");
  const patterns = /```gitignore\n([^`]*)\n```/.exec(page)?.[1]?.split("\n");
  expect(patterns).toContain("*.tfstate");
  expect(gitignoreWith("").split("\n")).toEqual(expect.arrayContaining(patterns ?? []));
});

test.each(["mine\nkubeconfig\n", "mine\r\nkubeconfig\r\n", "mine\nkubeconfig"])("%j keeps its lines, once", (text) => {
  const result = gitignoreWith(text);
  expect(result.slice(0, text.length)).toBe(text);
  expect(result).toMatch(/^mine(\r?\n)kubeconfig\1node_modules\/\1/);
  expect(result.match(/^kubeconfig$/gm)).toHaveLength(1);
  expect(gitignoreWith(result)).toBe(result);
});

test("the user's own tools keep their versions, and the framework gets the tested one", () => {
  const framework = ["cdktf@0.21", "cdktf-cli@0.21", "constructs@10.4"];
  expect(packagesToInstall("cdktf", [])).toEqual([...framework, "tsx@4", "typescript@5.9", "@types/node@20"]);
  expect(packagesToInstall("cdktf", ["cdktf", "typescript", "@types/node"])).toEqual([...framework, "tsx@4"]);
});
