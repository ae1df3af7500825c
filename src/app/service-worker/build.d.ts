/** Written by the build. Files are relative to the site's folder, each with its least size. */
declare const BUILD: {
  id: string;
  /** Also in the page, which proves that a fetched page belongs to this build. */
  pageStamp: string;
  hash: string;
  /** The daily game and its screens, cached before this worker takes over. */
  first: Record<string, number>;
  later: Record<string, number>;
  asked: Record<string, number>;
};

declare const SITE: { isOnline: boolean };
