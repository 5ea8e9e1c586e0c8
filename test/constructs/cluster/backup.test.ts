import { TerraformVariable } from "cdktf";
import { newCluster, newStack, problemsOf } from "../../support/synth";

const URL = "https://s3.example.org/backups";
const SECRET = new TerraformVariable(newStack(), "secret", { type: "string", sensitive: true }).stringValue;
const S3 = { accessKeyId: "id", secretAccessKey: SECRET };
const bucket = (more: object) => ({ backup: { bucket: { url: URL, passphrase: SECRET, s3: S3, ...more } } });
const restore = (source: object) => ({ restore: { id: 1, ...source } });

test.each([
  ["backup.every", { backup: { every: "10s" } }],
  ["backup.keep", { backup: { keep: 0 } }],
  ["backup.bucket", bucket({ s3: undefined })],
  ["backup.bucket", bucket({ swift: { authUrl: URL, credential: { id: "id", secret: SECRET } } })],
  ["backup.bucket.url", bucket({ url: "https://id:hunter2@s3.example.org/backups" })],
  ["backup.bucket.passphrase", bucket({ passphrase: "hunter2" })],
  ["backup.bucket.s3.secretAccessKey", bucket({ s3: { ...S3, secretAccessKey: "hunter2" } })],
  ["restore", restore({})],
  ["restore.id", { restore: { url: URL, sha256: "0".repeat(64) } }],
  ["restore.sha256", restore({ url: URL })],
  ["restore.url", restore({ url: `${URL}?signature=hunter2`, sha256: "0".repeat(64) })],
  ["restore.object", restore({ object: "prod-20260101T000000Z.db.gz.enc" })],
  ["restore.node", restore({ node: "prod-control-plane-4" })],
  ["restore.snapshot", restore({ url: URL, sha256: "0".repeat(64), snapshot: "latest" })],
])("a bad %s is named, and no secret with it", (prop, props) => {
  const problems = problemsOf(() => newCluster(props));
  expect(problems.map((problem) => problem.prop)).toContain(prop);
  expect(JSON.stringify(problems)).not.toContain("hunter2");
});
