/**
 * Finds the parser's pieces again in the Markdown, as its tokens have no positions. They come in order, but with
 * indents and quote marks taken out, so each character is looked for after the one before.
 */
export class Locator {
  readonly #source: string;
  #cursor = 0;

  constructor(source: string) {
    this.#source = source;
  }

  /** Where the line with the next piece starts. */
  get nextLine(): number {
    const next = /\S|$/g;
    next.lastIndex = this.#cursor;
    return this.#source.lastIndexOf('\n', next.exec(this.#source)!.index) + 1;
  }

  /** Moves past `text`, and gives the offset of each of its characters. */
  pass(text: string): number[] {
    return text.split('').map((char) => {
      const offset = /\s/.test(char) ? -1 : this.#source.indexOf(char, this.#cursor);
      if (offset < 0) return this.#cursor;
      this.#cursor = offset + 1;
      return offset;
    });
  }

  /** Reads what is inside a token, and then moves past all of it, such as a link's address. */
  within<Result>(raw: string, read: () => Result): Result {
    const start = this.#cursor;
    const result = read();
    this.#cursor = start;
    this.pass(raw);
    return result;
  }
}
