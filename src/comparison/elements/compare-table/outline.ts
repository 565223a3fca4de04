import type { Field } from '../../../core/values/fields.js';

/** Fields under one heading. Those with no group come first, under none. */
export interface Section {
  readonly group?: string;
  readonly open: boolean;
  /** Empty while the section is closed. */
  readonly fields: readonly Field[];
}

/** Gathers fields into their groups, in the order in which each group first appears. */
export function outline(fields: readonly Field[], closed: ReadonlySet<string>): Section[] {
  const groups = new Map<string | undefined, Field[]>([[undefined, []]]);
  for (const field of fields) {
    if (!groups.has(field.group)) groups.set(field.group, []);
    groups.get(field.group)!.push(field);
  }
  return [...groups].flatMap(([group, members]) => {
    const open = group === undefined || !closed.has(group);
    return members.length ? { group, open, fields: open ? members : [] } : [];
  });
}
