// Finds the types that a built package's public signatures name, but that none of its entries exports.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync, Visitor } from 'vite';

/**
 * @typedef {{ file: string, name: string }} Ref A name in a declaration file.
 * @typedef {import('vite').ESTree.Node} Node
 * @typedef {object} Module
 * @property {Map<string, Use[]>} declared What each of the file's own declarations uses.
 * @property {Map<string, Ref>} imported
 * @property {Map<string, Ref>} exported
 * @property {string[]} stars The files of `export * from`.
 * @typedef {{ name: string, from?: string, isValue?: boolean, start: number }} Use
 *   A name in a signature: `Name`, `import('from').Name`, or the value in `typeof name`.
 */

/** @type {Map<string, Module>} */
const modules = new Map();

/**
 * One line for each such type. A member whose TSDoc has the tag `@internal` is no public signature.
 * @param {string} folder
 * @returns {string[]}
 */
export function findUnexportedTypes(folder) {
  /** @type {{ exports: Record<string, { types?: string }> }} */
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) => (types ? join(folder, types) : []));
  const reached = new Map(entries.flatMap(exportsOf).map((ref) => [keyOf(ref), ref]));
  if (reached.size === 0) throw new Error(`${folder} has no exports to check.`);

  const exported = new Set(reached.keys());
  const problems = new Set();
  // The loop also visits what it adds, so one run reports the types behind a missing one too.
  for (const user of reached.values()) {
    for (const { name, from, isValue } of moduleOf(user.file).declared.get(user.name) ?? []) {
      const used = from ? findExport({ file: from, name }) : findLocal({ file: user.file, name });
      if (!used || exported.has(keyOf(used))) continue;
      reached.set(keyOf(used), used);
      if (!isValue) problems.add(`${user.name} names ${used.name} (${used.file}), which no entry exports.`);
    }
  }
  return [...problems];
}

/** @type {(ref: Ref) => string} */
const keyOf = ({ file, name }) => `${file}#${name}`;

/** @type {(file: string) => Ref[]} */
function exportsOf(file) {
  const { exported, stars } = moduleOf(file);
  const named = [...exported.keys()].flatMap((name) => findExport({ file, name }) ?? []);
  return [...named, ...stars.flatMap(exportsOf)];
}

/**
 * The declaration behind an exported name, if it is the package's own.
 * @type {(ref: Ref) => Ref | undefined}
 */
function findExport({ file, name }) {
  const { exported, stars } = moduleOf(file);
  const ref = exported.get(name);
  if (ref) return ref.file === file ? findLocal(ref) : findExport(ref);
  return stars.map((star) => findExport({ file: star, name })).find(Boolean);
}

/**
 * The declaration behind a name that a file uses, if it is the package's own.
 * @type {(ref: Ref) => Ref | undefined}
 */
function findLocal(ref) {
  const { declared, imported } = moduleOf(ref.file);
  const source = imported.get(ref.name);
  return declared.has(ref.name) ? ref : source && findExport(source);
}

/** @type {(file: string) => Module} */
function moduleOf(file) {
  const module = modules.get(file) ?? readModule(file);
  modules.set(file, module);
  return module;
}

/** @type {(file: string) => Module} */
function readModule(file) {
  const { program, comments, errors } = parseSync(file, readFileSync(file, 'utf8'));
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const internal = comments.filter(({ value }) => value.includes('@internal'));
  const uses = findUses(file, program, internal);

  /** @type {Module} */
  const module = { declared: new Map(), imported: new Map(), exported: new Map(), stars: [] };
  for (const node of program.body) {
    const from = 'source' in node && node.source ? resolve(file, node.source.value) : file;
    if (!from) continue;
    if (node.type === 'ExportAllDeclaration') module.stars.push(from);
    for (const each of 'specifiers' in node ? node.specifiers : []) {
      if (each.type === 'ExportSpecifier') {
        module.exported.set(nameOf(each.exported), { file: from, name: nameOf(each.local) });
      } else if (each.type === 'ImportSpecifier') {
        module.imported.set(each.local.name, { file: from, name: nameOf(each.imported) });
      } else throw new Error(`${file}: only named imports of the package's own files can be followed.`);
    }
    const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : node;
    for (const part of declaration?.type === 'VariableDeclaration'
      ? declaration.declarations
      : [declaration]) {
      if (!part || !('id' in part) || !part.id) continue;
      const name = nameOf(part.id);
      const own = uses.filter((use) => isWithin(use, part));
      // Overloads declare one name several times.
      module.declared.set(name, [...(module.declared.get(name) ?? []), ...own]);
      if (declaration !== node) module.exported.set(name, { file, name });
    }
  }
  return module;
}

/** @type {(file: string, program: import('vite').ESTree.Program, internal: { end: number }[]) => Use[]} */
function findUses(file, program, internal) {
  /** @type {Use[]} */
  const uses = [];
  /** @type {Node[]} */
  const members = [];
  new Visitor({
    TSPropertySignature: (node) => void members.push(node),
    TSTypeReference: ({ typeName, start }) => void uses.push({ name: nameOf(typeName), start }),
    TSInterfaceHeritage: ({ expression, start }) => void uses.push({ name: nameOf(expression), start }),
    TSTypeQuery: ({ exprName, start }) => void uses.push({ name: nameOf(exprName), isValue: true, start }),
    TSImportType({ source, qualifier, start }) {
      const from = resolve(file, source.value);
      if (from && qualifier) uses.push({ name: nameOf(qualifier), from, start });
    },
  }).visit(program);
  const hidden = internal.flatMap(({ end }) => members.find(({ start }) => start >= end) ?? []);
  return uses.filter((use) => !hidden.some((member) => isWithin(use, member)));
}

/** @type {(use: Use, node: { start: number, end: number }) => boolean} */
const isWithin = (use, { start, end }) => use.start >= start && use.start < end;

/**
 * The name in an identifier, or the first of a dotted name.
 * @type {(node: Node) => string}
 */
function nameOf(node) {
  if (node.type === 'TSQualifiedName') return nameOf(node.left);
  return node.type === 'Identifier' ? node.name : '';
}

/**
 * The declaration file of an import, or nothing if that is of another package or of no code.
 * @type {(file: string, specifier: string) => string | undefined}
 */
function resolve(file, specifier) {
  const path = /^(\..*)\.(?:js|tsx?)$/.exec(specifier)?.[1];
  return path && join(dirname(file), `${path}.d.ts`);
}
