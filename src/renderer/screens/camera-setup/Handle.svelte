<script lang="ts">
  import { clamp, type Point } from '../../../protocol/geometry'

  interface Props {
    label: string
    /** In fractions of the element that it is placed in. */
    at: Point
    text?: string
    onmove: (to: Point) => void
    /** However the drag ends, so that a zone is never drawn in one place and used in another. */
    ondrop: () => void
  }
  const { label, at, text, onmove, ondrop }: Props = $props()

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-0.01, 0],
    ArrowRight: [0.01, 0],
    ArrowUp: [0, -0.01],
    ArrowDown: [0, 0.01]
  }
  const move = (x: number, y: number): void => onmove([clamp(x, 0, 1), clamp(y, 0, 1)])

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!currentTarget.offsetParent || !currentTarget.hasPointerCapture(pointerId)) return
    const { left, top, width, height } = currentTarget.offsetParent.getBoundingClientRect()
    move((clientX - left) / width, (clientY - top) / height)
  }

  function nudge(event: KeyboardEvent): void {
    const step = ARROWS[event.key]
    if (!step) return
    event.preventDefault()
    move(at[0] + step[0], at[1] + step[1])
    ondrop()
  }
</script>

<button
  aria-label="{label}: drag it, or use the arrow keys"
  style:--x="{at[0] * 100}%"
  style:--y="{at[1] * 100}%"
  onpointerdown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
  onpointermove={drag}
  onlostpointercapture={ondrop}
  onkeydown={nudge}
  class={{ named: text }}
>
  <span class="clipped">{text}</span>
</button>

<style>
  button {
    position: absolute;
    z-index: 1;
    left: clamp(0.9rem, var(--x), 100% - 0.9rem);
    top: clamp(0.9rem, var(--y), 100% - 0.9rem);
    translate: -50% -50%;
    min-width: 1.4rem;
    max-width: 18%;
    height: 1.4rem;
    padding: 0;
    border: 2px solid #000;
    border-radius: 1rem;
    font-size: 0.8rem;
    color: #000;
    background: var(--handle, var(--gold));
    cursor: grab;
    touch-action: none;
  }
  .named {
    padding: 0 0.5rem;
  }
</style>
