import { PHONE_ROLES, type PhoneRole, type PhonesInView } from '../../protocol/phones'
import type { AppView } from '../../protocol/view'
import { messageOf, refuse } from '../../util/refusal'
import { loopbackOnly } from '../network'
import type { Database } from '../store/database'
import type { Role } from '../web/guard'
import { type Adapter, LOOPBACK, ownAdapters } from '../web/listening'
import { newToken } from '../web/tokens'
import { type Certificate, isUsable, makeCertificate } from './certificate'
import { type RoleServer, startRoleServer } from './role-server'
import { type Pairing, storedPairing, storePairing } from './pairing'
import { PhoneCamera } from './phone-camera'
import { type GameCalls, Remotes } from './remotes'

const USUAL_PORTS = { camera: 8743, remote: 8740 }
const REQUESTS_A_SECOND = { camera: 40, remote: 20 }
const SCHEMES = { camera: 'https', remote: 'http' }
const CHECK_NETWORK_MS = 3000

const adaptersNow = (): Adapter[] => (loopbackOnly() ? [] : ownAdapters())

/** Whether phones may connect, and by which codes. Nothing listens until it is turned on. */
export class PhoneService {
  readonly camera: PhoneCamera
  private readonly remotes: Remotes
  private pairing: Pairing
  private servers?: Record<PhoneRole, RoleServer>
  private adapters: Adapter[] = []
  private networkCheck?: NodeJS.Timeout
  private problem?: string
  /** Turning on takes a moment, and whatever is asked meanwhile waits for it. */
  private switching: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(
    private readonly database: Database,
    calls: GameCalls,
    private readonly changed: () => void
  ) {
    const cameOrWent = (role: PhoneRole, count: () => unknown): (() => void) => {
      let before: unknown
      return () => {
        if (this.servers && count() !== before) this.servers[role].reached = 'nothing'
        before = count()
        changed()
      }
    }
    this.camera = new PhoneCamera(cameOrWent('camera', () => this.camera.view?.state))
    this.remotes = new Remotes(
      calls,
      cameOrWent('remote', () => this.remotes.view.length)
    )
    this.pairing = storedPairing(database)
    if (this.pairing.on)
      this.turnOn()
        .catch((error: unknown) => (this.problem = messageOf(error)))
        .finally(changed)
  }

  private store(change: Partial<Pairing>): void {
    this.pairing = storePairing(this.database, { ...this.pairing, ...change })
  }

  private inTurn(action: () => void | Promise<void>): Promise<void> {
    const done = this.switching.then(() => (this.closed ? undefined : action()))
    this.switching = done.catch(() => undefined)
    return done
  }

  turnOn(): Promise<void> {
    return this.inTurn(async () => {
      if (this.servers) return
      const opened: RoleServer[] = []
      try {
        this.adapters = adaptersNow()
        const certificate = await this.certificate()
        const camera = await this.open('camera', this.camera.routes, certificate)
        opened.push(camera)
        const remote = await this.open('remote', this.remotes.routes)
        opened.push(remote)
        if (this.closed) return
        this.store({ on: true, certificate, ports: { camera: camera.port, remote: remote.port } })
        this.servers = { camera, remote }
        this.problem = undefined
        this.networkCheck = setInterval(() => this.checkNetwork(), CHECK_NETWORK_MS)
      } catch (error) {
        refuse('phones', `Phones could not be turned on: ${messageOf(error)}`)
      } finally {
        if (!this.servers) for (const server of opened) server.close()
      }
    })
  }

  /** A new one brings the warning back, so it is kept even when the address changes. */
  private async certificate(): Promise<Certificate> {
    const kept = this.pairing.certificate
    if (kept && isUsable(kept, Date.now())) return kept
    return makeCertificate([...this.adapters.map(({ address }) => address), LOOPBACK], Date.now())
  }

  private open(name: PhoneRole, routes: Role['routes'], certificate?: Certificate): Promise<RoleServer> {
    const tokens = (): Record<string, string> => ({ [name]: this.pairing[`${name}Token`] })
    const port = this.pairing.ports?.[name] ?? (loopbackOnly() ? 0 : USUAL_PORTS[name])
    const role = { page: 'phone.html', tokens, requestsASecond: REQUESTS_A_SECOND[name], routes }
    return startRoleServer(name, role, { port, certificate, changed: this.changed })
  }

  private checkNetwork(): void {
    const before = JSON.stringify(this.adapters)
    this.adapters = adaptersNow()
    if (JSON.stringify(this.adapters) !== before) this.changed()
  }

  turnOff(): Promise<void> {
    return this.inTurn(() => {
      this.stop()
      this.problem = undefined
      this.store({ on: false })
    })
  }

  revoke(role: PhoneRole): void {
    this.store({ [`${role}Token`]: newToken() })
    ;(role === 'camera' ? this.camera : this.remotes).disconnect()
    if (this.servers) this.servers[role].reached = 'nothing'
  }

  chooseAddress(address: string): void {
    if (!this.adapters.some((adapter) => adapter.address === address))
      refuse('address', `${address} is not one of this computer's addresses.`)
    this.store({ address })
  }

  view(): PhonesInView {
    const { servers, adapters, pairing } = this
    if (!servers) return { phonesProblem: this.problem }
    const { address = LOOPBACK } = adapters.find((one) => one.address === pairing.address) ?? adapters[0] ?? {}
    const codeOf = (role: PhoneRole): { link: string; reached: RoleServer['reached'] } => ({
      link: `${SCHEMES[role]}://${address}:${servers[role].port}/${role}/${pairing[`${role}Token`]}/`,
      reached: servers[role].reached
    })
    return {
      phones: {
        thisComputerOnly: loopbackOnly(),
        address,
        adapters,
        codes: { camera: codeOf('camera'), remote: codeOf('remote') },
        camera: this.camera.view,
        remotes: this.remotes.view
      }
    }
  }

  publish(view: AppView): void {
    this.camera.publish(view)
    this.remotes.publish(view)
  }

  private stop(): void {
    clearInterval(this.networkCheck)
    this.camera.disconnect()
    this.remotes.disconnect()
    for (const role of PHONE_ROLES) this.servers?.[role].close()
    this.servers = undefined
  }

  close(): void {
    this.closed = true
    this.stop()
  }
}
