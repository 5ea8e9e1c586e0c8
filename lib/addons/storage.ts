import type { Addon } from "../model/addon";
import type { StorageClassSpec } from "../props/addon-schema";

export const CINDER_PROVISIONER = "cinder.csi.openstack.org";

/** For a cluster that has Cinder's driver and was given no `storageClasses`. */
export const DEFAULT_CINDER_CLASSES: readonly StorageClassSpec[] = [
  {
    name: "cinder",
    provisioner: CINDER_PROVISIONER,
    parameters: {},
    reclaimPolicy: "Delete",
    volumeBindingMode: "WaitForFirstConsumer",
    default: true,
  },
];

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
