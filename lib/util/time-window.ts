// A weekly window of time, such as "Sat 02:00-05:00".

const DAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;
const SHAPE = /^([a-z,\s-]*?)\s*(\d\d?):([0-5]\d)-(\d\d?):([0-5]\d)$/;

export interface TimeWindow {
  /** When it opens, in minutes since the start of Sunday. */
  readonly starts: readonly number[];
  readonly minutes: number;
}

const dayOf = (word: string): number => DAYS.findIndex((day) => word.length >= 3 && day.startsWith(word));

function daysOf(range: string): number[] | undefined {
  const [first = -1, last = first, ...more] = range.split("-").map(dayOf);
  if (first < 0 || last < 0 || more.length > 0) return undefined;
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, index) => (first + index) % 7);
}

/** The days are those on which the window opens, so it may end on the next one. Without days, it opens daily. */
export function parseWindow(text: string): TimeWindow | undefined {
  const plain = text
    .trim()
    .toLowerCase()
    .replace(/\s*\p{Dash}\s*/gu, "-");
  const [, names, ...clock] = SHAPE.exec(plain) ?? [];
  if (names === undefined) return undefined;
  const [start = 0, end = 0] = [0, 2].map((at) => Number(clock[at]) * 60 + Number(clock[at + 1]));
  if (start >= DAY_MINUTES || end > DAY_MINUTES || start === end) return undefined;
  const days = (names || "sun-sat")
    .split(/[,\s]+/)
    .filter(Boolean)
    .map(daysOf);
  if (days.length === 0 || days.includes(undefined)) return undefined;
  return {
    starts: days.flatMap((range = []) => range.map((day) => day * DAY_MINUTES + start)),
    minutes: end > start ? end - start : end + DAY_MINUTES - start,
  };
}

/** Throws if the time zone is unknown. */
export function isOpen({ starts, minutes }: TimeWindow, timeZone: string, time: number): boolean {
  const fields = { weekday: "long", hour: "numeric", minute: "numeric", hourCycle: "h23" } as const;
  const parts = new Intl.DateTimeFormat("en", { timeZone, ...fields }).formatToParts(time);
  const part = (wanted: string): string => parts.find(({ type }) => type === wanted)?.value ?? "";
  const now = dayOf(part("weekday").toLowerCase()) * DAY_MINUTES + Number(part("hour")) * 60 + Number(part("minute"));
  return starts.some((start) => (now - start + WEEK_MINUTES) % WEEK_MINUTES < minutes);
}
