// Upstream's e2e.test, and the images that its conformance tests run.
import { chmod, mkdir, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { run, tool } from "../../tools";
import { goModule } from "../../tools/go";
import { buildKubernetes, KUBERNETES_MODULE } from "../../tools/kubernetes";
import { cached, type Log } from "../build/cache";
import { etcdImage } from "../build/images";
import type { Image } from "../build/layers";
import * as roots from "../build/roots";
import { source } from "../paths";
import { type Part, partFolder } from "./part";

export const CONFORMANCE_VERSION = "1.36.3";

const IMAGES = `${KUBERNETES_MODULE}/test/images`;
const SAMPLE_API_SERVER = { path: "k8s.io/sample-apiserver", version: "v0.36.4" };
const DNS_TOOLS = ["/usr/bin/dig", "/usr/bin/nslookup", "/usr/bin/getent", "/bin/bash"];
const NETWORK_TOOLS = ["/usr/bin/curl", "/usr/bin/nc", "/usr/bin/ss", "/usr/bin/ip", "/usr/bin/iperf"];

/** A folder with `e2e.test`, `ginkgo` and the programs of the test images. */
export function conformancePrograms(log: Log): Promise<string> {
  const packages = [
    "github.com/onsi/ginkgo/v2/ginkgo",
    `${IMAGES}/agnhost`,
    `${IMAGES}/nonewprivs`,
    SAMPLE_API_SERVER.path,
  ];
  const inputs = [CONFORMANCE_VERSION, SAMPLE_API_SERVER.version, ...packages];
  return cached({ name: "conformance-programs", sources: [], inputs }, log, async (bin) => {
    await buildKubernetes(CONFORMANCE_VERSION, bin, [`${KUBERNETES_MODULE}/test/e2e`], { test: true });
    await buildKubernetes(CONFORMANCE_VERSION, bin, packages, { replacements: [SAMPLE_API_SERVER] });
  });
}

export async function conformance(log: Log): Promise<Part> {
  const packages = "parts/conformance/packages.txt";
  const [bin, debianRoot, module] = await Promise.all([
    conformancePrograms(log),
    roots.debianRoot("conformance-root", packages, log),
    goModule({ path: KUBERNETES_MODULE, version: `v${CONFORMANCE_VERSION}` }),
  ]);
  const links = await cached(
    { name: "conformance-links", sources: ["parts/conformance.ts"], inputs: [bin] },
    log,
    (folder) => writeLinksAndModes(folder, bin),
  );
  const upstream = (path: string): string => join(module.directory, "test/images", path);
  const image = (names: readonly string[], { folders = [], ...rest }: Omit<Image, "tags">): Image => ({
    tags: names.map((name) => `registry.k8s.io/e2e-test-images/${name}`),
    debianRoot,
    folders: [source("parts/conformance/users"), ...folders],
    ...rest,
  });
  const agnhost = { "/agnhost": join(bin, "agnhost") };
  const etcd = await tool("etcd");
  const images = [
    image(["busybox:1.37.0-1"], { command: ["sh"], debian: ["/bin/bash"], folders: [join(links, "busybox")] }),
    image(["agnhost:2.63.0", "agnhost:2.55"], {
      entrypoint: ["/agnhost"],
      command: ["pause"],
      files: {
        ...agnhost,
        "/localhost.crt": upstream("agnhost/porter/localhost.crt"),
        "/localhost.key": upstream("agnhost/porter/localhost.key"),
      },
      debian: [...DNS_TOOLS, ...NETWORK_TOOLS],
      folders: [join(links, "shell"), join(links, "agnhost")],
    }),
    image(["glibc-dns-testing:2.0.0"], { debian: DNS_TOOLS, folders: [join(links, "shell")] }),
    image(["nautilus:1.8"], {
      entrypoint: ["/agnhost"],
      command: ["test-webserver"],
      files: { ...agnhost, "/data.json": upstream("nautilus/html/data.json") },
    }),
    image(["kitten:1.8"], { files: { "/data.json": upstream("kitten/html/data.json") } }),
    image(["nginx:1.15-4", "nginx:1.27-0"], {
      command: ["nginx", "-g", "daemon off;"],
      debian: ["/unpacked/usr/sbin/nginx"],
      folders: [source("parts/conformance/nginx")],
    }),
    image(["nonewprivs:1.4"], { command: ["nnp"], folders: [join(links, "nonewprivs")] }),
    image(["sample-apiserver:1.29.2"], {
      entrypoint: ["/sample-apiserver"],
      files: { "/sample-apiserver": join(bin, "sample-apiserver") },
    }),
    etcdImage(["3.6.8-0"], (name) => join(dirname(etcd), name)),
  ];
  return { folder: await partFolder({ name: "conformance", sources: ["parts/conformance"] }, log, images) };
}

/** What git cannot hold, or should not: links, empty folders and a setuid program. */
async function writeLinksAndModes(folder: string, bin: string): Promise<void> {
  for (const path of ["shell/bin", "busybox/usr/local/bin", "agnhost/uploads"])
    await mkdir(join(folder, path), { recursive: true });
  // Debian's busybox shell prefers its own nc and nslookup to the programs that the tests expect.
  await symlink("bash", join(folder, "shell/bin/sh"));
  // It also drops environment variables with a dash in their name. /bin/sh stays, because a test expects its messages.
  await symlink("/bin/bash", join(folder, "busybox/usr/local/bin/sh"));
  await symlink("agnhost", join(folder, "agnhost/agnhost-2"));
  const nnp = join(folder, "nonewprivs/usr/local/bin/nnp");
  await run("install", ["-D", join(bin, "nonewprivs"), nnp]);
  // Only root may reach the setuid program on the host.
  await chmod(folder, 0o700);
  await chmod(nnp, 0o4755);
}
