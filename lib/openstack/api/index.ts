export type { Service } from "./catalog";
export { OpenStack } from "./client";
export { chooseLogin, identityUrl, loginsFor, type Login } from "./login";
export { isPassing, persist, type Patience } from "./patience";
export { providerLogin, type ProviderSettings } from "./provider-login";
export type { FloatingIp, LoadBalancer, Port, Resource, Volume, VolumeSnapshot } from "./resources";
