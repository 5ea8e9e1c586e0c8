// The keys that a rolling update and the controller write into a server's metadata. They are a stored format.

/** Is set from before the first request to change a server until its node is healthy again. */
export const UPDATING_KEY = "kube-cluster-updating";

/** The image that a rebuild wrote to a boot volume. Nova shows no image for such a server. */
export const IMAGE_KEY = "kube-cluster-image";

/** The id of the last repair that rebuilt the server. */
export const REPAIR_KEY = "kube-cluster-repair";

/** Only the server of a scaled node has these: its port, the revision of its first payload, and its `settingsHash`. */
export const PORT_KEY = "kube-cluster-port";
export const REVISION_KEY = "kube-cluster-revision";
export const SETTINGS_KEY = "kube-cluster-settings";
