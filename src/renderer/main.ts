import './lib/no-eval'
import { mount } from 'svelte'
import App from './App.svelte'
import './app.css'
import { PHONE_HANDLERS } from './camera/phone-frames'
import { app } from './lib/app.svelte'

app.connect(PHONE_HANDLERS)
mount(App, { target: document.body })
