import { CINDER_PROVISIONER } from "../../addons/storage";
import type { StorageClassSpec } from "../../model/settings";
import { provisionerSchema, storageClassShape } from "../../props/addon-schema";
import * as v from "../../props/values";

const openStackStorageClassSchema = v
  .object({
    ...storageClassShape,
    provisioner: provisionerSchema.default(CINDER_PROVISIONER),
    volumeType: v.nonEmpty.optional(),
    availabilityZone: v.nonEmpty.optional(),
  })
  .transform(({ volumeType, availabilityZone, ...storageClass }, context): StorageClassSpec => {
    const parameters = { ...storageClass.parameters };
    const fold = (prop: string, parameter: string, input: string | undefined): void => {
      if (input === undefined) return;
      const refuse = (message: string): never => v.refuse(context, input, message, [prop]);
      if (storageClass.provisioner !== CINDER_PROVISIONER) refuse("is for Cinder only; remove it, or the provisioner");
      else if (parameter in parameters) refuse(`is also set by parameters.${parameter}; keep one of them`);
      parameters[parameter] = input;
    };
    fold("volumeType", "type", volumeType);
    fold("availabilityZone", "availability", availabilityZone);
    return { ...storageClass, parameters };
  });

/** The output is undefined if the user set no classes, so that the caller can apply `DEFAULT_CINDER_CLASSES`. */
export const openStackStorageClassesSchema = v.list(openStackStorageClassSchema, 64).optional();

/** The default for a cluster that has the Cinder CSI driver and no `storageClasses` prop. */
export const DEFAULT_CINDER_CLASSES = [openStackStorageClassSchema.parse({ name: "cinder", default: true })];
