import type { Reading } from '../../protocol/reading'

const MOST_READINGS = 200

export type TimedReading = Reading & { time: number; hand: boolean }

/** What the camera has lately read, for a problem report. It holds only what the screen may show. */
export class RecentReadings {
  all: TimedReading[] = []

  add(reading: TimedReading): void {
    this.all = [...this.all.slice(1 - MOST_READINGS), reading]
  }
}
