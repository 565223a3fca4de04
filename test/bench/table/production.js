import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** A module of this folder as one minified script, with the frameworks' production builds. */
export async function productionScript(file) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    define: { 'process.env.NODE_ENV': '"production"', __VUE_OPTIONS_API__: 'true', __VUE_PROD_DEVTOOLS__: 'false' },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
