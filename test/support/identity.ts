import type { ConfigInput } from '../../shared/config/schema.ts'

/** A config with a fictional lender's identity in place of the placeholders. */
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
    app: { schemes: ['pina'], android: 'https://pina.test/android', ios: 'https://pina.test/ios' },
    site: { ...config.site, origin: 'https://pina.test' },
  }
}
