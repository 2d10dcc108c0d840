/** Dates, lengths of time and counts, as the plan says them. */
import { language, say } from "../language.ts";
import type { Day } from "../storage/fields.ts";

const DATES = new Intl.DateTimeFormat(language === "ko" ? "ko" : "en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC", // which is how a bare date is parsed
});

export function dateText(day: Day): string {
  return DATES.format(Date.parse(day));
}

export function durationText(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  const pieces = [
    hours && say(`${hours} h`, `${hours}시간`),
    minutes && say(`${minutes} min`, `${minutes}분`),
  ];
  return pieces.filter(Boolean).join(" ");
}

export function daysText(count: number): string {
  return count === 1 ? say("1 day", "1일") : say(`${count} days`, `${count}일`);
}

export function problemsText(count: number): string {
  return count === 1 ? say("1 problem", "1문제") : say(`${count} problems`, `${count}문제`);
}
