import './lib/no-eval'
import { mount } from 'svelte'
import App from './App.svelte'
import './app.css'
import { PHONE_HANDLERS } from './camera/phone-frames'
import { app } from './lib/app.svelte'
import { loadVoices } from './lib/caller'
import { corrections } from './lib/corrections.svelte'

app.connect(PHONE_HANDLERS)
app.undo = () => void corrections.undo()
loadVoices()
mount(App, { target: document.body })
