/** Sorts the numbers in names by their value, so that worker2 comes before worker10. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;
