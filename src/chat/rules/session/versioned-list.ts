/**
 * A list that changes in constant time and can still give any earlier state as a frozen array. Copying the list for
 * each snapshot would make a long session quadratic, so a state is an older copy and the changes since.
 */
export class VersionedList<T> {
  /** A removed item leaves a hole, so that indexes stay valid. */
  readonly items: (T | undefined)[] = [];
  #copy: (T | undefined)[] = [];
  #changes: [index: number, item: T | undefined][] = [];
  #view?: () => readonly T[];

  /** Returns the index. */
  set(index: number, item: T | undefined): number {
    if (this.#changes.length > this.#copy.length) [this.#copy, this.#changes] = [[...this.items], []];
    this.#changes.push([index, (this.items[index] = item)]);
    this.#view = undefined;
    return index;
  }

  add(item: T): number {
    return this.set(this.items.length, item);
  }

  /** A function that gives the list as it is now, whenever it is called. It is the same one until the list changes. */
  get view(): () => readonly T[] {
    const [copy, changes, count] = [this.#copy, this.#changes, this.#changes.length];
    let built: readonly T[] | undefined;
    const build = (): readonly T[] => {
      const items = [...copy];
      for (const [index, item] of changes.slice(0, count)) items[index] = item;
      return Object.freeze(items.filter((item) => item !== undefined));
    };
    return (this.#view ??= () => (built ??= build()));
  }
}
