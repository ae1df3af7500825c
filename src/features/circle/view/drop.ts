/** Takes files dropped anywhere in the window, which the browser would otherwise open instead. */
export function onFilesDropped(
  page: HTMLElement,
  signal: AbortSignal,
  take: (files: File[]) => unknown,
): void {
  function follow(event: DragEvent): void {
    const holdsFiles = event.dataTransfer?.types.includes('Files') ?? false;
    page.classList.toggle('awaits-drop', holdsFiles && event.type === 'dragover');
    if (holdsFiles) event.preventDefault();
    if (holdsFiles && event.type === 'drop') take([...event.dataTransfer!.files]);
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, follow, { signal });
}
