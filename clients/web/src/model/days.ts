/** Days as the relay writes them, YYYY-MM-DD, on this device's calendar. */

const DAY_MS = 86_400_000;

export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Both are read as UTC, where no day is 23 or 25 hours long. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}
