// The keys that a rolling update writes into a server's metadata. They are a stored format.

/** Is set from before the first request to change a server until its node is healthy again. */
export const UPDATING_KEY = "kube-cluster-updating";

/** The image that a rebuild wrote to a boot volume. Nova shows no image for such a server. */
export const IMAGE_KEY = "kube-cluster-image";
