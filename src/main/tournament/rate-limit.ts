export { RateLimit } from '../web/rate-limit'
