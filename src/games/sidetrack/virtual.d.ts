declare module 'virtual:wiki' {
  export const wiki: import('../../core/brand.ts').Wiki;
}
