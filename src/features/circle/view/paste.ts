/** Laying out more text than this in the box would freeze the page, so it is read at once. */
const LONG_PASTE = 50_000;
/** A shorter paste is left to the browser, which can undo it. */
const SHORT_PASTE = 1000;

/** Hands pasted files, and text that is too long for the box, straight to `read`. */
export function onLargePaste(
  box: HTMLTextAreaElement,
  read: (sources: (File | string)[]) => unknown,
): void {
  box.onpaste = (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // A copy from a chat app may carry a picture beside its text.
    const areFiles = files.length > 0 && !text.includes('\n');
    if (!areFiles && text.length < LONG_PASTE) return;
    event.preventDefault();
    read(areFiles ? files : [box.value, text]);
  };
  // A phone keyboard pastes by typing, and the browser then lays the box out again for each line.
  box.onbeforeinput = (event) => {
    const text = event.data ?? '';
    if (!event.cancelable || text.length < SHORT_PASTE) return;
    event.preventDefault();
    if (text.length < LONG_PASTE)
      box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');
    else read([box.value, text]);
  };
}
