/** A state of the list. Once it is superseded it holds the one change that leads back to it from the next. */
interface Version<T> {
  undo?: { index: number; item: T | undefined; next: Version<T> };
}

/**
 * A list that changes in constant time and can still give any earlier state as a frozen array. Copying the list for
 * each snapshot would make a long session quadratic; here only an array that somebody reads is built. Versions point
 * forwards, so those that no snapshot holds are collected.
 */
export class VersionedList<T> {
  /** A removed item leaves a hole, so that indexes stay valid. */
  readonly items: (T | undefined)[] = [];
  #version: Version<T> = {};
  #view?: () => readonly T[];

  set(index: number, item: T | undefined): void {
    const next = {};
    this.#version.undo = { index, item: this.items[index], next };
    this.#version = next;
    this.#view = undefined;
    this.items[index] = item;
  }

  /** Returns the new item's index. */
  add(item: T): number {
    const index = this.items.length;
    this.set(index, item);
    return index;
  }

  /** A function that gives the list as it is now, whenever it is called. It is the same one until the list changes. */
  get view(): () => readonly T[] {
    let version: Version<T> | undefined = this.#version;
    let array: readonly T[] | undefined;
    return (this.#view ??= () => {
      array ??= this.#build(version!);
      version = undefined;
      return array;
    });
  }

  #build(version: Version<T>): readonly T[] {
    const changes = [];
    for (let { undo } = version; undo; { undo } = undo.next) changes.push(undo);
    const items = changes.length ? [...this.items] : this.items;
    for (const { index, item } of changes.reverse()) items[index] = item;
    return Object.freeze(items.filter((item) => item !== undefined));
  }
}
