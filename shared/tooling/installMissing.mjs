// Runs before the npm scripts, with nothing installed, so it uses Node alone.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

/** @type {(file: string) => ReturnType<typeof JSON.parse>} */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'))

const { packages } = readJson('package-lock.json')
const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
const isInstalled = wanted.every((name) => {
  const folder = `node_modules/${name}`
  return (
    existsSync(`${folder}/package.json`) &&
    readJson(`${folder}/package.json`).version === packages[folder].version
  )
})

if (!isInstalled)
  process.exit(spawnSync('npm ci --include=dev', { shell: true, stdio: 'inherit' }).status ?? 1)
