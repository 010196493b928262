// Copies each recipe into the code block below its link in docs/recipes.md. With --check it only compares them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const PAGE = 'docs/recipes.md';
const FOLDER = 'examples/recipes';

const page = readFileSync(PAGE, 'utf8');
let current = page;
for (const file of readdirSync(FOLDER).filter((name) => /^\w+\.tsx$/.test(name))) {
  const opening = `[${file}](../${FOLDER}/${file})\n\n\`\`\`tsx\n`;
  if (!current.includes(opening))
    throw new Error(`${PAGE} needs a link and a code block for ${file}:\n${opening}`);
  const from = current.indexOf(opening) + opening.length;
  const to = current.indexOf('```\n', from);
  current = current.slice(0, from) + readFileSync(`${FOLDER}/${file}`, 'utf8') + current.slice(to);
}

if (!process.argv.includes('--check')) writeFileSync(PAGE, current);
else if (current !== page) throw new Error(`${PAGE} differs from ${FOLDER}. Run: npm run docs:recipes`);
