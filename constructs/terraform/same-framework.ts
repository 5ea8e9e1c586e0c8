import { TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import { ENTRY_POINTS, type Framework } from "../../lib/model/entry-points";
import { compareVersions } from "../../lib/util/version";

/** jsii records these on each class of both frameworks. `fqn` begins with the package's name. */
interface Origin {
  readonly fqn: string;
  readonly version: string;
}

/** From this release on, cdktn's synth crashes on an element of cdktf. */
const INCOMPATIBLE_CDKTN = "0.24.0";

function frameworkOf(stackClass: object): { name: Framework; version: string } {
  const { fqn, version } = Reflect.get(stackClass, Symbol.for("jsii.rtti")) as Origin;
  return { name: fqn.replace(/\..*/, "") as Framework, version };
}

/** Refuses an app on one framework that imports the library's entry point for the other. */
export function requireSameFramework(scope: Construct): void {
  const app = frameworkOf(TerraformStack.of(scope).constructor);
  const library = frameworkOf(TerraformStack);
  if (app.name === library.name) return;
  if (app.name === "cdktn" && compareVersions(app.version, INCOMPATIBLE_CDKTN) < 0) return;
  throw new Error(
    `${scope.node.path}: the app uses ${app.name}, but imports the library for ${library.name}; ` +
      `import it from "${ENTRY_POINTS[app.name]}"`,
  );
}
