import { Lexer, type Token, Tokenizer, type Tokens } from 'marked';

/** No answer nests lists, quotes or styles deeper, and each level costs another pass over the text. */
const MAX_DEPTH = 24;

/** GitHub's Markdown, less what would run HTML or change a figure. */
class ChatTokenizer extends Tokenizer {
  override html(): undefined {}

  override tag(): undefined {}

  /** One tilde is "about", or a range as in 3~5. */
  override del(source: string, masked: string, before?: string): Tokens.Del | undefined {
    return source.startsWith('~~') ? super.del(source, masked, before) : undefined;
  }

  /** 30*20*10 is a size. */
  override emStrong(source: string, masked: string, before = ''): Tokens.Em | Tokens.Strong | undefined {
    return /^\d\*\d/.test(before + source.slice(0, 2)) ? undefined : super.emStrong(source, masked, before);
  }
}

/** Leaves what is nested too deeply as text. */
class ChatLexer extends Lexer {
  #depth = 0;

  #nested(source: string, tokens: Token[], read: () => Token[]): Token[] {
    if (this.#depth >= MAX_DEPTH) {
      tokens.push({ type: 'text', raw: source, text: source });
      return tokens;
    }
    this.#depth++;
    const result = read();
    this.#depth--;
    return result;
  }

  override blockTokens(source: string, tokens: Token[] = [], isClipped?: boolean): never {
    return this.#nested(source, tokens, () => super.blockTokens(source, tokens, isClipped)) as never;
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    return this.#nested(source, tokens, () => super.inlineTokens(source, tokens));
  }
}

export const lex = (source: string): Token[] =>
  new ChatLexer({ gfm: true, tokenizer: new ChatTokenizer() }).lex(source);
