// Runs one benchmark on the built kit: npm run bench -- <name> [its own arguments]
const FILES = {
  table: 'table/run.js',
  tray: 'table/tray.js',
  'first-value': 'table/first-value.js',
  ...Object.fromEntries(
    ['answer', 'chat', 'delivery', 'limits', 'records', 'scaling', 'session', 'spans', 'text'].map((name) => [
      name,
      `${name}.js`,
    ]),
  ),
};

const [name = 'table'] = process.argv.splice(2, 1);
if (!Object.hasOwn(FILES, name)) throw new Error(`Name one of these benchmarks: ${Object.keys(FILES).join(', ')}`);
await import(`./${FILES[name]}`);
