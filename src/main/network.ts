/** With CROUPIER_NETWORK=loopback, whatever is turned on listens on this computer alone, on ports that the system picks. */
export const loopbackOnly = (): boolean => process.env.CROUPIER_NETWORK === 'loopback'
