// Chooses the regions that `orphans` searches. It cannot see the provider block, so it reports skipped regions.
import { configSearchPaths, connectFirst, type OpenStack, readingsOf } from "../../openstack/api";
import type { StepOptions } from "../../util/step-options";

export interface Regions {
  /** There is one connection, or two if the only region in clouds.yaml differs from the provider's default. */
  readonly clouds: readonly OpenStack[];
  readonly problems: readonly string[];
  readonly skipped: readonly string[];
}

/** Throws if no region can be reached. */
export async function reachRegions(
  { cloud: name, region }: { readonly cloud?: string; readonly region?: string },
  options: StepOptions,
): Promise<Regions> {
  const where = configSearchPaths();
  const env = { ...where.env, OS_REGION_NAME: region ?? where.env.OS_REGION_NAME };
  const logins = readingsOf(name, { ...where, env });
  const clouds: OpenStack[] = [];
  const failures: Error[] = [];
  const wanted = new Set(logins.map((login) => login.region));
  for (const each of wanted) {
    if (clouds.some((cloud) => cloud.region === each)) continue;
    // The login settings can be read in two ways, and either one's credentials and interface may work from here.
    const inRegion = logins.map((login) => ({ ...login, region: each }));
    const cloud = await connectFirst(inRegion, options);
    if (!Array.isArray(cloud)) clouds.push(cloud.inOneRegion());
    else if (clouds.length > 0) failures.push(...cloud.slice(0, 1));
    else throw cloud[0] ?? new Error("there is no login");
  }
  const others = (clouds[0]?.regions ?? []).filter((each) => !clouds.some((cloud) => cloud.region === each));
  const isUnchosen = wanted.has(undefined) && others.length > 0;
  return {
    clouds,
    problems: failures.map(({ message }) => `could not check a region: ${message}`),
    skipped: isUnchosen
      ? [`did not look in the cloud's other regions: ${others.join(", ")}; choose one with --region`]
      : [],
  };
}
