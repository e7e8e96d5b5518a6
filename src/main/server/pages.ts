export { plainPage, screenFile } from '../web/pages'
