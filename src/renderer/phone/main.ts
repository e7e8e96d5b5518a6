import '../lib/no-eval'
import { mount } from 'svelte'
import '../app.css'
import CameraPage from './CameraPage.svelte'
import './phone.css'
import RemotePage from './RemotePage.svelte'

mount(location.pathname.startsWith('/camera/') ? CameraPage : RemotePage, { target: document.body })
