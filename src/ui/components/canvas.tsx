import { Box, type BoxProps, type DOMElement } from 'ink';
import { createContext, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import type { Rect } from '../../terminal/cells.js';
import type { Click, Paint, Pane } from '../kit/page.js';

/** A box of Ink's layout that is painted cell by cell, or that takes clicks. */
export interface Region {
  node: DOMElement | null;
  paint?: Paint;
  click?: Click;
}

/** The regions that are mounted, for the display to paint and to aim clicks at. */
export const Regions = createContext(new Set<Region>());

type AreaProps = BoxProps & Omit<Region, 'node'> & { readonly children?: ReactNode };

export function Area({ paint, click, ...box }: AreaProps): ReactNode {
  const regions = useContext(Regions);
  const node = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const region = { node: node.current, paint, click };
    regions.add(region);
    return () => void regions.delete(region);
  });
  return <Box ref={node} flexShrink={0} {...box} />;
}

/** Ink lays out an empty box; the pane's cells are laid over Ink's frame there, for every frame. */
export function Canvas({ pane }: { readonly pane: Pane }): ReactNode {
  return (
    <Area
      width={pane.width}
      height={pane.height}
      paint={(size) => pane.paint(size)}
      click={(x, y) => pane.click?.(x, y)}
    />
  );
}

export function placeOf(node: DOMElement | null): Rect {
  let [x, y] = [0, 0];
  for (let box = node ?? undefined; box; box = box.parentNode) {
    x += box.yogaNode?.getComputedLeft() ?? 0;
    y += box.yogaNode?.getComputedTop() ?? 0;
  }
  return {
    x,
    y,
    width: node?.yogaNode?.getComputedWidth() ?? 0,
    height: node?.yogaNode?.getComputedHeight() ?? 0,
  };
}
