import { type Lab, startLab } from "../../../dev/lab";
import { terraformEnvironment, tool } from "../../../dev/tools";

/** One lab serves every test file, each in a project of its own. */
export default async function setUp(): Promise<void> {
  const [lab] = await Promise.all([startLab({ log: console.log }), terraformEnvironment(), tool("kubectl")]);
  (globalThis as { lab?: Lab }).lab = lab;
}
