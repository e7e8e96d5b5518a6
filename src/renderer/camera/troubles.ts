export type Trouble = 'none' | 'denied' | 'busy' | 'unplugged' | 'no-frames' | 'bad-video'

export const TROUBLES: Record<Trouble, [title: string, advice: string]> = {
  none: ['No camera found', 'Plug one in and it will be picked up.'],
  denied: [
    'The camera is not allowed',
    "Allow it in your system's privacy settings, or in the browser's address bar, then try again."
  ],
  busy: ['The camera would not start', 'Another app may be using it. Close that app and it will be picked up.'],
  unplugged: ['The camera was unplugged', 'Plug it in again and watching will carry on.'],
  'no-frames': [
    'The camera sends no picture',
    "Check its privacy shutter, its cable and your system's privacy settings."
  ],
  'bad-video': ['This video cannot be played', 'Try an MP4 (H.264) or WebM file.']
}
