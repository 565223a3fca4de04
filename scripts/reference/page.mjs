import { en } from '../../src/entries/locales/en.ts';

const INTRO = `# Reference

<!-- Generated from the JSDoc and the English texts by \`npm run docs\`. Edit those, not this page. -->

A property also takes its attribute's string form, and \`null\` or \`undefined\` restores its default. A boolean attribute
that says \`"false"\` is false. Events bubble and cross shadow roots. [Hosts](hosts.md) has their names in React and Vue.
Editors and other tools can read the same facts from \`custom-elements.json\` in the package.`;

/** The base classes, whose members are listed once. */
const SHARED = { QueryElement: 'Querying elements', ShellElement: 'Every element' };

const code = (text) => (text ? `\`${text}\`` : '');
const link = (title) =>
  `[${title}](#${title
    .toLowerCase()
    .replaceAll(' ', '-')
    .replace(/[^\w-]/g, '')})`;
const titleOf = ({ name, tagName }) => SHARED[name] ?? code(`<${tagName}>`);
const row = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;

function table(heads, items = [], cellsOf) {
  const own = items.filter((item) => !item.inheritedFrom);
  return own.length ? [heads, heads.map(() => '---'), ...own.map(cellsOf)].map(row).join('\n') : '';
}

const described = ({ name, description }) => [code(name) || '(default)', description];

const property = ({ name, attribute, readonly, type, description }) => [
  code(name) + (readonly ? ' (read-only)' : ''),
  code(attribute),
  code(readonly ? type.text : type.text.replace(/ \| (null|undefined)/g, '')),
  description,
];

function method({ name, parameters = [], return: result, description }) {
  const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`);
  return [code(`${name}(${list.join(', ')})`), code(result.type.text), description];
}

const event = ({ name, type, description }) => [code(name), code(type.text), description];

function section(declaration) {
  const { name, tagName, superclass, description, members, events, slots, cssParts, cssProperties } = declaration;
  const bases = Object.keys(SHARED).slice(superclass.name === 'QueryElement' ? 0 : 1);
  const ofKind = (kind) => members.filter((member) => member.kind === kind);
  return [
    `## ${titleOf(declaration)}`,
    description,
    tagName &&
      `Class ${code(name)}, registered by ${code(`grounded-elements/${tagName}`)}. ` +
        `It also has the members under ${bases.map((base) => link(SHARED[base])).join(' and ')}.`,
    table(['Property', 'Attribute', 'Type', 'Description'], ofKind('field'), property),
    table(['Method', 'Returns', 'Description'], ofKind('method'), method),
    table(['Event', 'Type', 'Description'], events, event),
    table(['Slot', 'Description'], slots, described),
    table(['Part', 'Description'], cssParts, described),
    table(['CSS property', 'Description'], cssProperties, described),
  ];
}

const exportsSection = (entries) => [
  '## Exports',
  'Your editor shows the types of their arguments.',
  ...entries.flatMap(({ path, items }) => [`### ${code(path)}`, table(['Export', 'Description'], items, described)]),
];

const text = ([key, message]) => [code(key), Object.values(message.other ? message : [message]).join(' / ')];

const textsSection = () => [
  '## Text keys',
  '[Languages](languages.md#changing-a-text) says how to change a text. Plural forms are separated by a slash.',
  table(['Key', 'English'], Object.entries(en), text),
];

/** docs/reference.md, from the manifest and the list of exports. */
export function createPage({ modules }, entries) {
  const all = modules.flatMap(({ declarations }) => declarations);
  const shared = Object.keys(SHARED).map((base) => all.find(({ name }) => name === base));
  const ordered = [...all.filter(({ tagName }) => tagName), ...shared];
  const contents = [...ordered.map(titleOf), 'Exports', 'Text keys'].map((title) => `- ${link(title)}`).join('\n');
  const blocks = [INTRO, contents, ...ordered.flatMap(section), ...exportsSection(entries), ...textsSection()];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
