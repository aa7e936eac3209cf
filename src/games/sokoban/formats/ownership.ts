/** Decides which level each piece of text is about. Collections put titles above their boards, or below. */
import type { Item, Paragraph } from './prose.js';

/** The text between two boards, before the first or after the last. */
type Gap = readonly Paragraph[];

export interface LevelText {
  /** The line that names the level unless a `Title:` field does. */
  readonly heading: Item | undefined;
  readonly items: readonly Item[];
}

/** What the whole file shows of its author's habits, for text that could go either way. */
interface Habits {
  /** Bare titles stand under their boards. */
  readonly headingsFollow: boolean;
  /** `Title:` fields stand above their boards. */
  readonly fieldsLead: boolean;
}

const NUMBERED = /^(?:(?:level|maze|puzzle|第) ?)?#?\d+(?:$| ?关| ['"])/i;

function hasTitle(paragraph: Paragraph | undefined): boolean {
  return paragraph?.items.some(({ name }) => name === 'title') ?? false;
}

/** Where in a paragraph the next board's bare title is, or -1. */
function headingIndex({ items, touches }: Paragraph): number {
  const numbered = items.findLastIndex(({ kind, text }) => kind === 'loose' && NUMBERED.test(text));
  if (numbered > items.findLastIndex(({ kind }) => kind === 'moves')) return numbered;
  return items.at(-1)?.kind === 'loose' && (touches || items.length === 1) ? items.length - 1 : -1;
}

function hangingHeading([first]: Gap): Item | undefined {
  const [item, next] = first?.hangs ? first.items : [];
  return item?.kind === 'loose' && next?.kind !== 'moves' ? item : undefined;
}

function habitsOf(gaps: readonly Gap[]): Habits {
  const above = gaps.slice(0, -1).filter((gap, index) => {
    const last = gap.at(-1);
    return last && headingIndex(last) >= 0 && (index === 0 || !last.hangs || last.touches);
  });
  const below = gaps.slice(1).filter(hangingHeading);
  const fieldsHang = gaps.slice(1).some(([first]) => hasTitle(first) && first.hangs && !first.touches);
  return {
    headingsFollow: below.length > above.length,
    fieldsLead: hasTitle(gaps[0].at(-1)) && !gaps[gaps.length - 1].some(hasTitle) && !fieldsHang,
  };
}

/** How many items of the last paragraph in a gap are not about the board below it. */
function cutOf(paragraph: Paragraph, opensFile: boolean, habits: Habits): number {
  const { items, touches } = paragraph;
  const hangs = paragraph.hangs && !opensFile;
  const namesFile = opensFile && items.some(({ name }) => name === 'collection');
  if (habits.fieldsLead && hasTitle(paragraph) && !namesFile) return 0;
  if (touches && !hangs && !opensFile && items.every(({ kind }) => kind !== 'moves')) return 0;
  const heading = headingIndex(paragraph);
  if (heading >= 0 && !(habits.headingsFollow && (hangs || opensFile))) return heading;
  return items.length;
}

/** A commented-out passage that stands apart introduces the levels that follow it. */
function isIntroduction({ items, hangs, marked }: Paragraph): boolean {
  return (
    marked && !hangs && items.every(({ kind, name }) => kind !== 'moves' && !/^(?:title|author)$/.test(name))
  );
}

function divide(gap: Gap, opensFile: boolean, habits: Habits): { earlier: Item[]; next: LevelText } {
  const last = gap.at(-1);
  const cut = last ? cutOf(last, opensFile, habits) : 0;
  const leading = last?.items.slice(cut) ?? [];
  const rest = last ? [...gap.slice(0, -1), { ...last, items: last.items.slice(0, cut) }] : [];
  const introduces = (paragraph: Paragraph): boolean => !opensFile && isIntroduction(paragraph);
  const introduction = rest.filter(introduces).flatMap(({ items }) => items);
  const heading = leading.find(({ kind }, index) => kind === 'loose' && leading[index + 1]?.kind !== 'moves');
  return {
    earlier: rest.filter((paragraph) => !introduces(paragraph)).flatMap(({ items }) => items),
    next: { heading, items: [...introduction, ...leading] },
  };
}

/** `gaps` has one entry more than there are boards. */
export function assignText(gaps: readonly Gap[]): { preface: Item[]; levels: LevelText[] } {
  const habits = habitsOf(gaps);
  const divided = gaps.slice(0, -1).map((gap, index) => divide(gap, index === 0, habits));
  const levels = divided.map(({ next }, index) => {
    const below = divided[index + 1]?.earlier ?? gaps[index + 1].flatMap(({ items }) => items);
    const hanging = hangingHeading(gaps[index + 1]);
    const heading = next.heading ?? (hanging === below[0] ? hanging : undefined);
    return { heading, items: [...next.items, ...below] };
  });
  return { preface: divided[0].earlier, levels };
}
