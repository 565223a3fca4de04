import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import manifest from '../../package.json' with { type: 'json' };

/** The entries that export functions and constants. The others register elements or languages. */
const LISTED = /^\.\/(core|adapting|authoring|model|testing|sources\/|sessions\/)/;

const sourceOf = ({ default: built }) =>
  fileURLToPath(new URL(`../../${built.replace('./dist/', 'src/').replace(/\.js$/, '.ts')}`, import.meta.url));

/** A parameter that is taken apart has no name of its own. */
function nameOf({ name, type }) {
  if (ts.isIdentifier(name)) return name.text;
  return type?.getText().startsWith('Wording') ? 'wording' : 'options';
}

function describe(checker, exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  if (!symbol.valueDeclaration) return [];
  const { name } = exported;
  if (symbol.valueDeclaration.getSourceFile().fileName.includes('/node_modules/')) {
    return { name, description: 'From Lit.' };
  }
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  const parameters = signature?.parameters.map(({ valueDeclaration: node }) => {
    const label = nameOf(node);
    return checker.isOptionalParameter(node) ? `${label}?` : label;
  });
  const [description] = ts.displayPartsToString(symbol.getDocumentationComment(checker)).split('\n\n');
  return { name: parameters ? `${name}(${parameters.join(', ')})` : name, description };
}

/** What each entry of the package exports at run time, with the first paragraph of its JSDoc. */
export function listExports() {
  const entries = Object.entries(manifest.exports).filter(([path]) => LISTED.test(path));
  const program = ts.createProgram(
    entries.map(([, entry]) => sourceOf(entry)),
    { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, strict: true, types: [] },
  );
  const checker = program.getTypeChecker();
  return entries.map(([path, entry]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry)));
    const items = checker.getExportsOfModule(module).flatMap((exported) => describe(checker, exported));
    return { path: path.replace('.', manifest.name), items: items.sort((a, b) => a.name.localeCompare(b.name, 'en')) };
  });
}
