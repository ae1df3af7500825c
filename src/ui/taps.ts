/** A click this soon after a pointer is that same tap. */
const ECHO_MS = 500;
/** A second tap this soon and this near is the other half of a double tap. */
const DOUBLE_MS = 350;
const NEAR_PX = 24;

const CONTROLS = 'a,button,summary,input,label';
/** A tap outside a sheet closes it, and lands on its dialog. */
const TAPPED = `${CONTROLS},dialog`;

export const controlAt = ({ target }: Event, selector = CONTROLS): HTMLElement | null =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Has the keys that match `selector` act on the way down, so that two quick thumbs lose nothing, and
 * take no focus. A keyboard or a screen reader still presses them by a click.
 */
export function actOnPress(
  within: EventTarget,
  selector: string,
  act: (key: HTMLElement) => void,
): void {
  let pointerAt = -Infinity;
  const on = (type: string, listener: (key: HTMLElement, event: MouseEvent) => unknown): void =>
    within.addEventListener(type, (event) => {
      const key = controlAt(event, selector);
      if (key) listener(key, event as MouseEvent);
    });
  on('mousedown', (_, event) => event.preventDefault());
  on('pointerup', (_, event) => (pointerAt = event.timeStamp));
  on('pointerdown', (key, event) => {
    pointerAt = event.timeStamp;
    if (event.button === 0) act(key);
  });
  on(
    'click',
    (key, event) =>
      (key === document.activeElement || event.timeStamp - pointerAt > ECHO_MS) && act(key),
  );
}

/**
 * One tap is one action. When a control gives way to something else under the finger, neither the
 * lifting of that finger nor the second half of a double tap may press what took its place.
 */
export function guardTaps(): void {
  let last: { control: HTMLElement; x: number; y: number; liftedAt: number } | undefined;
  let isStray = false;
  let isMouse = false;

  function hasGivenWay(event: MouseEvent, withinMs: number): boolean {
    if (!last || event.timeStamp - last.liftedAt > withinMs) return false;
    const { control, x, y } = last;
    if (Math.hypot(event.clientX - x, event.clientY - y) > NEAR_PX) return false;
    if (document.querySelector('dialog[open]')?.contains(control) === false) return true;
    const now = controlAt(event, TAPPED);
    // A control that was only drawn again, such as a stepper's arrow, may be tapped as fast as one likes.
    if (now?.textContent === control.textContent && now.ariaLabel === control.ariaLabel)
      return false;
    const box = control.getBoundingClientRect();
    const hasMoved =
      Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > NEAR_PX / 2;
    return hasMoved || !box.width;
  }

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const on = (type: string, listener: (event: MouseEvent) => unknown): void =>
    addEventListener(type, listener as EventListener, true);
  on('pointerdown', (event) => {
    isMouse = (event as PointerEvent).pointerType === 'mouse';
    isStray = hasGivenWay(event, DOUBLE_MS);
    if (isStray) return swallow(event);
    const control = controlAt(event, TAPPED);
    last = control
      ? { control, x: event.clientX, y: event.clientY, liftedAt: Infinity }
      : undefined;
  });
  for (const type of ['pointerup', 'pointercancel'])
    on(type, (event) => last && (last.liftedAt = event.timeStamp));
  on('click', (event) => {
    // The system counts a mouse's clicks, so its first is always meant.
    if (event.detail > (isMouse ? 1 : 0) && (isStray || hasGivenWay(event, ECHO_MS)))
      swallow(event);
    isStray = false;
  });
}
