import { fold, identity, isBlank, isData, toId } from '../data.js';
import type { ToolArgs, ToolChange, ToolRequest } from './types.js';

/**
 * Arguments as they are compared. Models and servers write an optional one as `null`, ids and counts as either text
 * or numbers, and places in any case.
 */
export function comparableArgs(args: Readonly<ToolArgs>): ToolArgs {
  const given = Object.fromEntries(Object.entries(args).filter(([, value]) => !isBlank(value)));
  const { productId, quantity, region, country } = given;
  if (toId(productId)) given.productId = toId(productId);
  if (Number(toId(quantity))) given.quantity = Number(quantity);
  if (toId(region)) given.region = fold(region);
  if (toId(country)) given.country = fold(country);
  return given;
}

/** Equal for calls that ask the same. An absent `quantity` is 1. */
export const requestKey = ({ name, args }: ToolRequest): string =>
  identity([name, { quantity: 1, ...comparableArgs(args) }]);

/**
 * Whether a change is about a call. One of them may give more arguments than the other, so that a change to a
 * product's stock is also about its stock in each region.
 */
export function isAbout(change: ToolChange | null | undefined, request: ToolRequest): boolean {
  if (!change?.name) return true;
  if (change.name !== request.name) return false;
  const changed = comparableArgs(isData(change.args) ? change.args : {});
  const asked = comparableArgs(request.args);
  const within = (part: ToolArgs, whole: ToolArgs): boolean =>
    Object.keys(part).every(
      (key) => identity(toId(part[key]) ?? part[key]) === identity(toId(whole[key]) ?? whole[key]),
    );
  return within(changed, asked) || within(asked, changed);
}
