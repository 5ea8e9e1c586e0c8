import type { Addon } from "../model/addon";
import type { StorageClassSpec } from "../model/settings";
import { asText } from "../util/text";

/** Any cluster may use this driver. Its storage classes allow volume expansion by default. */
export const CINDER_PROVISIONER = "cinder.csi.openstack.org";

export function storageAddons(classes: readonly StorageClassSpec[]): Addon[] {
  const objects = classes.map((storageClass) => ({
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: {
      name: storageClass.name,
      annotations: {
        "storageclass.kubernetes.io/is-default-class": String(storageClass.default ?? classes.length === 1),
      },
    },
    provisioner: storageClass.provisioner,
    // The API server does not store an empty map, and would see one as a change at the next apply.
    parameters:
      Object.keys(storageClass.parameters).length > 0
        ? Object.fromEntries(Object.entries(storageClass.parameters).map(([key, value]) => [key, asText(value)]))
        : undefined,
    reclaimPolicy: storageClass.reclaimPolicy,
    volumeBindingMode: storageClass.volumeBindingMode,
    allowVolumeExpansion: storageClass.allowVolumeExpansion ?? storageClass.provisioner === CINDER_PROVISIONER,
  }));
  return objects.length === 0 ? [] : [{ name: "storage classes", objects }];
}
