import { type SpecReport, tally, withAttempts } from "../../dev/conformance/results";

const spec = (LeafNodeText: string, State: string): SpecReport => ({
  LeafNodeType: "It",
  ContainerHierarchyTexts: ["[sig-x]"],
  LeafNodeText,
  State,
  Failure: { Message: "why" },
});

test("a test counts by its last attempt, and one that a run cut short has not run", () => {
  const first = withAttempts({}, [
    spec("a", "passed"),
    spec("b", "failed"),
    spec("c", "panicked"),
    spec("d", "timedout"),
  ]);
  const second = withAttempts(first, [spec("a", "skipped"), spec("b", "passed"), spec("e", "interrupted")]);
  expect(second["[sig-x] b"]).toEqual(["failed: why", "passed"]);
  expect(
    tally(
      ["a", "b", "c", "d", "e"].map((name) => `[sig-x] ${name}`),
      second,
    ),
  ).toEqual({
    passed: ["[sig-x] a", "[sig-x] b"],
    retried: ["[sig-x] b"],
    failed: ["[sig-x] c"],
    notRun: ["[sig-x] d", "[sig-x] e"],
  });
});
