import type { CallsIn } from '../../protocol/api'
import type { SAFETY_CALLS } from '../../protocol/safety'
import type { Workspace } from './workspace'

export const QUIET_SAFETY_CALLS: string[] = []

export function safetyCalls(workspace: Workspace): CallsIn<typeof SAFETY_CALLS> {
  void workspace
  return {}
}
