import './lib/no-eval'
import { mount } from 'svelte'
import App from './App.svelte'
import './app.css'

mount(App, { target: document.body })
