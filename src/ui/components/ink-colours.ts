import { createContext, useContext } from 'react';
import { chrome, type Look } from '../look.js';

type InkColours = Readonly<Record<keyof ReturnType<typeof chrome>, string>>;

export const CurrentLook = createContext<Look>({ theme: 'dark', language: 'en', depth: 3, ascii: false });

/** The theme's colours as Ink takes them. */
export function useColours(): InkColours {
  const colours = Object.entries(chrome(useContext(CurrentLook)));
  const written = colours.map(([role, colour]) => [role, `#${colour.toString(16).padStart(6, '0')}`]);
  return Object.fromEntries(written) as InkColours;
}
