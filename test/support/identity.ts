import type { ConfigInput } from '../../shared/config/schema.ts'

/** A config with a fictional lender's identity and prices in place of what is blank. */
export function withIdentity<Config extends ConfigInput>(config: Config): Config {
  return {
    ...config,
    brand: { ...config.brand, name: 'Piña Cash' },
    company: {
      ...config.company,
      name: 'Piña Lending Corp.',
      secRegistration: 'CS202612345',
      certificateOfAuthority: '1234',
      address: '5 Mabini Street, Parañaque',
      phone: '(02) 8123 4567',
      email: 'help@pina.test',
      grievanceEmail: 'privacy@pina.test',
    },
    loan: {
      ...config.loan,
      dailyRatePercent: 0.03,
      interestOn: config.loan?.interestOn ?? 'balance',
      periods: [91, 120, 150, 180, 210, 240, 270, 300, 330, 360],
      decisionDays: 1,
      creditFromDays: 1,
      creditToDays: 3,
      late: {
        newClientFee: 0,
        repeatClientFee: 0,
        tiers: [{ fromDay: 1, dailyPercent: 0.16 }],
        capPercent: 50,
      },
    },
    app: { schemes: ['pina'], android: 'https://pina.test/android', ios: 'https://pina.test/ios' },
    site: { ...config.site, origin: 'https://pina.test' },
  }
}
