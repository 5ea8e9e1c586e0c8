import { findOrphans } from "../../../../lib/openstack/orphans/orphans";
import { decisionsById, everything, inventory, ownerFieldsOf, volume } from "../../../support/leftovers";

const ID = "0123456789ab";
const OWNER = `prod-${ID}`;
const OTHER = "prod-ba9876543210";
const OUR_SERVER = { id: "ours", ...ownerFieldsOf.terraform(OWNER) };

describe("orphans", () => {
  const disk = volume("disk", OWNER);
  const etcdVolume = { id: "etcd", metadata: { "kube-cluster": "prod", "kube-cluster-id": ID } };
  const query = { name: "prod", given: ["all"] };

  test.each([
    ["a server", inventory({ volumes: [disk], servers: [OUR_SERVER] })],
    ["only etcd's volume", inventory({ volumes: [disk, etcdVolume] })],
    ["servers that cannot be listed", inventory({ volumes: [disk] }, ["servers"])],
    ["volumes that cannot be listed", inventory({ volumes: [disk] }, ["volumes"])],
  ])("a cluster with %s has none", (_, listed) => {
    expect(decisionsById(findOrphans(query, listed))).toEqual({ disk: "keep" });
  });

  test("a trial server is one although its cluster stands, and does not keep a dead cluster's", () => {
    const trial = (id: string, owner: string) => ({ id, metadata: { "kube-cluster-resize-trial": owner } });
    const trials = [trial("trial", OWNER), trial("theirs", `production-${ID}`)];
    const among = (servers: { id: string }[]) =>
      decisionsById(findOrphans(query, inventory({ volumes: [disk], servers })));
    expect(among([...trials, OUR_SERVER])).toEqual({ disk: "keep", trial: "delete" });
    expect(among(trials)).toEqual({ disk: "delete", trial: "delete" });
  });

  test("a scaled server is one only when the rest of its cluster is gone", () => {
    const scaled = { id: "scaled", tags: ["kube-cluster=prod", `kube-cluster-id=${ID}`, `kube-cluster-scaled=${ID}`] };
    const among = (more: object) => decisionsById(findOrphans(query, inventory({ servers: [scaled], ...more })));
    expect([among({ servers: [scaled, OUR_SERVER] }), among({ volumes: [etcdVolume] }), among({})]).toEqual([
      { scaled: "keep" },
      { scaled: "keep" },
      { scaled: "delete" },
    ]);
  });

  test("a new cluster of the same name does not protect the old one's", () => {
    const listed = inventory({ ...everything(OTHER), volumes: [disk], servers: [OUR_SERVER] });
    expect(decisionsById(findOrphans({ name: "prod" }, listed))).toEqual({
      lb: "delete",
      ip: "delete",
      group: "delete",
      disk: "keep",
    });
  });

  test("what is in doubt is deleted when it is named, and what is in use never is", () => {
    const listed = inventory({ volumes: [disk, volume("other", OWNER), volume("used", OWNER, { server: "theirs" })] });
    expect(decisionsById(findOrphans({ name: "prod", given: ["disk", "used"] }, listed))).toEqual({
      disk: "delete",
      other: "doubt",
      used: "keep",
    });
  });
});
