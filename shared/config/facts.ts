/**
 * What the site states about a lender, and only the lender can know. These have no default: the schema's values
 * are the sample's, which stand in while a lender tries Hiram out and which `hiram build` refuses to publish.
 */
export const FACTS = [
  'company.name',
  'company.secRegistration',
  'company.certificateOfAuthority',
  'company.address',
  'company.phone',
  'company.email',
  'company.grievanceEmail',
  'loan.dailyRatePercent',
  'loan.periods',
  'loan.late.newClientFee',
  'loan.late.repeatClientFee',
  'loan.late.tiers',
  'site.origin',
]

/**
 * The keys that `hiram init` writes as null, for the lender to fill in. Those after the facts have defaults, which a
 * config that gives every fact may lean on: the company's name, the specified days, and the terms that cost most, so
 * that the site never understates a price.
 */
export const BLANKS = [
  ...FACTS,
  'brand.name',
  'loan.interestOn',
  'loan.late.capPercent',
  'loan.decisionDays',
  'loan.creditFromDays',
  'loan.creditToDays',
]

/** The value of a dotted key, such as `loan.late.tiers`. */
export function valueAt(config: unknown, key: string): unknown {
  return key.split('.').reduce((inner, name) => (inner as Record<string, unknown> | null)?.[name], config)
}
