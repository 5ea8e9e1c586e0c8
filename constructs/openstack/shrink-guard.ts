import type { TerraformResource } from "cdktf";
import { addressOf, expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import type { TerraformData } from "../terraform/terraform-data";
import { followOnly } from "./force-new";

/** These bits cover the largest `etcd.volume.sizeGiB`. */
const BITS = Array.from({ length: 11 }, (_, bit) => 2 ** bit);

const key = (size: number): string => `at-least-${size}`;

/**
 * Refuses a smaller size at plan time, which Cinder would otherwise refuse halfway through the apply.
 *
 * A plan cannot read the old size, but `ignore_changes` can keep chosen entries of the old map. So the size is stored
 * under each number that it rounds down to in binary: 10 is stored under 8 and 10. The plan keeps the keys under which
 * any larger size would have been stored: for 10, these are 11, 12, 16, 32 and so on. If one of them exists, the old
 * size was larger.
 */
export function refuseShrinking(guard: TerraformData, volumes: readonly TerraformResource[], size: number): void {
  const roundedDown = (bit: number): number => size - (size % bit);
  const own = BITS.filter((bit) => size & bit).map((bit) => [key(roundedDown(bit)), size]);
  const larger = BITS.filter((bit) => !(size & bit)).map((bit) => key(roundedDown(bit) + bit));
  guard.addOverride("input", expr`tomap(${Object.fromEntries(own)})`);
  // The guard is replaced with the volumes, which may then have any size. A size that Cinder refused is not stored.
  followOnly(
    guard,
    larger.map((each) => `input["${each}"]`),
    volumes.map((volume) => `${addressOf(volume)}.id`),
  );
  const largest = expr`max(values(self.input)...)`;
  refuseUnless(
    guard,
    expr`${largest} == ${size}`,
    `etcd.volume.sizeGiB cannot go down from ${largest} to ${size}, because Cinder cannot shrink a volume. Set it back.`,
  );
}
