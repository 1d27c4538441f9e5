/** A mouse wheel's notch is about this many pixels. A touchpad sends many smaller ones. */
const PIXELS_PER_STEP = 45

/** Makes a wheel handler that calls `step` with 1 or -1 once per notch. */
export function wheelSteps(step: (direction: 1 | -1) => void): (event: WheelEvent) => void {
  let travelled = 0
  return ({ deltaY }) => {
    travelled = Math.sign(travelled) === Math.sign(deltaY) ? travelled + deltaY : deltaY
    if (Math.abs(travelled) < PIXELS_PER_STEP) return
    travelled = 0
    step(deltaY > 0 ? 1 : -1)
  }
}
