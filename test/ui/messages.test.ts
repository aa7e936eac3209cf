import { expect, test } from 'vitest';

const catalogues = import.meta.glob('../../src/**/{messages,*-messages}.ts', { eager: true });

/** Passes for a text, a number, a string, a piece or a list. */
const fields = {
  en: 'x',
  zh: 'x',
  colour: 'red',
  role: 'horse',
  game: 'x',
  values: ['x'],
  toString: () => 'red',
};
const anything = Object.assign([fields], fields);

function* textsOf(value, path) {
  if (typeof value === 'function') yield* textsOf(value(...Array(6).fill(anything)), path);
  else if (typeof value !== 'object' || 'en' in value || 'zh' in value) yield [path, value];
  else for (const [name, inner] of Object.entries(value)) yield* textsOf(inner, `${path}.${name}`);
}

test.each(Object.entries(catalogues))('%s is complete in both languages', (_, { messages }) => {
  const texts = [...textsOf(messages, 'messages')];
  expect(texts.length).toBeGreaterThan(0);
  const isUntranslated = ({ en, zh }) => /[a-z]{4}/.test(en) && !/\p{Script=Han}/u.test(zh);
  const lacking = texts.filter(([, text]) => !text.en || !text.zh || isUntranslated(text));
  expect(lacking).toEqual([]);
});
