import { updateLinks } from '../../../platform/updateLinks.ts'

updateLinks()
