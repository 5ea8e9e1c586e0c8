import { once } from "node:events";
import type { Project } from "../../../dev/lab";

/** Keeps one state and its lock in memory, for Terraform's `http` backend. It ends with this process at the latest. */
export async function serveState(project: Project): Promise<{ address: string; close: () => void }> {
  const script = `
    let state, lock;
    const server = require("node:http").createServer(async (request, response) => {
      const body = await require("node:stream/consumers").buffer(request).catch(() => undefined);
      if (request.method === "LOCK" && lock) return response.writeHead(423).end(lock);
      if (request.method.endsWith("LOCK")) {
        lock = request.method === "LOCK" ? body : undefined;
        return response.end();
      }
      if (request.method === "POST") state = body ?? state;
      response.writeHead(state ? 200 : 404).end(request.method === "GET" ? state : undefined);
    });
    server.listen(0, "127.0.0.1", () => process.stdout.write(String(server.address().port)));
    process.stdin.on("end", () => process.exit()).resume();`;
  const child = project.spawn(process.execPath, ["-e", script]);
  const [port] = (await once(child.stdout, "data")) as [Buffer];
  return { address: `http://127.0.0.1:${port.toString()}/`, close: () => void child.stdin.end() };
}
