/** The core knows OpenStack by this name. It is hashed into the revision of each control plane, so it never changes. */
export const OPENSTACK = "openstack";
