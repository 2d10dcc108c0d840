/** The dates and hours for which there can be a plan. */
import { say } from "../language.ts";
import type { Day } from "../storage/fields.ts";
import { daysBetween } from "./days.ts";

export const MOST_DAYS = 365;
export const HOURS = { min: 1, max: 16, step: 0.5 };

/** Why there can be no plan for this date, or else nothing. */
export function faultOfDate(exam: Day, today: Day): string {
  if (!exam) return say("Give the exam's date.", "시험 날짜를 입력하세요.");
  const days = daysBetween(today, exam);
  if (days < 0) {
    return say(
      `The exam's date, ${exam}, has passed. Give the date of your next one.`,
      `시험 날짜(${exam})가 이미 지났습니다. 다음 시험 날짜를 입력하세요.`,
    );
  }
  if (days <= MOST_DAYS) return "";
  return say(
    `A plan covers ${MOST_DAYS} days at most. Check the year, or give a nearer date to aim for.`,
    `계획은 최대 ${MOST_DAYS}일까지 세울 수 있습니다. 연도를 확인하거나 더 가까운 목표일을 입력하세요.`,
  );
}

export function faultOfHours(hours: number): string {
  if (hours >= HOURS.min && hours <= HOURS.max && hours % HOURS.step === 0) return "";
  return say(
    `Give from ${HOURS.min} to ${HOURS.max} hours a day, in whole or half hours.`,
    `하루 공부 시간은 ${HOURS.min}시간부터 ${HOURS.max}시간까지, 0.5시간 단위로 입력하세요.`,
  );
}
