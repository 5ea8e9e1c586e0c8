// The packed library in apps of their own. long/install.test.ts has the slower ways to install it, and the deploy.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, tool } from "../../dev/tools";
import { configuration, installTarballApp, read, type TarballApp } from "./support/tarball-app";
import { compile, synthesize } from "./support/user-app";

let app: TarballApp;
beforeAll(async () => {
  app = await installTarballApp();
});
afterAll(() => app.dispose());

test("the package holds only what users need, and its program runs", async () => {
  const { fromTarball, packed } = app;
  const isNeeded =
    /^(LICENSE|README\.md|package\.json|dist\/kube-cluster\.cjs|dist\/(lib|constructs|constructs-cdktn)\/.*\.(js|d\.ts|json|sh))$/;
  expect(packed.filter((path) => !isNeeded.test(path))).toEqual([]);
  expect((await run(join(fromTarball, "node_modules/.bin/kube-cluster"), ["--help"])).stdout).toContain("health");
});

test("an ES module synthesizes the same as CommonJS", async () => {
  const { fromTarball, reference } = app;
  const stack = await synthesize(join(fromTarball, "main.mjs"), fromTarball);
  expect(read(stack, "cdk.tf.json")).toBe(read(reference, "cdk.tf.json"));
});

test("init writes an app for cdktn, which needs no override and synthesizes the same as its app for cdktf", async () => {
  const { project, directory, fromTarball, tarball } = app;
  const folder = join(directory, "init");
  mkdirSync(folder);
  const dependencies = { "cdktf-kube-cluster": tarball, cdktn: "0.24", constructs: "10.6", "@types/node": "20" };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund"], { cwd: folder });
  const init = async (...more: string[]) => {
    const args = ["node_modules/.bin/kube-cluster", "init", "prod", "--image", "flatcar-stable", "--no-install"];
    return project.run(await tool("node"), [...args, ...more], { cwd: folder, check: false });
  };

  expect(await init()).toMatchObject({ code: 2, stderr: expect.stringMatching(/--flavor is needed; .*m1\.medium/) });
  expect(await init("--flavor", "huge")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/"huge" matches no flavor.*; use one/),
  });
  // The folder has its own @types/node, so the npm command leaves that out.
  const nextSteps = expect.stringMatching(/typescript@5\.9\s+npx cdktn/);
  expect(await init("--flavor", "m1.medium")).toMatchObject({ code: 0, stdout: nextSteps });
  const onCdktn = read(folder, "main.ts");
  const forCdktf = ["--flavor", "m1.medium", "--framework", "cdktf"];
  expect(await init(...forCdktf)).toMatchObject({ code: 2, stderr: expect.stringContaining("already has main.ts") });
  expect(read(folder, "main.ts")).toBe(onCdktn);
  rmSync(join(folder, "main.ts"));
  symlinkSync(join(directory, "elsewhere.ts"), join(folder, "main.ts"));
  expect(await init(...forCdktf)).toMatchObject({ code: 2, stderr: expect.stringContaining("already has main.ts") });
  rmSync(join(folder, "main.ts"));
  expect(await init(...forCdktf)).toMatchObject({ code: 0 });

  await compile(fromTarball, read(folder, "main.ts"));
  const expected = configuration(await synthesize(join(fromTarball, "main.cjs"), folder));
  for (const [framework, wrong, fix] of [
    ["cdktn", "cdktf-kube-cluster", "cdktf-kube-cluster/cdktn"],
    ["cdktf", "cdktf-kube-cluster/cdktn", "cdktf-kube-cluster"],
  ]) {
    const mixed = read(fromTarball, "main.cjs").replace('"cdktf"', `"${framework}"`);
    writeFileSync(join(folder, "mixed.cjs"), mixed.replace('"cdktf-kube-cluster"', `"${wrong}"`));
    await expect(synthesize(join(folder, "mixed.cjs"), folder)).rejects.toThrow(`import it from "${fix}"`);
  }
  rmSync(join(folder, "node_modules/cdktf"), { recursive: true });
  rmSync(join(folder, "tsconfig.json"));
  await compile(folder, onCdktn);
  for (const main of ["main.cjs", "main.mjs"])
    expect(configuration(await synthesize(join(folder, main), folder))).toEqual(expected);
});
