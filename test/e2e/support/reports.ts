// Reads what a plan says.
import type { Plan } from "../../support/terraform";

const KEPT = /^openstack_(compute_instance|blockstorage_volume|networking_(port|floatingip|subnet)|lb_loadbalancer)_v/;

/** The servers, volumes, ports, floating IPs, subnets and load balancers that a plan deletes or replaces. */
export function lostIn({ changes }: Plan): string[] {
  return changes
    .filter(({ address, actions }) => KEPT.test(address) && actions.includes("delete"))
    .map(({ address }) => address);
}

/** The message of each warning about pending changes on one line, and the title of any that could not be evaluated. */
export function warningsIn(output: string): string[] {
  return output
    .split(/^Warning: /m)
    .slice(1)
    .flatMap((warning) => {
      const [title = "", source = "", message = ""] = warning.split("\n\n");
      if (title.includes("known after apply")) return [title];
      return /_(pending|moved)/.test(source) ? [message.replace(/\s+/g, " ").trim()] : [];
    });
}
