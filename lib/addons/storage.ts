import type { Addon } from "../model/addon";
import type { StorageClassSpec } from "../model/settings";

/** Any cluster may name this driver, and its classes allow expansion by default. */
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
    // The API server stores an empty map as none, and then takes it for a change.
    parameters: Object.keys(storageClass.parameters).length > 0 ? storageClass.parameters : undefined,
    reclaimPolicy: storageClass.reclaimPolicy,
    volumeBindingMode: storageClass.volumeBindingMode,
    allowVolumeExpansion: storageClass.allowVolumeExpansion ?? storageClass.provisioner === CINDER_PROVISIONER,
  }));
  return objects.length === 0 ? [] : [{ name: "storage classes", objects }];
}
