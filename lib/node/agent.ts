// The agent, which receives config updates on a running node.
import { createHmac, createPublicKey } from "node:crypto";
import type { ConfigFragment } from "../model/node";
import type { UpdateKeys } from "../pki/secrets";
import { CONFIG_DIR, lines, publicFile, SCRIPT_DIR, secretFile } from "./layout";
import { script, scriptUnit } from "./scripts";

const UPDATE_SERVICE = `\
[Unit]
StartLimitIntervalSec=0
[Service]
ExecStart=/usr/bin/bash ${SCRIPT_DIR}/update.sh
`;

/** Returns the key that decrypts one node's config updates. The keys of other nodes cannot be derived from it. */
export function nodeConfigKey({ fileSetSecret }: UpdateKeys, node: string): string {
  return createHmac("sha256", fileSetSecret).update(node).digest("hex");
}

export function agentFragmentBuilder(secrets: UpdateKeys): (node: string) => ConfigFragment {
  const verifier = createPublicKey(secrets.fileSetSigningKey).export({ type: "spki", format: "pem" }).toString();
  return (node) => ({
    files: [
      // An old receive.sh would refuse the update that is being installed, once that has replaced the keys.
      ...["agent.sh", "receive.sh", "update.sh", "prepare.sh", "install.sh"].map(script),
      secretFile(`${CONFIG_DIR}/file-set.key`, lines(nodeConfigKey(secrets, node))),
      publicFile(`${CONFIG_DIR}/file-set.pub`, verifier),
    ],
    units: [
      {
        name: "kube-cluster-agent.service",
        // The description keeps its released wording, because a unit's text is hashed.
        contents: scriptUnit("Watch for a new file set", "agent.sh", "[Install]", "WantedBy=multi-user.target"),
      },
      { name: "kube-cluster-update.service", contents: UPDATE_SERVICE },
    ],
  });
}
