import { BlockList } from "node:net";
import fc from "fast-check";
import { cidrOf, formatAddress, formatCidr, overlap, parseCidr } from "../../../lib/util/cidr";

fc.configureGlobal({ seed: 1, numRuns: 300 });

describe("CIDRs", () => {
  const cidr = fc.tuple(fc.ipV4(), fc.nat(32));

  test("contain the addresses that Node's own block list finds in them", () => {
    fc.assert(
      fc.property(cidr, fc.constantFrom(-1, 0, 1), fc.boolean(), ([address, prefix], step, atEnd) => {
        const range = cidrOf(`${address}/${prefix}`);
        const probe = formatAddress(range.first + (atEnd ? range.size : 0) + step);
        const list = new BlockList();
        list.addSubnet(address, prefix);
        expect(overlap(range, cidrOf(`${probe}/32`))).toBe(list.check(probe));
        expect(parseCidr(formatCidr(range))).toEqual(range);
      }),
    );
  });

  test.each(["", "10.0.0.0", "10.0.0/8", "10.0.0.0/33", "10.0.0.0/08", "010.0.0.0/8", "256.0.0.0/8", "::/0"])(
    "%j is not a CIDR",
    (text) => expect(parseCidr(text)).toBeUndefined(),
  );
});
