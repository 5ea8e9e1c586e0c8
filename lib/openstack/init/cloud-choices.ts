// Settles the props of a new app that depend on the cloud. It only reads.
import { isApiError, orApiError } from "../../http/errors";
import { InputError } from "../../util/input-error";
import { abridge } from "../../util/text";
import type { OpenStack, Resource } from "../api";
import { chooseProvider, listProviders } from "../octavia-providers";
import { byNameOrId, type Flavor } from "../preflight/context";
import { type Image, unmetNeeds } from "../preflight/image-fit";
import { listFlavors } from "../preflight/preflight";
import { findImage, listNodeImages } from "../preflight/servers";
import { listExternalNetworks } from "../preflight/services";

/** The least that a control plane needs, as docs/first-cluster.md has it. */
const LEAST = { vcpus: 2, ramMiB: 2048, diskGiB: 20 };
/** This much leaves room for add-ons, so such flavors are offered first. */
const ROOMY_MIB = 4096;

export interface Offer {
  /** What the prop would be set to. */
  readonly value: string;
  readonly detail?: string;
}

export interface Question {
  /** The option that answers the question in a script. */
  readonly option: "image" | "flavor" | "external-network";
  readonly subject: string;
  /** The best comes first. */
  readonly offers: readonly Offer[];
  /** What to do if nothing is on offer. */
  readonly advice: string;
}

/** Resolves to a name or an id, which need not be among the offers. */
export type Ask = (question: Question) => Promise<string>;

export interface CloudChoices {
  readonly image: string;
  readonly flavor: string;
  readonly bootVolume?: { readonly sizeGiB: number };
  readonly network: { readonly externalNetwork: string };
  readonly loadBalancer?: { readonly provider: string };
}

export function describeOffers({ offers, advice }: Question): string {
  const values = offers.map(({ value }) => value);
  return values.length > 0 ? `use one of ${abridge(values, 20).join(", ")}` : advice;
}

async function settle<Item>(
  ask: Ask,
  question: Question,
  find: (text: string) => Item | undefined | Promise<Item | undefined>,
): Promise<[text: string, item: Item]> {
  const text = await ask(question);
  const item = await find(text);
  if (item !== undefined) return [text, item];
  throw new InputError(`--${question.option}: "${text}" matches no ${question.subject}; ${describeOffers(question)}`);
}

/** The provider refuses a name that two flavors or two networks have. */
function uniqueName(item: Resource, all: readonly Resource[]): string {
  return item.name && all.filter(({ name }) => name === item.name).length === 1 ? item.name : item.id;
}

async function chooseImage(cloud: OpenStack, ask: Ask): Promise<[string, Image]> {
  const names = new Set((await listNodeImages(cloud)).flatMap(({ name }) => name ?? []));
  const question: Question = {
    option: "image",
    subject: "active image",
    offers: [...names].map((value) => ({ value })),
    advice: "no image is named like Flatcar or Fedora CoreOS, so upload one or name it",
  };
  return settle(ask, question, async (text) => {
    const image = await findImage(cloud, text);
    return image?.status === "active" ? image : undefined;
  });
}

async function chooseFlavor(cloud: OpenStack, ask: Ask, image: Image): Promise<[string, Flavor]> {
  const ramMiB = Math.max(LEAST.ramMiB, image.min_ram);
  const all = await listFlavors(cloud);
  const isTight = ({ ram }: Flavor): number => Number(ram < ROOMY_MIB);
  const suitable = all
    .filter(({ vcpus, ram }) => vcpus >= LEAST.vcpus && ram >= ramMiB)
    .sort((a, b) => isTight(a) - isTight(b) || a.ram - b.ram || a.vcpus - b.vcpus || a.disk - b.disk);
  const question: Question = {
    option: "flavor",
    subject: `flavor with at least ${LEAST.vcpus} CPUs and ${ramMiB} MiB`,
    offers: suitable.map((flavor) => ({
      value: uniqueName(flavor, all),
      detail: `${flavor.vcpus} CPUs, ${flavor.ram} MiB, ${flavor.disk > 0 ? `${flavor.disk} GiB` : "no disk"}`,
    })),
    advice: "ask your cloud's operator for one",
  };
  return settle(ask, question, (text) => byNameOrId(suitable, text));
}

async function chooseNetwork(cloud: OpenStack, ask: Ask): Promise<string> {
  const all = await listExternalNetworks(cloud);
  const question: Question = {
    option: "external-network",
    subject: "external network",
    offers: all.map((network) => ({ value: uniqueName(network, all) })),
    advice: "the project sees none, so write the app yourself, with network.existing",
  };
  const [text] = await settle(ask, question, (answer) => byNameOrId(all, answer));
  return text;
}

/** Returns a provider only where the library's default would not work. */
async function loadBalancerProvider(cloud: OpenStack): Promise<string | undefined> {
  if (cloud.lacks("load-balancer")) return "none";
  const providers = await orApiError(listProviders(cloud));
  // The first plan explains a login that Octavia refuses.
  if (isApiError(providers)) return undefined;
  return chooseProvider(providers) === undefined && providers.includes("ovn") ? "ovn" : undefined;
}

export async function chooseForCloud(cloud: OpenStack, ask: Ask): Promise<CloudChoices> {
  const [image, imageDetails] = await chooseImage(cloud, ask);
  const [flavor, { ram, disk }] = await chooseFlavor(cloud, ask, imageDetails);
  const externalNetwork = await chooseNetwork(cloud, ask);
  const provider = await loadBalancerProvider(cloud);
  const sizeGiB = unmetNeeds(imageDetails, ram, LEAST.diskGiB).diskGiB ?? LEAST.diskGiB;
  return {
    image,
    flavor,
    bootVolume: disk < sizeGiB ? { sizeGiB } : undefined,
    network: { externalNetwork },
    loadBalancer: provider === undefined ? undefined : { provider },
  };
}
