import type { Area } from '../types.ts'

export default {
  scenarios: [
    {
      name: 'newBorrower',
      about: 'No loan yet: where the journey starts',
      screens: ['confirm'],
      arrange: (borrower) => void Object.assign(borrower, { loans: [] }),
    },
  ],
} satisfies Area
