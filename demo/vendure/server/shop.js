import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { bootstrap, DefaultLogger, LogLevel } from '@vendure/core';
import { importProductsFromCsv, populateInitialData } from '@vendure/core/cli/index.js';
import { storefront } from '../storefront/routes.js';
import { assetOptions, servePicture } from './pictures.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const sample = (name) => path(`../node_modules/@vendure/create/assets/${name}`);

const configuration = (port, superadminCredentials) => ({
  apiOptions: { hostname: '127.0.0.1', port, cors: false, csrfPrevention: true },
  authOptions: { tokenMethod: ['bearer', 'cookie'], superadminCredentials },
  dbConnectionOptions: { type: 'sqljs', synchronize: true },
  paymentOptions: { paymentMethodHandlers: [] },
  importExportOptions: { importAssetsDir: sample('images') },
  assetOptions,
  logger: new DefaultLogger({ level: LogLevel.Error }),
});

function serveStorefront(app) {
  app.useStaticAssets(path('../public'));
  app.useStaticAssets(path('../../../dist'), { prefix: '/kit' });
  app.getHttpAdapter().get('/assets/:name', servePicture);
  const servePage = getRequestListener(storefront.fetch, { overrideGlobalObjects: false });
  app.use((request, response, next) =>
    /^\/(shop|admin)-api/.test(request.url) ? next() : servePage(request, response),
  );
}

async function importSampleCatalogue(app) {
  const settings = JSON.parse(readFileSync(sample('initial-data.json'), 'utf8'));
  await populateInitialData(app, { ...settings, paymentMethods: [] });
  const { errors } = await importProductsFromCsv(app, sample('products.csv'), settings.defaultLanguage);
  if (errors?.length) throw new Error(errors.join('\n'));
}

/** Starts Vendure on loopback, with its database in memory and the storefront beside its APIs. Gives its address. */
export async function startShop(port, administrator) {
  process.env.VENDURE_DISABLE_TELEMETRY = 'true';
  const app = await bootstrap(configuration(port, administrator), { onBeforeAppListen: serveStorefront });
  await importSampleCatalogue(app);
  return app.getUrl();
}
