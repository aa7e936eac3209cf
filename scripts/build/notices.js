import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^(?!substitute:).*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of every package that has code in the bundle. */
export function noticesOf(root, { outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(join(root, folder))));
  return ['This folder holds code from the packages below.', ...[...notices].sort()].join(
    `\n\n${'='.repeat(78)}\n`,
  );
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = `Licence: ${license}${author ? `\nAuthor: ${author.name ?? author}` : ''}`;
  return `${name} ${version}\n\n${texts.join('\n\n') || credit}\n`;
}
