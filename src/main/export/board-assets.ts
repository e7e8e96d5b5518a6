/** The clock runs by the director's time, which a TV's own may be far from. */
export const BOARD_SCRIPT = `const one = (selector) => document.querySelector(selector)
const plain = (text) => text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase().trim()
let ahead = 0

function tick() {
  const clock = one('[role=timer]')
  if (!clock) return
  const seconds = Math.ceil((clock.dataset.ends - Date.now() - ahead) / 1000)
  clock.textContent = seconds > 0 ? Math.floor(seconds / 60) + ':' + String(seconds % 60).padStart(2, '0') : 'Time'
  clock.classList.toggle('up', seconds <= 0)
}

function find() {
  const wanted = plain(one('input').value)
  const seats = [...document.querySelectorAll('[data-seat]')]
  const found = seats.filter((seat) => wanted && plain(seat.textContent).includes(wanted))
  for (const seat of seats) seat.classList.toggle('mine', found.includes(seat))
  const lines = found.slice(0, 4).map((seat) => seat.textContent.trim() + ': ' + seat.dataset.seat)
  const text = lines.join('\\n') || (wanted ? 'Nobody of that name is seated.' : '')
  if (one('#found').textContent !== text) one('#found').textContent = text
}

const live = new EventSource('/live')
live.addEventListener('now', ({ data }) => (ahead = data - Date.now()))
live.onmessage = ({ data }) => {
  one('main').innerHTML = JSON.parse(data)
  one('footer').hidden = true
  tick()
  find()
}
live.onerror = () => (one('footer').hidden = Boolean(one('[data-ended]')))
one('input').oninput = find
setInterval(tick, 250)`

export const BOARD_STYLE = `
body { margin: 0; padding: 1rem; font: clamp(15px, 1.3vw, 30px)/1.35 system-ui, sans-serif; color: #f6f2e6; background: #0c1d17; overflow-wrap: anywhere }
h1, h2, h3 { margin: 0 0 .4em; font-family: Georgia, serif } h1 { color: #f2c14e } small, thead { color: #a9c2b6 }
.halves { display: grid; gap: 1.5rem; grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr)) }
.tables { display: grid; gap: .7rem; grid-template-columns: repeat(auto-fill, minmax(13em, 1fr)) }
article { padding: .7em; border-radius: .7em; background: #142c23 } table { width: 100%; border-collapse: collapse; margin-bottom: .4em }
th, td { padding: .2em .35em; border-bottom: 1px solid #33574a; text-align: left } thead { font-size: .8em; white-space: nowrap }
td { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums } thead td { font-weight: bold }
footer { position: fixed; inset: auto 0 0; padding: .6em; text-align: center; background: #b3261e }
header { display: flex; flex-wrap: wrap; gap: .5em 1.5em; align-items: center; justify-content: space-between }
[role=timer] { font: 800 3em/1 system-ui, sans-serif; font-variant-numeric: tabular-nums } [role=timer].up { color: #ff9188 }
search { display: block; margin-bottom: 1em } #found { margin: .3em 0 0; font-size: 1.4em; font-weight: bold; color: #6fe0a0; white-space: pre-line }
input { font: inherit; font-size: max(1em, 16px); padding: .4em .6em; width: min(16em, 80%); color: inherit; background: #142c23; border: 1px solid #33574a; border-radius: .5em }
.champion { margin: 0 0 1em; padding: .6em; border-radius: .5em; text-align: center; font: bold 2.2em Georgia, serif; color: #231a03; background: #f2c14e }
.mine { color: #231a03; background: #f2c14e } .tables { margin-bottom: 1em }`
