import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of `src`, each with those that it may import. No arrow points back, so they form no circle. */
export const ARROWS = {
  core: [],
  base: ['core'],
  markdown: ['core'],
  comparison: ['core', 'base'],
  delivery: ['core', 'base', 'comparison'],
  records: ['core', 'base'],
  checking: ['core', 'base', 'markdown', 'comparison', 'delivery'],
  chat: ['core', 'base', 'markdown', 'comparison', 'delivery', 'records', 'checking'],
  model: ['core', 'checking'],
  sources: ['core', 'comparison', 'delivery'],
  testing: ['core', 'comparison', 'delivery', 'records', 'chat'],
};

export default ts.config(
  { ignores: ['**/dist', '**/.next', '**/next-env.d.ts', '**/node_modules', '.cache'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx,jsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/base/**', 'src/*/elements/**'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
);
