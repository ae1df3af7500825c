/** What Settings gains on a site with a server. */
export interface OnlineSettings {
  card: HTMLElement;
  dataHelp: string;
  eraseText(usual: string): string;
  erase(): Promise<void>;
}
