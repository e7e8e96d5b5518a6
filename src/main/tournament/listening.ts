export { listen, type Listener, LOOPBACK, ownAddresses } from '../web/listening'
