import type { Service } from "./types";

/** All in the outside namespace, from the ranges that are reserved for documentation. */
export const ADDRESSES = {
  api: "198.51.100.10",
  mirror: "198.51.100.20",
  proxy: "198.51.100.30",
  dns: "198.51.100.53",
  /** What a floating IP sees as the source of the user's commands. */
  client: "203.0.113.1",
} as const;

export const MIRROR_URL = `http://${ADDRESSES.mirror}`;
export const PROXY_PORT = 3128;
export const PROXY_URL = `http://${ADDRESSES.proxy}:${PROXY_PORT}`;

/** Exists only inside the namespace of each tenant network. */
export const METADATA_ADDRESS = "169.254.169.254";

export const ENDPOINTS: Readonly<Record<Service, string>> = {
  identity: `http://${ADDRESSES.api}:5000/v3`,
  compute: `http://${ADDRESSES.api}:8774/v2.1`,
  network: `http://${ADDRESSES.api}:9696`,
  volume: `http://${ADDRESSES.api}:8776/v3`,
  image: `http://${ADDRESSES.api}:9292`,
  "load-balancer": `http://${ADDRESSES.api}:9876`,
  dns: `http://${ADDRESSES.api}:9001`,
};

/** Every user has this password. */
export const PASSWORD = "lab";
export const ZONES = ["az1", "az2", "az3"] as const;

/** The first is the default. */
export const KUBERNETES_VERSIONS = ["1.34.3", "1.33.4"] as const;
export const BUSYBOX_IMAGE = "docker.io/library/busybox:1.37";
/** For `autoscaler.image`, with the part `controller`. */
export const AUTOSCALER_STAND_IN = "lab.example/autoscaler-stand-in:1";
