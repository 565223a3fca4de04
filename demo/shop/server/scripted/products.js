const FIGURES = {
  price: ({ amount }) => `CN¥${(amount / 100).toFixed(2)}`,
  weightGrams: (grams) => `${grams} g`,
  capacityLiters: (liters) => `${liters} L`,
};

/** The one product that ranks first. There is none in a tie, or where a figure is unknown. */
function winnerOf(specs, { field, kind }) {
  const figures = specs.map((spec) => spec[field]?.amount ?? spec[field]);
  if (specs.length < 2 || !figures.every(Number.isFinite)) return;
  const best = kind === 'lowest' ? Math.min(...figures) : Math.max(...figures);
  const winners = specs.filter((_, index) => figures[index] === best);
  return winners.length === 1 ? winners[0] : undefined;
}

/** What "it" may stand for: the bags in the last of these texts that names any. */
function lastNamed(texts, catalogue) {
  const namedIn = (text) => catalogue.filter(({ id, name }) => text.includes(name) || text.includes(`of ${id}}}`));
  return texts.map((text) => namedIn(text).map(({ id }) => id)).findLast((ids) => ids.length);
}

function* compare(asks, products, { catalogue, words }) {
  const lookUp = (name) => products.map((productId) => [name, { productId }]);
  const specs = (yield [...lookUp('get_product_specs'), ...lookUp('get_stock')]).slice(0, products.length);
  const nameOf = (id) => catalogue.find((bag) => bag.id === id)?.name ?? id;
  const list = (field) => products.map((id) => words.value(nameOf(id), `{{${field} of ${id}}}`)).join('\n');
  return asks.map((ask) => {
    const { topic, field, kind } = ask;
    if (topic === 'compare') return words.compared;
    if (topic === 'mistake') return words.winner(nameOf(products[0]), words.lowest.price, FIGURES.price({ amount: 1 }));
    if (topic === 'value' || products.length < 2) return list(field);
    const winner = winnerOf(specs, ask);
    if (!winner) return `${words.noWinner}\n\n${list(field)}`;
    return words.winner(winner.name, words[kind][field], FIGURES[field](winner[field]));
  });
}

function* deliver([productId, another], region, { words, earlierCalls }) {
  if (!productId || another) return words.whichBag;
  if (!region) return words.whichRegion;
  // The page takes a product's name from its details.
  const isKnown = earlierCalls.some(([name, args]) => name === 'get_product_specs' && args.productId === productId);
  yield [
    ...(isKnown ? [] : [['get_product_specs', { productId }]]),
    ...['get_stock', 'get_delivery'].map((name) => [name, { productId, region }]),
  ];
  return `{{delivery of ${productId}}}`;
}

export function* aboutProducts({ asks, bags, region, saysIt }, context) {
  const { selection, catalogue, earlierAnswers, words } = context;
  const comparing = asks.filter(({ topic }) => topic !== 'delivery');
  const ranks = comparing.some(({ topic }) => topic !== 'value');
  const lastMeant = (texts) => lastNamed(texts, catalogue) ?? [selection.productId].filter(Boolean);

  const answers = [];
  if (comparing.length) {
    // One bag is ranked among those that are ticked.
    const named = ranks && bags.length === 1 ? [...new Set([...selection.products, ...bags])] : bags;
    const isAboutIt = saysIt && !ranks && !named.length;
    const products = named.length ? named : isAboutIt ? lastMeant(earlierAnswers) : selection.products;
    if (!products.length) return words.whichBag;
    answers.push(...(yield* compare(comparing, products, context)));
  }
  if (asks.length > comparing.length) {
    const isNamed = bags.length === 1 || (bags.length && !ranks);
    const meant = isNamed ? bags : lastMeant([...earlierAnswers, answers.join(' ')]);
    answers.push(yield* deliver(meant, region ?? selection.region, context));
  }
  return answers.join('\n\n');
}
