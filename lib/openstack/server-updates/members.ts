// Takes a node out of the cluster's load balancer before its server goes down. A monitor would take ten seconds to
// notice, and requests would fail meanwhile. If the deploy is killed, Terraform turns the members on in the next one.
import { isApiError } from "../../http/errors";
import { pollUntil, retryUntil } from "../../util/poll";
import type { Found, Item, Search } from "../adoption/search";
import type { OpenStack } from "../api";

const PAUSE_MS = 500;

/** `id` is a member's import id, which is "POOL/MEMBER". */
async function switchMember(cloud: OpenStack, { id }: Found, isOn: boolean, deadline: number): Promise<void> {
  const path = `/lbaas/pools/${id.replace("/", "/members/")}`;
  // A load balancer takes one change at a time.
  await retryUntil(
    deadline,
    (error) => (isApiError(error, "conflict") ? PAUSE_MS : undefined),
    () => cloud.request("load-balancer", "PUT", path, { member: { admin_state_up: isOn } }),
  );
  await pollUntil({ deadline, pauseMs: PAUSE_MS }, async () => {
    const { member } = await cloud.request<{ member: Item }>("load-balancer", "GET", path);
    return member.provisioning_status?.startsWith("PENDING") ? undefined : true;
  });
}

export async function switchMembersOf(
  cloud: OpenStack,
  search: Search,
  node: string,
  isOn: boolean,
  deadline: number,
): Promise<void> {
  if (cloud.lacks("load-balancer")) return;
  for (const member of await search.find("openstack_lb_member_v2"))
    if (member.item.name === node) await switchMember(cloud, member, isOn, deadline);
}
