export type { Service } from "./catalog";
export { OpenStack } from "./client";
export { configSearchPaths, type ConfigSearchPaths } from "./clouds-yaml";
export { connectFirst } from "./first-login";
export { chooseLogin, distinct, identityUrl, loginsFor, readingsOf, type KeystoneAuth } from "./login";
export { isTransient, retryLogger } from "./retry";
export { providerLogin, type ProviderSettings } from "./provider-login";
export type { FloatingIp, LoadBalancer, Port, Resource, Server, Volume, VolumeSnapshot } from "./resources";
export type { Route } from "./route";
