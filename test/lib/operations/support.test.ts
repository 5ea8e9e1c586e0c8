import { withoutSecrets } from "../../../lib/operations/support/support";

test.each([
  ["proxy http://ann:pa$$@proxy:3128/a@b", "proxy http://(hidden)@proxy:3128/a@b"],
  ['FLAG: --password="hunter 2" --v="1"', 'FLAG: --password="(hidden)" --v="1"'],
  ["Authorization: Bearer abc.def-123 sent", "Authorization: Bearer (hidden) sent"],
  ["GET /a?X-Amz-Signature=0f1e&b=c", "GET /a?X-Amz-Signature=(hidden)&b=c"],
  ['{"client_secret": "abc", "token": 3}', '{"client_secret": "(hidden)", "token": 3}'],
  [JSON.stringify({ log: 'token="abc" ok' }), JSON.stringify({ log: 'token="(hidden)" ok' })],
  ['secret "cloud-config" not found', 'secret "cloud-config" not found'],
])("the support archive shows %s as %s", (logged, shown) => {
  expect(withoutSecrets(logged)).toBe(shown);
});
