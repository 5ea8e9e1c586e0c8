import { connectFirst, type OpenStack, readingsOf } from "../../openstack/api";
import { logToStderr } from "../log";

const LOGIN_MS = 15_000;

/** `name` is the value of --cloud. */
export async function connectToCloud(name: string | undefined): Promise<OpenStack> {
  const cloud = await connectFirst(readingsOf(name), { deadline: Date.now() + LOGIN_MS, log: logToStderr });
  if (Array.isArray(cloud)) throw new Error(cloud.map(({ message }) => message).join("\n"));
  return cloud.withRetries(undefined);
}
