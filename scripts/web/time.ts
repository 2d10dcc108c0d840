/** Days of the reader's calendar, and lengths of time. */
import type { Day } from "./storage/fields.ts";

const twoDigits = (number: number) => String(number).padStart(2, "0");

export function dayOf(moment: number): Day {
  const date = new Date(moment);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");
}

export function today(): Day {
  return dayOf(Date.now());
}

/** Such as `1:05:09`. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours}:${twoDigits(minutes)}:${twoDigits(whole % 60)}`;
}
