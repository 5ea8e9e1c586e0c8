import { isOpen, parseWindow } from "../../../lib/util/time-window";

// 2027-01-02 is a Saturday, and Berlin's clocks go forward on 2027-03-28 at 02:00.
test.each([
  ["Sat 02:00-05:00", "UTC", "2027-01-02T02:00Z", true],
  ["Sat 02:00-05:00", "UTC", "2027-01-02T01:59Z", false],
  ["Sat 02:00-05:00", "UTC", "2027-01-02T05:00Z", false],
  ["Sat 02:00-05:00", "UTC", "2027-01-03T03:00Z", false],
  ["Sat 22:00-04:00", "UTC", "2027-01-03T03:00Z", true],
  ["Sat 22:00-04:00", "UTC", "2027-01-02T03:00Z", false],
  ["Fri-Mon 00:00-24:00", "UTC", "2027-01-04T23:59Z", true],
  ["Fri-Mon 00:00-24:00", "UTC", "2027-01-05T00:00Z", false],
  ["Tue,Thu 02:00-03:00", "UTC", "2027-01-06T02:30Z", false],
  ["23:00-01:00", "UTC", "2027-01-06T00:30Z", true],
  ["Sat 00:00-01:00", "Europe/Berlin", "2027-01-01T23:30Z", true],
  ["Sun 02:00-05:00", "Europe/Berlin", "2027-03-28T01:00Z", true],
  ["Sun 02:00-05:00", "Europe/Berlin", "2027-03-28T03:00Z", false],
])("%s in %s at %s is open: %s", (text, zone, time, open) => {
  expect(isOpen(parseWindow(text) ?? { starts: [], minutes: 0 }, zone, Date.parse(time))).toBe(open);
});

test.each([" saturday, SUNDAY  2:00 \u2013 5:00 ", "Sat-Sun 02:00-05:00", "Sat Sun 02:00-05:00"])(
  "%j is read as typed",
  (text) => {
    expect(parseWindow(text)).toEqual({ starts: [6 * 1440 + 120, 120], minutes: 180 });
  },
);

test.each([
  "",
  "Sat",
  "Sa 02:00-05:00",
  "Sat 2-5",
  "Sat 02:00-02:00",
  "24:00-01:00",
  "02:00-24:01",
  "02:60-03:00",
  "Mon-Tue-Wed 02:00-05:00",
  "Mon- 02:00-05:00",
  ", 02:00-05:00",
])("%j is refused", (text) => {
  expect(parseWindow(text)).toBeUndefined();
});
