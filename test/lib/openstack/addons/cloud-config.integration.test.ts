import fc from "fast-check";
import { cloudConfig } from "../../../../lib/openstack/addons/cloud-config";
import { CLOUD } from "../../../support/addon-input";
import { parseCloudConfigs } from "../../../support/go-gcfg";

test("gcfg reads every secret back from cloud.conf, byte for byte", async () => {
  const unit = fc.constantFrom(..."#;\"'\\$`=[] \t\nnbté😀\b");
  const secrets = ['a#b;c"d\\e$f', "ends in \\", '"\n[Global]\nregion="x', " padded "];
  secrets.push(...fc.sample(fc.string({ unit, minLength: 1 }), 500));
  const parsed = await parseCloudConfigs(
    secrets.map((credentialSecret) => cloudConfig({ ...CLOUD, credentialSecret })),
  );
  expect(parsed).toEqual(secrets.map((Secret) => ({ Global: { Region: CLOUD.region, Secret } })));
});
