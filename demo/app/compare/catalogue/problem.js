/** Why a file cannot be read, in both of the demo's languages, so that it can follow a change of language. */
export class Problem extends Error {
  constructor(en, zh) {
    super(en);
    this.words = [en, zh];
  }
}

export const noProducts = () => new Problem('The file holds no products.', '文件中没有商品。');
