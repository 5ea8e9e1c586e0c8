import type { Lab, Project } from "../lab";

/** The lab's default quotas allow only 100 servers. */
export async function liftQuotas(lab: Lab, project: Project): Promise<void> {
  const admin = await lab.admin();
  const compute = { instances: -1, cores: -1, ram: -1 };
  await admin.request("compute", "PUT", `/os-quota-sets/${project.id}`, { quota_set: compute });
  await admin.request("network", "PUT", `/v2.0/quotas/${project.id}`, { quota: { port: -1 } });
}
