import { onlyIfSlow, throttled } from "../../../lib/util/step-options";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ["throttled", throttled, ["a", "c", "e"]],
  ["onlyIfSlow", onlyIfSlow, ["c", "e"]],
])("%s prints the state of a loop, but not each change", (_, wrap, printed) => {
  const lines: string[] = [];
  const log = wrap((line) => lines.push(line));
  for (const state of ["a", "b", "c", "d", "c", "c", "e"]) {
    log(state);
    jest.advanceTimersByTime(5000);
  }
  expect(lines).toEqual(printed);
});
