import { readContact } from '../../shared/api/calls/complaints.ts'
import { resource } from '../../shared/screen/resource.ts'

export const $contact = resource(readContact)
