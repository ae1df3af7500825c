import { tidyName } from './names.ts';

const WHATSAPP = /WhatsApp[^]*? (?:-|with|con|com|avec|mit|met|med|с|z) (.+?)(?: \(\d+\))?\.\w+$/i;

/** The group's name, where an export's file name holds it. */
export const suggestedName = (fileName: string): string | null =>
  tidyName(WHATSAPP.exec(fileName)?.[1] ?? '');
