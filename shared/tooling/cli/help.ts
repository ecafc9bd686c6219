import { type Command, commands } from './commands.ts'

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([name]) => name.length))
  return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${about}`).join('\n')
}

export function usageOf(name: string, { options }: Command): string {
  const flags = Object.entries(options).map(([flag, { value, required, repeats }]) =>
    required ? `--${flag} ${value}` : `[--${flag} ${value}]${repeats ? '...' : ''}`,
  )
  return ['hiram', name, ...flags].join(' ')
}

export function commandHelp(name: string, command: Command): string {
  return [
    `Usage: ${usageOf(name, command)}`,
    `${command.summary}\n${command.details}`,
    columns(Object.entries(command.options).map(([flag, { value, about }]) => [`--${flag} ${value}`, about])),
  ].join('\n\n')
}

export function generalHelp(): string {
  return [
    "Hiram builds the borrower's web front end of a lender from one JSON config.",
    'Usage: hiram <command> [options]',
    columns(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
    columns([
      ['-h, --help', 'Show this, or after a command its options.'],
      ['-v, --version', 'Show the version.'],
    ]),
    'Exit codes: 0 done, 1 failed or found errors, 2 wrong command line.',
  ].join('\n\n')
}
