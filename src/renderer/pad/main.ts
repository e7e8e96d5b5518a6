import '../lib/no-eval'
import { mount } from 'svelte'
import '../app.css'
import '../phone/phone.css'
import { pad } from './pad.svelte'
import PadScreen from './PadScreen.svelte'

pad.start()
mount(PadScreen, { target: document.body })
