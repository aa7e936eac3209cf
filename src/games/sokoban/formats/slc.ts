import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Collection, Level } from '../../../core/level.js';
import { messages as shared } from '../../../core/notation-messages.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { excerpt, printable } from '../../../core/text.js';
import { readXsb, writePosition } from '../board.js';
import type { Allowance } from './allowance.js';
import { messages } from './messages.js';

/** The parser's tree: child elements by lower-case name, with `#text` and `@attributes` beside them. */
type Element = Readonly<Record<string | symbol, unknown>>;

const MAX_XML_DEPTH = 32;
const LONGEST_CAUSE = 100;

function parse(xml: string): Result<Element> {
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    return fail(messages.badXml(excerpt(msg, LONGEST_CAUSE)), { line, column: col });
  }
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    removeNSPrefix: true,
    transformTagName: (name) => name.toLowerCase(),
    transformAttributeName: (name) => name.toLowerCase(),
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    alwaysCreateTextNode: true,
    trimValues: false,
    parseTagValue: false,
    htmlEntities: true,
    captureMetaData: true,
    maxNestedTags: MAX_XML_DEPTH,
  });
  try {
    return ok(parser.parse(xml));
  } catch (error) {
    return fail(messages.badXml(excerpt(error instanceof Error ? error.message : '', LONGEST_CAUSE)));
  }
}

function children(parent: Element | undefined, name: string): Element[] {
  const found = parent?.[name];
  return Array.isArray(found) ? found : [];
}

function rawText(element: Element | undefined, key = '#text'): string {
  const value = element?.[key];
  return typeof value === 'string' ? value : '';
}

function oneLine(element: Element | undefined, key?: string): string {
  return printable(rawText(element, key)).replace(/\s+/g, ' ').trim();
}

function startOf(element: Element): number {
  const place = element[XMLParser.getMetaDataSymbol() as symbol] as { startIndex?: number } | undefined;
  return place?.startIndex ?? 0;
}

/** Gives the line of each offset, provided that the offsets rise. */
function lineCounter(text: string): (offset: number) => number {
  let [line, counted] = [1, 0];
  return (offset) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}

function readLevel(
  element: Element,
  credit: string,
  lineAt: (offset: number) => number,
  allowance: Allowance,
): Result<Level> {
  const rows = children(element, 'l').map((row) => rawText(row));
  const state = allowance.takeBoard(rows) ?? readXsb(rows);
  if (!state.ok) {
    const { text, line } = state.error;
    return fail(line ? messages.inRow(line, text) : text, { line: lineAt(startOf(element)) });
  }
  const author = oneLine(element, '@copyright') || credit;
  const setup = { position: writePosition(state.value) };
  return ok({ title: oneLine(element, '@id'), setup, ...(author && { tags: { author } }) });
}

/** Reads SLC. A DTD that the file names is never loaded. */
export function readSlc(text: string, allowance: Allowance): Result<Collection> {
  // Nothing may stand before an XML declaration, but editors and people put blank lines and titles there.
  const start = text.indexOf('<');
  const lead = '\n'.repeat(text.slice(0, start).split('\n').length - 1);
  const xml =
    lead +
    text
      .slice(start)
      .replace(/^<\?xml[^>]*>/i, '')
      .replace(/\r{1,2}\n|\r/g, '\n');
  const document = parse(xml);
  if (!document.ok) return document;

  const [root] = children(document.value, 'sokobanlevels');
  const groups = children(root, 'levelcollection');
  const lineAt = lineCounter(xml);
  const levels = groups.flatMap((group) =>
    children(group, 'level').map((level) =>
      readLevel(level, oneLine(group, '@copyright'), lineAt, allowance),
    ),
  );
  if (levels.length === 0) return fail(shared.noLevel);
  const about = (name: string): string => oneLine(children(root, name)[0]);
  const tags = {
    author: oneLine(groups[0], '@copyright'),
    comment: about('description'),
    email: about('email'),
    url: about('url'),
  };
  const given = Object.entries(tags).filter(([, value]) => value);
  return ok({ title: about('title'), tags: Object.fromEntries(given), levels, dropped: [] });
}
