import { readRecord, RECORD_PATH, recordDeleting, updateRecord } from "../../../lib/operations/objects/record";
import { readStatus } from "../../../lib/operations/status/status";
import { useApiServer } from "../../support/use-api-server";

const server = useApiServer();

test("loses no change among writers that race, from its creation on", async () => {
  const { client } = server();
  const names = ["a", "b", "c", "d"];
  await Promise.all(
    names.map((name) =>
      updateRecord(client, (record) => ({ ...record, stacks: { ...record.stacks, [name]: { nodes: {} } } })),
    ),
  );
  expect(Object.keys((await readRecord(client))?.stacks ?? {}).sort()).toEqual(names);
});

test("keeps its etag while nothing changes, and the fields that it does not know", async () => {
  const { client } = server();
  expect(await readRecord(client)).toBeUndefined();
  await updateRecord(client, () => ({ name: "test", fromTheFuture: 1 }));
  await recordDeleting(client);
  const deleting = await readRecord(client);
  await recordDeleting(client);
  expect(deleting).toMatchObject({ name: "test", fromTheFuture: 1, deleting: true });
  expect(await readRecord(client)).toEqual(deleting);
});

test.each([
  [{ format: "2" }, "has format 2; update cdktf-kube-cluster"],
  [{ record: "{" }, "is damaged"],
])("is not overwritten when it contains %j, and status still answers", async (data, message) => {
  const { client } = server();
  await recordDeleting(client);
  await client.mergePatch(RECORD_PATH, { data });
  await expect(updateRecord(client, () => ({ name: "new" }))).rejects.toThrow(message);
  expect((await readStatus(client, { until: "api" })).warnings).toContainEqual(expect.stringContaining(message));
});
