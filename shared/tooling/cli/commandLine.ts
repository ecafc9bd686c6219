import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { PROJECT_ROOT } from '../project.ts'
import { type Command, commands, type Given } from './commands.ts'
import { commandHelp, generalHelp, usageOf } from './help.ts'
import { UsageError } from './program.ts'
import { didYouMean } from './suggest.ts'

const HELP = ['--help', '-h']
const VERSION = ['--version', '-v']

function readOptions(name: string, command: Command, args: string[]): Given {
  const options = new Map(Object.entries(command.options).map(([flag, option]) => [`--${flag}`, option]))
  const wrong = (...sentences: (string | undefined)[]): UsageError =>
    new UsageError(`${sentences.join(' ').trim()}\nUsage: ${usageOf(name, command)}`)
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(Object.keys(command.options).map((flag) => [flag, { type: 'string' }])),
    strict: false,
    tokens: true,
  })
  const given: Given = {}
  for (const token of tokens) {
    if (token.kind === 'positional') throw wrong(`"${token.value}" needs an option before it.`)
    if (token.kind !== 'option') continue
    const option = options.get(token.rawName)
    const [typed = ''] = args[token.index]?.split('=') ?? []
    if (!option) throw wrong(`hiram ${name} has no option ${typed}.`, didYouMean(typed, options.keys()))
    if (!token.value || token.value.startsWith('--'))
      throw wrong(`${typed} needs a value: ${typed} ${option.value}.`)
    if (given[token.name] && !option.repeats) throw wrong(`${typed} is given twice.`)
    given[token.name] = [...(given[token.name] ?? []), token.value]
  }
  for (const [flag, { required, value }] of Object.entries(command.options))
    if (required && !given[flag]) throw wrong(`hiram ${name} needs --${flag} ${value}.`)
  return given
}

export async function runCommandLine([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(generalHelp())
  if (name === 'help') return runCommandLine([...args.slice(0, 1), '--help'])
  if (HELP.includes(name)) return console.log(generalHelp())
  if (VERSION.includes(name))
    return console.log(JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8')).version)

  const command = Object.hasOwn(commands, name) ? commands[name] : undefined
  if (!command) {
    const advice = didYouMean(name, [...Object.keys(commands), '--help', '--version'])
    throw new UsageError(`"${name}" is not a command. ${advice ?? 'Run "hiram --help" for the list.'}`)
  }
  if (args.some((arg) => HELP.includes(arg))) return console.log(commandHelp(name, command))
  await command.run(readOptions(name, command, args))
}
