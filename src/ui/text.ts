import { brand } from 'virtual:brand';

export type Values = Record<string, string | number>;

export const fill = (template: string, values: Values): string =>
  template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));

export const upper = (text: string): string => text.toLocaleUpperCase(brand.language.code);
