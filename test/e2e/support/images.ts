// Images for tests. Every image boots the same root in the lab, so their bytes do not matter.
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import type { Lab, Project } from "../../../dev/lab";
import { ENDPOINTS, PASSWORD } from "../../../dev/lab/constants";

/** A qcow2 header, which Glance checks against the disk format. */
export const DISK = Buffer.concat([Buffer.from("514649fb00000003", "hex"), Buffer.alloc(4088)]);

/** Adds an active image to the project, as its operator would publish a release. */
export async function publishImage(lab: Lab, project: Project, name: string): Promise<string> {
  const image = { name, disk_format: "raw", container_format: "bare" };
  const { id } = await project.request<{ id: string }>("image", "POST", "/v2/images", image);
  const user = { name: project.name, domain: { id: "default" }, password: PASSWORD };
  const auth = { identity: { methods: ["password"], password: { user } }, scope: { project: { id: project.id } } };
  const login = await lab.fetch(`${ENDPOINTS.identity}/auth/tokens?nocatalog`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ auth }),
  });
  const { status, body } = await lab.fetch(`${ENDPOINTS.image}/v2/images/${id}/file`, {
    method: "PUT",
    headers: { "Content-Type": "application/octet-stream", "X-Auth-Token": login.headers["x-subject-token"] ?? "" },
    body: "\0".repeat(4096),
  });
  if (status !== 204) throw new Error(`Glance answered ${status}: ${body}`);
  return id;
}

/** Serves `DISK`, gzipped, at every path of a URL that Terraform can reach. It ends with this process at the latest. */
export async function serveDisk(project: Project): Promise<{ url: string; close: () => void }> {
  const script = `
    const body = Buffer.from("${gzipSync(DISK).toString("base64")}", "base64");
    const reply = (_, response) => response.writeHead(200, { "Content-Type": "application/gzip" }).end(body);
    const server = require("node:http").createServer(reply);
    server.listen(0, "127.0.0.1", () => process.stdout.write(String(server.address().port)));
    process.stdin.on("end", () => process.exit()).resume();`;
  const child = project.spawn(process.execPath, ["-e", script]);
  const [port] = (await once(child.stdout, "data")) as [Buffer];
  return { url: `http://127.0.0.1:${port.toString()}`, close: () => void child.stdin.end() };
}
