import { stripVTControlCharacters } from "node:util";

const SHOWN: readonly (readonly [RegExp, string])[] = [
  [/^.*\(local-exec\): (?!(?:local-exec: )?Executing)(.*\S.*)$/, "  $1"],
  [
    /^.*?\b((?:openstack_(?:compute_instance|lb_loadbalancer|blockstorage)|helm)\S*).*: ((?:Creation|Destruction) complete after \S+).*$/,
    "$1: $2",
  ],
  [/^.*?(Plan: \d.*|(?:Apply|Destroy) complete!.*)$/, "$1"],
];

/** Takes cdktf's output as it comes, and passes on the few of its 2,000 lines that tell the story. */
export function essentials(print: (line: string) => void): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines.map((raw) => stripVTControlCharacters(raw).trimEnd())) {
      const [pattern, replacement] = SHOWN.find(([shown]) => shown.test(line)) ?? [];
      if (pattern && replacement) print(line.replace(pattern, replacement));
    }
  };
}
