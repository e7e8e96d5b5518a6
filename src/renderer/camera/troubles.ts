import type { PhoneCameraState } from '../../protocol/phones'

type PhoneTrouble = 'phones-off' | 'phone-wanted' | `phone-${Exclude<PhoneCameraState, 'live'>}`
export type Trouble = PhoneTrouble | 'none' | 'denied' | 'busy' | 'unplugged' | 'no-frames' | 'bad-video'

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
  'bad-video': ['This video cannot be played', 'Try an MP4 (H.264) or WebM file.'],
  'phones-off': ['Phones are turned off', 'A phone is chosen as the camera. Turn phones on, or choose another camera.'],
  'phone-wanted': ['Waiting for the phone', "Scan the camera's code with it, or open its Croupier page again."],
  'phone-hidden': [
    'The phone is locked, or showing something else',
    'Unlock it and go back to its Croupier page. Watching will carry on.'
  ],
  'phone-muted': [
    "The phone's camera is in use",
    'A call or another app has taken it. Watching will carry on when that ends.'
  ],
  'phone-no-camera': [
    "The phone's camera has not started",
    'Allow the camera when the phone asks, or tap Try again on it.'
  ],
  'phone-turned': [
    'The phone was turned',
    'Watching will carry on in a moment. Check that it still sees the whole table.'
  ],
  'phone-silent': [
    'The phone is out of touch',
    'Check its Wi-Fi and its battery. Watching will carry on when it is back.'
  ]
}
