import type { Language } from '../core/text.js';
import type { Environment } from './environment.js';

/** The language of the POSIX locale variables, in their order of precedence. */
export function localeLanguage({ LC_ALL, LC_MESSAGES, LANG }: Environment['variables']): Language {
  return /^zh(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || '') ? 'zh' : 'en';
}
