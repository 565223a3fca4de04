import { html } from 'lit';
import { firstDay, lastDay } from '../rules/ranking.js';
import type { DeliveryOutcome } from '../rules/types.js';
import { type DeliveryWording, plainDay, type ShopDay } from './time-words.js';

/** A text with each day of `outcomes` in an element of its own, so that a line does not end inside one. */
export function daysView(
  text: string | undefined,
  outcomes: readonly Omit<DeliveryOutcome, 'verdict'>[],
  shop: ShopDay,
  wording: DeliveryWording,
  target = '',
): unknown {
  if (!text) return text;
  const dates = new Set(outcomes.flatMap((outcome) => [firstDay(outcome), lastDay(outcome)]));
  const days = [target, ...[...dates].map((date) => (date ? plainDay(date, shop, wording) : ''))];
  const mark = (rest: string): unknown => {
    const day = days.find((each) => each && rest.includes(each));
    if (!day) return rest;
    const at = rest.indexOf(day);
    return html`${mark(rest.slice(0, at))}<span class="day">${day}</span>${mark(rest.slice(at + day.length))}`;
  };
  return mark(text);
}
