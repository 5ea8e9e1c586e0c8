import { join } from "node:path";
import { CLOUD_PROVIDER_PINS } from "../../../lib/openstack/addons/pinned-releases";
import { minorOf } from "../../../lib/util/version";
import { kubernetesBinaries } from "../../tools";
import { etcdFromGo } from "../../tools/etcd";
import { installPackage } from "../../tools/package";
import type { Log } from "../build/cache";
import { cloudProvider, cloudProviderImages, copyCloudProviderManifests } from "../build/cloud-provider";
import { corednsProgram } from "../build/coredns";
import { etcdImage, releaseImages } from "../build/images";
import type { Image } from "../build/layers";
import { checksumsOf, linkFiles, nodeProgramsOf } from "../build/mirror";
import { type Part, partFolder } from "./part";

/** A release that conda-forge lacks, built from its Go module. `more` adds images that only this release needs. */
export async function kubernetes(version: string, log: Log, more: readonly Image[] = []): Promise<Part> {
  const pins = CLOUD_PROVIDER_PINS[minorOf(version)];
  const manifests = /\/(v[\d.]+)\//.exec(pins?.controller[0]?.url ?? "")?.[1];
  if (!pins || !manifests) throw new Error(`The library pins no cloud provider for ${version}`);
  const programs = nodeProgramsOf(version, await kubernetesBinaries(version));
  const images = [
    ...(await releaseImages(version, corednsProgram(log))),
    ...cloudProviderImages(await cloudProvider(log), [`v${pins.version}`]),
    ...more,
  ];
  const recipe = { name: `kubernetes-${version}`, sources: ["node/images"], inputs: [manifests] };
  const folder = await partFolder(recipe, log, images, async (mirror) => {
    await linkFiles(mirror, programs);
    await copyCloudProviderManifests(mirror, manifests);
  });
  return {
    folder,
    checksums: await checksumsOf(folder, [...programs.keys()]),
    // From 1.35 the kubelet refuses cgroup v1 by default, and the lab's servers have the host's version.
    props: { version, kubelet: { config: { failCgroupV1: false } } },
  };
}

/** The Go module proxy has all three programs only from 3.7.1, so that release gets the tag that kubeadm 1.37 asks for. */
export async function etcd37(): Promise<Image> {
  const advice = "etcd 3.7 is built from its Go modules.";
  const folder = await installPackage({ id: "etcd-3.7.1", sources: [etcdFromGo("3.7.1")], advice });
  return etcdImage(["3.7.0-0"], (name) => join(folder, "bin", name));
}
