import { X509Certificate } from 'node:crypto'
import { createSecureContext } from 'node:tls'

const DAY_MS = 86_400_000
/** iOS will not take one that is good for more than 825 days. */
const DAYS_GOOD = 800
const IP_ADDRESS = 7

export interface Certificate {
  key: string
  cert: string
}

export function isUsable(certificate: Certificate, now: number): boolean {
  try {
    createSecureContext(certificate)
    return Date.parse(new X509Certificate(certificate.cert).validTo) > now + DAY_MS
  } catch {
    return false
  }
}

export async function makeCertificate(addresses: string[], now: number): Promise<Certificate> {
  const { generate } = await import('selfsigned')
  const made = await generate([{ name: 'commonName', value: 'Croupier' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind.
    notBeforeDate: new Date(now - DAY_MS),
    notAfterDate: new Date(now + DAYS_GOOD * DAY_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: addresses.map((ip) => ({ type: IP_ADDRESS, ip })) }
    ]
  })
  return { key: made.private, cert: made.cert }
}
