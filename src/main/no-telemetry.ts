/**
 * onnxruntime reports to Microsoft unless this is set before it loads. Windows libraries do not see a variable that
 * is set later in the same process, so a child is given it from its start too.
 */
export const NO_TELEMETRY = { ORT_DISABLE_TELEMETRY: '1' }
