import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { root } from '../helpers/pages.js';

/** Reads what the server prints until it is ready. */
async function waitForShop(server) {
  let password;
  for await (const line of createInterface({ input: server.stdout })) {
    password ??= /superadmin \/ (\S+)/.exec(line)?.[1];
    const url = /storefront is at (\S+)\/$/.exec(line)?.[1];
    if (url) return { url, password };
  }
  throw new Error('Vendure stopped before it was ready.');
}

/** Gives a function that sends a query to the admin API, in the default channel unless it is given another's token. */
async function signIn(url, password) {
  let session;
  async function admin(query, variables, channelToken = '') {
    const response = await fetch(`${url}/admin-api`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'vendure-token': channelToken,
        ...(session && { authorization: `Bearer ${session}` }),
      },
      body: JSON.stringify({ query, variables }),
    });
    session ??= response.headers.get('vendure-auth-token');
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return Object.values(data)[0];
  }
  await admin('mutation ($password: String!) { login(username: "superadmin", password: $password) { __typename } }', {
    password,
  });
  return admin;
}

let server, started;

/** The example's own server, started once for all tests, on a free port. */
export function liveShop() {
  return (started ??= (async () => {
    const options = { env: { ...process.env, PORT: '0' }, stdio: ['ignore', 'pipe', 'inherit'] };
    server = spawn(process.execPath, [`${root}demo/vendure/server/main.js`], options);
    process.once('exit', () => server.kill('SIGKILL'));
    const { url, password } = await waitForShop(server);
    server.stdout.resume();
    const admin = await signIn(url, password);
    return {
      url,
      admin,
      updateVariant: (input) =>
        admin('mutation ($input: UpdateProductVariantInput!) { updateProductVariants(input: [$input]) { id } }', {
          input,
        }),
      /** A product with its variants, as the shop's owner sees it. */
      product: (slug) =>
        admin('query ($slug: String) { product(slug: $slug) { id variants { id name priceWithTax } } }', { slug }),
    };
  })());
}
