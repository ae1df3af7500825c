/** Takes files dropped anywhere in the window, which the browser would otherwise open instead. */
export function onFilesDropped(
  page: HTMLElement,
  signal: AbortSignal,
  take: (files: File[]) => unknown,
): void {
  const holdsFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  const listeners = {
    dragover(event: DragEvent): void {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      page.classList.add('awaits-drop');
    },
    dragleave: (): void => page.classList.remove('awaits-drop'),
    drop(event: DragEvent): void {
      page.classList.remove('awaits-drop');
      if (!holdsFiles(event)) return;
      event.preventDefault();
      take([...event.dataTransfer!.files]);
    },
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, listeners[type], { signal });
  }
}
