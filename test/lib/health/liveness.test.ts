import { isLeaseOverdue, LivenessHistory } from "../../../lib/health/liveness";
import { ApiError } from "../../../lib/http/errors";

describe("LivenessHistory", () => {
  const heartbeat = { renewTime: "first", renewedAt: 0, readAt: 100_000, leaseDurationMs: 40_000 };

  test("a node whose clock is behind is alive once its lease is seen to change, until it stops changing", () => {
    const history = new LivenessHistory();
    const lapsedAt = (readAt: number, renewTime: string): boolean =>
      isLeaseOverdue(history.correct("a", { ...heartbeat, readAt, renewTime }));
    expect(lapsedAt(100_000, "first")).toBe(true);
    expect(lapsedAt(101_000, "second")).toBe(false);
    expect(lapsedAt(110_000, "second")).toBe(false);
    expect(lapsedAt(125_000, "second")).toBe(true);
  });

  test("a kubelet that answers with an error is not presumed dead", () => {
    const history = new LivenessHistory();
    history.correct("a", heartbeat);
    expect(
      history.isPresumedDead(
        "a",
        new ApiError("retryable", "HTTP 503: x509: unknown authority", { upstream: "other" }),
      ),
    ).toBe(false);
  });
});
